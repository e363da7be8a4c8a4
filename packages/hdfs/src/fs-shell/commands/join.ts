import { pour, writeWhole } from "../../copy-tree.ts";
import type { ByteSink } from "../../file-system.ts";
import { type FsCommand, parseWholeNumber, UsageError } from "../command.ts";
import { childrenOf, type Found, failure, found, foundFile, type Item, pathFailure } from "../item.ts";
import type { Session } from "../session.ts";
import { destination } from "./copy.ts";

const NEWLINE = Buffer.from("\n");

async function pourAll(session: Session, sources: readonly Item[], sink: ByteSink): Promise<void> {
  for (const { tree, path } of sources) await pour(await tree.open(path), sink, session.signal);
}

export const getmerge: FsCommand = {
  usage: "[-nl] [-skip-empty-file] <src> <localdst>",
  help: `Joins the files of a folder, such as a job's parts, into one local file.
-nl  adds a newline after each file    -skip-empty-file  but not after an empty one`,
  operands: [2, Infinity],
  flags: ["nl", "skip-empty-file"],

  async run(session, args) {
    const to = await destination(session, args.operands.at(-1)!, session.local);
    if (to.status?.isDirectory) throw pathFailure(to, "Is a directory");
    const groups: Found[][] = [];
    await session.each(await session.expandAnywhere(args.operands.slice(0, -1)), async (item) => {
      groups.push(found(item).status.isDirectory ? await childrenOf(item) : [found(item)]);
    });
    if (session.failureCount > 0) return;
    await writeWhole(await to.tree.create(to.path, { overwrite: true }), async (sink) => {
      for (const file of groups.flat().filter(({ status }) => !status.isDirectory)) {
        await pourAll(session, [file], sink);
        if (args.has("nl") && (file.status.lengthBytes > 0 || !args.has("skip-empty-file")))
          await sink.write([NEWLINE]);
      }
    });
  },
};

export const appendToFile: FsCommand = {
  usage: "[-n] <localsrc> ... <dst>",
  help: "Appends local files to a file in HDFS, which is made if need be; - stands for standard input.",
  operands: [2, Infinity],
  flags: ["n"],

  async run(session, { operands }) {
    const { hdfs, local, settings } = session;
    const to = await destination(session, operands.at(-1)!);
    if (to.tree !== hdfs) throw pathFailure(to, "This command works on HDFS only");
    if (to.status?.isDirectory)
      throw failure(`Cannot append to directory ${to.path}; already exists as a directory.`);
    const texts = operands.slice(0, -1);
    const readsInput = texts.includes("-");
    if (readsInput && texts.length > 1)
      throw failure("stdin (-) must be the sole input argument when present");
    const sources = readsInput ? [] : await Promise.all(texts.map((text) => session.lookUp(local, text)));
    const missing = sources.find((source) => !source.status);
    if (missing) throw failure(missing.path);
    const writer = await (to.status
      ? hdfs.append(to.path)
      : hdfs.create(to.path, { blockBytes: settings.blockBytes }));
    await writeWhole(writer, (sink) =>
      readsInput ? session.readInput(sink) : pourAll(session, sources, sink),
    );
  },
};

export const concat: FsCommand = {
  usage: "<target path> <src path> <src path> ...",
  help: "Appends the source files to the target, and then deletes them.",
  operands: [1, Infinity],

  async run(session, { operands }) {
    const [target, ...sources] = (await session.expand(operands)).map(foundFile);
    if (!target || session.failureCount > 0) return;
    if (sources.length < 2) throw failure(`The number of source paths is less than 2. ${this.usage}`);
    if (new Set([target, ...sources].map(({ path }) => path)).size <= sources.length) {
      throw failure("At least two of the files are the same.");
    }
    await writeWhole(await session.hdfs.append(target.path), (sink) => pourAll(session, sources, sink));
    await Promise.all(sources.map(({ path }) => session.hdfs.delete(path, false)));
  },
};

export const truncate: FsCommand = {
  usage: "[-w] <length> <path> ...",
  help: "Cuts files down to a length in bytes.",
  operands: [2, Infinity],
  flags: ["w"],

  async run(session, { operands: [lengthText, ...patterns] }) {
    const { hdfs, signal } = session;
    const length = parseWholeNumber(lengthText!);
    if (length < 0) throw new UsageError("length must be >= 0");
    await session.each(await session.expand(patterns), async (item) => {
      const { path, lengthBytes, blockBytes, permission, replication } = foundFile(item).status;
      if (length > lengthBytes) {
        throw new UsageError(
          `Cannot truncate to a larger file size. Current size: ${lengthBytes}, truncate size: ${length}.`,
        );
      }
      const writer = await hdfs.create(path, { overwrite: true, blockBytes });
      await writeWhole(writer, async (sink) => pour(await hdfs.open(path), sink, signal, length));
      await Promise.all([hdfs.setReplication(path, replication), hdfs.setPermission(path, permission)]);
      session.print(`Truncated ${item.shown} to length: ${length}`);
    });
  },
};
