import { childPath } from "../../paths.ts";
import type { FsCommand } from "../command.ts";
import { failure, found, foundFile, type Item, pathFailure } from "../item.ts";

/** Hadoop's default for `hadoop.shell.safely.delete.limit.num.files`. */
const SAFE_FILE_COUNT = 100;

export const rm: FsCommand = {
  usage: "[-f] [-r|-R] [-skipTrash] [-safely] <src> ...",
  help: `Deletes files for good, as Hadoop does with its trash off.
-f  says nothing about a missing file    -r  deletes folders too, with all that they hold
-safely  refuses a folder of more than ${SAFE_FILE_COUNT} files`,
  operands: [1, Infinity],
  flags: ["f", "r", "R", "skipTrash", "safely"],

  async run(session, args) {
    const recursive = args.has("r") || args.has("R");
    const remove = async (item: Item): Promise<void> => {
      if (!item.status && args.has("f")) return;
      const { path, shown } = recursive ? found(item) : foundFile(item);
      const fileCount = args.has("safely") ? (await session.hdfs.summarize(path)).fileCount : 0;
      if (fileCount > SAFE_FILE_COUNT)
        throw failure(`${shown} holds ${fileCount} files. Leave out -safely to delete it.`);
      if (await item.tree.delete(path, recursive)) session.print(`Deleted ${shown}`);
      else if (!args.has("f")) throw pathFailure(item, "No such file or directory");
    };
    await session.each(await session.expand(args.operands, args.has("f")), remove, { together: true });
  },
};

export const rmdir: FsCommand = {
  usage: "[--ignore-fail-on-non-empty] <dir> ...",
  help: "Deletes empty folders.",
  operands: [1, Infinity],
  flags: ["-ignore-fail-on-non-empty"],

  async run(session, args) {
    await session.each(await session.expand(args.operands), async (item) => {
      if (!found(item).status.isDirectory) throw pathFailure(item, "Is not a directory");
      if ((await session.hdfs.listPage(item.path, "", 1)).length === 0)
        await item.tree.delete(item.path, false);
      else if (!args.has("-ignore-fail-on-non-empty")) throw pathFailure(item, "Directory is not empty");
    });
  },
};

export const expunge: FsCommand = {
  usage: "[-immediate] [-fs <path>]",
  help: "With -immediate, deletes all that is in your .Trash folder.",
  operands: [0, 0],
  flags: ["immediate", "fs="],

  async run(session, args) {
    const { hdfs } = session;
    if (session.treeOf(args.value("fs") ?? "") !== hdfs) throw failure("Only HDFS has a trash.");
    if (args.has("immediate")) await hdfs.delete(childPath(hdfs.workingDirectory, ".Trash"), true);
    else session.warn("Nothing was deleted. Add -immediate to empty the trash.");
  },
};
