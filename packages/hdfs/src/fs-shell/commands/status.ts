import { posix } from "node:path";
import type { HdfsStatus } from "../../file-system.ts";
import { permissionText } from "../../permission-text.ts";
import { type FsCommand, UsageError } from "../command.ts";
import { formatUtcTime } from "../format.ts";
import { found } from "../item.ts";

const FIELDS: Readonly<Record<string, (status: HdfsStatus) => string | number>> = {
  a: (status) => status.permission.toString(8),
  A: (status) => permissionText(status.permission),
  b: (status) => status.lengthBytes,
  F: (status) => (status.isDirectory ? "directory" : "regular file"),
  g: (status) => status.group,
  n: (status) => posix.basename(status.path),
  o: (status) => status.blockBytes,
  r: (status) => status.replication,
  u: (status) => status.owner,
  x: (status) => formatUtcTime(status.modifiedAtMs),
  X: (status) => status.modifiedAtMs,
  y: (status) => formatUtcTime(status.modifiedAtMs),
  Y: (status) => status.modifiedAtMs,
};

export const stat: FsCommand = {
  usage: "[format] <path> ...",
  help: `Prints facts about each path; by default %y.
%n  name     %F  kind     %b  bytes    %o  block size    %r  replication
%u  owner    %g  group    %a, %A  permissions, as digits or as letters
%y, %Y  time of the last change, in UTC or in milliseconds`,
  operands: [1, Infinity],
  flags: ["R"],

  async run(session, args) {
    const [format, ...patterns] = args.operands[0]!.includes("%") ? args.operands : ["%y", ...args.operands];
    if (patterns.length === 0) throw new UsageError("Not enough arguments: expected 1 but got 0");
    await session.each(
      await session.expand(patterns),
      (item) => {
        const { status } = found(item);
        session.print(
          format!.replace(/%(.?)/gs, (_, letter: string) => String(FIELDS[letter]?.(status) ?? letter)),
        );
      },
      { recursive: args.has("R") },
    );
  },
};

const grants = (status: HdfsStatus, user: string, bit: number): boolean =>
  (status.permission & (status.owner === user ? bit << 6 : bit)) !== 0;

const TESTS: Readonly<Record<string, (status: HdfsStatus, user: string) => boolean>> = {
  d: (status) => status.isDirectory,
  e: () => true,
  f: (status) => !status.isDirectory,
  s: (status) => status.lengthBytes > 0,
  w: (status, user) => grants(status, user, 2),
  r: (status, user) => grants(status, user, 4),
  z: (status) => status.lengthBytes === 0,
};

export const test: FsCommand = {
  usage: "-[defswrz] <path>",
  help: `Exits with 0 if the path passes the test, and with 1 if not.
-e  exists       -d  is a folder     -f  is a file    -s  has contents
-z  is empty     -r  may be read     -w  may be written`,
  operands: [1, 1],
  flags: Object.keys(TESTS),

  async run(session, args) {
    const [flag, ...others] = Object.keys(TESTS).filter(args.has);
    if (!flag) throw new UsageError("No test flag given");
    if (others.length > 0) throw new UsageError("Only one test flag is allowed");
    for (const { status } of await session.expand(args.operands)) {
      if (!status || !TESTS[flag]!(status, session.hdfs.user)) session.failureCount++;
    }
  },
};
