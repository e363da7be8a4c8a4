import type { Arguments, FsCommand } from "../command.ts";
import { formatSize, formatTable } from "../format.ts";
import { childrenOf, failure, found, type Item } from "../item.ts";
import type { Session } from "../session.ts";

export const du: FsCommand = {
  usage: "[-s] [-h] [-v] [-x] <path> ...",
  help: `Shows the size of each entry of a folder, and that size times its replication.
-s  one total for the folder    -h  sizes such as 2.9 K    -v  with headings`,
  operands: [0, Infinity],
  flags: ["s", "h", "v", "x"],

  async run(session, args) {
    const rows: string[][] = [];
    await session.each(
      await session.expand(args.operands.length > 0 ? args.operands : ["."]),
      async (item) => {
        const entries = found(item).status.isDirectory && !args.has("s") ? await childrenOf(item) : [item];
        await session.each(entries, async ({ path, shown }) => {
          const { lengthBytes, consumedBytes } = await session.hdfs.summarize(path);
          rows.push([
            formatSize(lengthBytes, args.has("h")),
            formatSize(consumedBytes, args.has("h")),
            shown,
          ]);
        });
      },
    );
    if (args.has("v") && rows.length > 0)
      rows.unshift(["SIZE", "DISK_SPACE_CONSUMED_WITH_ALL_REPLICAS", "FULL_PATH_NAME"]);
    for (const line of formatTable(rows)) session.print(line);
  },
};

export const df: FsCommand = {
  usage: "[-h] [<path> ...]",
  help: "Shows how much of your quota is in use.\n-h  sizes such as 2.9 K",
  operands: [0, Infinity],
  flags: ["h"],

  async run(session, args) {
    const { usedBytes, maxBytes } = await session.hdfs.quota();
    const [size, available] = quotaCells(maxBytes, usedBytes, args);
    const sizes = [size, formatSize(usedBytes, args.has("h")), available];
    const rows = [["Filesystem", "Size", "Used", "Available", "Use%"]];
    await session.each(await session.expand(args.operands.length > 0 ? args.operands : ["/"]), (item) => {
      found(item);
      rows.push([session.hdfs.uri, ...sizes, `${Math.round((usedBytes / maxBytes) * 100)}%`]);
    });
    if (rows.length > 1) for (const line of formatTable(rows, true)) session.print(line);
  },
};

const QUOTA_COLUMNS = { QUOTA: 12, REM_QUOTA: 15, SPACE_QUOTA: 15, REM_SPACE_QUOTA: 15 };
const COUNT_COLUMNS = { DIR_COUNT: 12, FILE_COUNT: 12, CONTENT_SIZE: 18 };

export const count: FsCommand = {
  usage: "[-q] [-h] [-v] [-t [<storage type>]] [-u] [-x] [-e] [-s] <path> ...",
  help: `Counts the folders, files and bytes under a path.
-q  with its quotas and what is left of them    -u  quotas only
-h  sizes such as 2.9 K                         -v  with headings`,
  operands: [1, Infinity],
  flags: ["q", "h", "v", "t=", "u", "x", "e", "s"],

  async run(session, args) {
    if (args.has("t") || args.has("e") || args.has("s")) {
      throw failure("Howdah does not support storage types (-t), erasure coding (-e) or snapshots (-s).");
    }
    const columns = {
      ...(args.has("q") || args.has("u") ? QUOTA_COLUMNS : {}),
      ...(args.has("u") ? {} : COUNT_COLUMNS),
    };
    const widths = Object.values<number>(columns);
    const printRow = (cells: readonly string[], name: string): void =>
      session.print([...cells.map((cell, index) => cell.padStart(widths[index]!)), name].join(" "));
    if (args.has("v")) printRow(Object.keys(columns), "PATHNAME");
    await session.each(await session.expand(args.operands), async (item) => {
      printRow(await countCells(session, found(item), args), item.shown);
    });
  },
};

async function countCells({ hdfs }: Session, { path }: Item, args: Arguments): Promise<string[]> {
  const format = (...numbers: number[]): string[] =>
    numbers.map((number) => formatSize(number, args.has("h")));
  const { folderCount, fileCount, lengthBytes } = await hdfs.summarize(path);
  const counts = args.has("u") ? [] : format(folderCount, fileCount, lengthBytes);
  if (!args.has("q") && !args.has("u")) return counts;
  if (path !== hdfs.workingDirectory) return ["none", "inf", "none", "inf", ...counts];
  const { maxEntries, usedEntries, maxBytes, usedBytes } = await hdfs.quota();
  return [...quotaCells(maxEntries, usedEntries, args), ...quotaCells(maxBytes, usedBytes, args), ...counts];
}

/** A quota, and what is left of it. */
function quotaCells(most: number, used: number, args: Arguments): [string, string] {
  if (!Number.isFinite(most)) return ["none", "inf"];
  return [formatSize(most, args.has("h")), formatSize(most - used, args.has("h"))];
}
