import type { HdfsStatus } from "../../file-system.ts";
import { permissionText } from "../../permission-text.ts";
import type { Arguments, FsCommand } from "../command.ts";
import { formatLocalTime, formatSize } from "../format.ts";
import { childrenOf, type Found, found } from "../item.ts";

type Widths = Record<"owner" | "group" | "lengthBytes", number>;

export const ls: FsCommand = {
  usage: "[-C] [-d] [-h] [-q] [-R] [-t] [-S] [-r] [-u] [-e] [<path> ...]",
  help: `Lists files and folders; with no path, your home. The columns are permissions, replication,
owner, group, size, time of the last change, and name.
-C  names only              -d  a folder itself, not its entries
-h  sizes such as 2.9 K     -q  ? for characters that cannot be printed
-R  folders within too      -t  newest first
-S  largest first           -r  the other way round
-e  how a file is stored    -u  no effect: Howdah keeps no access times`,
  operands: [0, Infinity],
  flags: ["C", "d", "h", "q", "R", "t", "S", "r", "u", "e"],

  async run(session, args) {
    const items = await session.expand(args.operands.length > 0 ? args.operands : ["."]);
    const widths: Widths = { owner: 0, group: 0, lengthBytes: 10 };
    async function print(entries: Found<HdfsStatus>[], recursive: boolean): Promise<void> {
      widen(widths, entries);
      await session.each(entries, async (entry) => {
        session.print(describe(found(entry), args, widths));
        if (recursive && entry.status?.isDirectory) await print(await childrenOf(entry), true);
      });
    }
    await session.each(items, async (item) => {
      const lists = found(item).status.isDirectory && !args.has("d");
      const entries = lists ? await childrenOf(item) : [found(item)];
      const recursive = lists && args.has("R");
      if (lists && !recursive && entries.length > 0) {
        if (!args.has("C")) session.print(`Found ${entries.length} items`);
        sortEntries(entries, args);
      }
      await print(entries, recursive);
    });
  },
};

function sortEntries(entries: Found<HdfsStatus>[], args: Arguments): void {
  const direction = args.has("r") ? -1 : 1;
  const key = args.has("t") ? "modifiedAtMs" : "lengthBytes";
  if (args.has("t") || args.has("S"))
    entries.sort((left, right) => (right.status[key] - left.status[key]) * direction);
  else if (args.has("r")) entries.reverse();
}

/** As in Hadoop, columns grow from one folder to the next, and never shrink. */
function widen(widths: Widths, entries: readonly Found<HdfsStatus>[]): void {
  for (const { status } of entries) {
    for (const column of ["owner", "group", "lengthBytes"] as const)
      widths[column] = Math.max(widths[column], String(status[column]).length);
  }
}

function describe({ status, shown }: Found<HdfsStatus>, args: Arguments, widths: Widths): string {
  if (args.has("C")) return shown;
  return [
    (status.isDirectory ? "d" : "-") + permissionText(status.permission),
    String(status.isDirectory ? "-" : status.replication).padStart(3),
    status.owner.padEnd(widths.owner),
    status.group.padEnd(widths.group),
    ...(args.has("e") ? [(status.isDirectory ? "" : "Replicated").padEnd(10)] : []),
    formatSize(status.lengthBytes, args.has("h")).padStart(widths.lengthBytes),
    formatLocalTime(status.modifiedAtMs),
    args.has("q") ? shown.replace(/\p{C}/gu, "?") : shown,
  ].join(" ");
}
