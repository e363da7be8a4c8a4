import { setTimeout } from "node:timers/promises";
import type { FileReader } from "../../file-system.ts";
import { type FsCommand, parseWholeNumber } from "../command.ts";
import { foundFile, type Item } from "../item.ts";
import type { Session } from "../session.ts";

const EXCERPT_BYTES = 1024;
const DEFAULT_FOLLOW_MS = 5000;
const FOLLOW_RANGE_MS = [100, 3_600_000] as const;

/** Writes what `select` makes of a file, and gives the file's length. */
async function show(
  session: Session,
  item: Item,
  select: (reader: FileReader) => AsyncIterable<Uint8Array>,
): Promise<number> {
  const reader = await item.tree.open(foundFile(item).path);
  await session.write(select(reader)).finally(() => reader.close());
  return reader.lengthBytes;
}

export const cat: FsCommand = {
  usage: "[-ignoreCrc] <src> ...",
  help: "Writes the files' bytes to standard output.",
  operands: [1, Infinity],
  flags: ["ignoreCrc"],

  async run(session, { operands }) {
    await session.each(await session.expandAnywhere(operands), async (item) => {
      await show(session, item, (reader) => reader.stream());
    });
  },
};

export const text: FsCommand = {
  ...cat,
  help: "Writes files as text: unpacks gzip, bzip2 and deflate, and prints a SequenceFile's records.",

  async run(session, { operands }) {
    // Loaded here, so that no other command waits for the codecs and the Writables.
    const { readAsText } = await import("../../read-as-text.ts");
    await session.each(await session.expandAnywhere(operands), async (item) => {
      await show(session, item, (reader) => readAsText(item.shown, reader));
    });
  },
};

export const head: FsCommand = {
  usage: "<file>",
  help: "Writes the first kilobyte of a file.",
  operands: [1, 1],

  async run(session, { operands: [path] }) {
    await show(session, await session.lookUp(session.treeOf(path!), path!), (reader) =>
      reader.stream(0, EXCERPT_BYTES),
    );
  },
};

export const tail: FsCommand = {
  usage: "[-f] [-s <sleep interval>] <file>",
  help: "Writes the last kilobyte of a file.\n-f  goes on with what is appended, looking every -s milliseconds",
  operands: [1, 1],
  flags: ["f", "s="],

  async run(session, args) {
    const path = args.operands[0]!;
    const item = await session.lookUp(session.treeOf(path), path);
    const askedMs = parseWholeNumber(args.value("s") || "0") || DEFAULT_FOLLOW_MS;
    const delayMs = Math.min(Math.max(askedMs, FOLLOW_RANGE_MS[0]), FOLLOW_RANGE_MS[1]);
    let end = await show(session, item, (reader) =>
      reader.stream(Math.max(0, reader.lengthBytes - EXCERPT_BYTES)),
    );
    while (args.has("f")) {
      await setTimeout(delayMs, undefined, { signal: session.signal });
      end = await show(session, item, (reader) => reader.stream(end));
    }
  },
};
