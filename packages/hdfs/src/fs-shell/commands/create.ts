import { posix } from "node:path";
import { type FsCommand, UsageError } from "../command.ts";
import { foundFile, type Item, pathFailure } from "../item.ts";
import type { Session } from "../session.ts";

export const mkdir: FsCommand = {
  usage: "[-p] <path> ...",
  help: "Makes folders.\n-p  also makes their missing parents, and accepts a folder that exists",
  operands: [1, Infinity],
  flags: ["p"],

  async run(session, args) {
    await session.each(await session.expand(args.operands), async (item) => {
      if (item.status && !item.status.isDirectory) throw pathFailure(item, "Is not a directory");
      if (!args.has("p")) {
        if (item.status) throw pathFailure(item, "File exists");
        const parent = { tree: item.tree, path: posix.dirname(item.path) };
        if (!(await item.tree.stat(parent.path))) {
          throw pathFailure({ shown: session.qualify(parent) }, "No such file or directory");
        }
      }
      await item.tree.mkdirs(item.path);
    });
  },
};

export const touchz: FsCommand = {
  usage: "<path> ...",
  help: "Makes empty files. A file that has contents is refused.",
  operands: [1, Infinity],

  async run(session, { operands }) {
    const touchOne = async (item: Item): Promise<void> => {
      if (!item.status) return createEmpty(session, item);
      if (foundFile(item).status.lengthBytes > 0) throw pathFailure(item, "Not a zero-length file");
      await session.hdfs.setModifiedTime(item.path, Date.now());
    };
    await session.each(await session.expand(operands), touchOne, { together: true });
  },
};

export const touch: FsCommand = {
  usage: "[-a] [-m] [-t TIMESTAMP (yyyyMMdd:HHmmss) ] [-c] <path> ...",
  help: `Sets the time of the last change, and makes files that are missing.
-t  that time instead of now    -c  makes no file
-a  without -m, leaves the time as it is: Howdah keeps no access times`,
  operands: [1, Infinity],
  flags: ["a", "m", "t=", "c"],

  async run(session, args) {
    const timestamp = args.value("t");
    const timeMs = timestamp === undefined ? Date.now() : parseTimestamp(timestamp);
    await session.each(await session.expand(args.operands), async (item) => {
      if (!item.status && args.has("c")) return;
      if (!item.status) await createEmpty(session, item);
      if (args.has("m") || !args.has("a")) await session.hdfs.setModifiedTime(item.path, timeMs);
    });
  },
};

async function createEmpty(session: Session, item: Item): Promise<void> {
  await session.checkParentExists(item);
  await (await item.tree.create(item.path)).commit();
}

function parseTimestamp(text: string): number {
  const iso = text.replace(/^(\d{4})(\d\d)(\d\d):(\d\d)(\d\d)(\d\d)$/, "$1-$2-$3T$4:$5:$6");
  if (iso !== text && !Number.isNaN(Date.parse(iso))) return Date.parse(iso);
  throw new UsageError(
    `Unable to parse the specified timestamp ${text}. The expected format is yyyyMMdd:HHmmss`,
  );
}
