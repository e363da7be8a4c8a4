import { posix } from "node:path";
import { copyFile, copyTree, writeWhole } from "../../copy-tree.ts";
import type { CreateOptions, FileStatus, FileTree, HdfsStatus } from "../../file-system.ts";
import { FileSystemError } from "../../file-system-error.ts";
import { childPath, isWithin } from "../../paths.ts";
import type { Arguments, FsCommand } from "../command.ts";
import { childNamedAfter, type Found, failure, found, type Item, pathFailure, shownUnder } from "../item.ts";
import type { Session } from "../session.ts";

const THREAD_USAGE = "[-t <thread count>] [-q <thread pool queue size>]";
const THREAD_FLAGS = ["t=", "q="];
const COPY_FLAGS_HELP = "-f  replaces a file that exists    -p  keeps the times of the last change";

interface Destination extends Item {
  /** It was written as only a folder can be, as in `input/`. */
  readonly isFolderName: boolean;
}

export async function destination(session: Session, text: string, usual?: FileTree): Promise<Destination> {
  const tree = session.treeOf(text, usual);
  const items = tree === session.local ? [await session.lookUp(tree, text)] : await session.match(tree, text);
  if (items.length > 1) throw pathFailure({ shown: text }, "Too many matches");
  return { ...items[0]!, isFolderName: /(^|\/)\.{0,2}$/.test(text) };
}

/** The last operand is the destination, unless it is the only one. */
function splitOperands({ operands }: Arguments): [sources: readonly string[], destination: string] {
  return operands.length < 2 ? [operands, "."] : [operands.slice(0, -1), operands.at(-1)!];
}

/** Checks the destination as Hadoop does, then hands over each source with the name that it gets. */
async function transfer(
  session: Session,
  sources: readonly Item[],
  to: Destination,
  overwrite: boolean,
  action: (source: Found, target: Item) => Promise<void>,
): Promise<void> {
  if (sources.length > 1) {
    if (!found(to).status.isDirectory) throw pathFailure(to, "Is not a directory");
  } else if (to.status) {
    if (!to.status.isDirectory && !overwrite) throw pathFailure(to, "File exists");
  } else if (to.isFolderName) throw session.nowhere(to);
  else await session.checkParentExists(to);

  const transferOne = async (item: Item): Promise<void> => {
    const source = found(item);
    const target = to.status?.isDirectory ? await childNamedAfter(to, source) : to;
    if (source.status.isDirectory && source.tree === target.tree && isWithin(source.path, target.path)) {
      const [shown, reason] =
        source.path === target.path
          ? [session.qualify(target), "are identical"]
          : [target.shown, "is a subdirectory of itself"];
      throw failure(`\`${source.shown}' to \`${shown}': ${reason}`);
    }
    await action(source, target);
  };
  await session.each(sources, transferOne, { together: true });
}

function createOptions(session: Session, args: Arguments): CreateOptions {
  return { overwrite: args.has("f"), blockBytes: session.settings.blockBytes };
}

async function applyReplication({ hdfs, settings }: Session, tree: FileTree, path: string): Promise<void> {
  if (tree === hdfs && settings.replication !== undefined)
    await hdfs.setReplication(path, settings.replication);
}

/** Whether everything was copied. What was not has been reported. */
async function copy(session: Session, source: Found, target: Item, args: Arguments): Promise<boolean> {
  const { hdfs, signal } = session;
  const options = { ...createOptions(session, args), signal };
  const staysInHdfs = source.tree === hdfs && target.tree === hdfs;
  if (source.tree === target.tree && source.path === target.path) {
    if (!options.overwrite) throw pathFailure(target, "File exists");
    return true;
  }
  const keepsAttributes = options.blockBytes === undefined && session.settings.replication === undefined;
  const isOneStep = staysInHdfs && !target.status && keepsAttributes;
  let isWhole = true;
  if (isOneStep) await hdfs.copy(source.path, target.path);
  else
    await copyTree(source.tree, source.path, target.tree, target.path, {
      signal,
      async copyFile({ path }, to) {
        await (staysInHdfs
          ? hdfs.copy(path, to, options)
          : copyFile(source.tree, path, target.tree, to, options));
        await applyReplication(session, target.tree, to);
      },
      onFailure(error, { isDirectory }, to) {
        // Every file that follows would only fail in the same way.
        if (!(error instanceof FileSystemError) || error.name === "QuotaExceededException") throw error;
        isWhole = false;
        const clash = pathFailure(
          { shown: shownUnder(target, to) },
          isDirectory ? "Is not a directory" : "File exists",
        );
        session.report(error.name === "FileAlreadyExistsException" ? clash : error);
      },
    });
  if (isWhole && args.has("p")) await preserve(session, source.tree, source.status, target.tree, target.path);
  return isWhole;
}

async function preserve(
  session: Session,
  fromTree: FileTree,
  source: FileStatus,
  toTree: FileTree,
  to: string,
): Promise<void> {
  const children = source.isDirectory ? await fromTree.list(source.path) : [];
  await Promise.all(
    children.map((child) =>
      preserve(session, fromTree, child, toTree, childPath(to, posix.basename(child.path))),
    ),
  );
  await toTree.setModifiedTime?.(to, source.modifiedAtMs);
  const { hdfs } = session;
  if (fromTree === hdfs && toTree === hdfs) await hdfs.setPermission(to, (source as HdfsStatus).permission);
}

/** A name is taken as it stands, since the user's own shell has expanded patterns; failing that, as a pattern. */
async function localSources(session: Session, texts: readonly string[]): Promise<Item[]> {
  const sources: Item[][] = [];
  for (const text of texts) {
    await session.attempt(async () => {
      const item = await session.lookUp(session.treeOf(text, session.local), text);
      sources.push(item.status ? [item] : await session.match(item.tree, text).catch(() => [item]));
    });
  }
  return sources.flat();
}

async function upload(session: Session, args: Arguments, deletesSource: boolean): Promise<void> {
  const [texts, toText] = splitOperands(args);
  const to = await destination(session, toText);
  if (texts.length === 1 && texts[0] === "-") return uploadInput(session, to, args);
  await transfer(session, await localSources(session, texts), to, args.has("f"), async (source, target) => {
    const isInPlace = source.tree === target.tree && source.path === target.path;
    if ((await copy(session, source, target, args)) && deletesSource && !isInPlace)
      await source.tree.delete(source.path, true);
  });
}

async function uploadInput(session: Session, to: Destination, args: Arguments): Promise<void> {
  const target =
    to.status?.isDirectory || to.isFolderName ? await childNamedAfter(to, { ...to, path: "-" }) : to;
  if (target.status && !args.has("f")) throw pathFailure(target, "File exists");
  await writeWhole(await target.tree.create(target.path, createOptions(session, args)), (sink) =>
    session.readInput(sink),
  );
  await applyReplication(session, target.tree, target.path);
}

export const put: FsCommand = {
  usage: `[-f] [-p] [-l] [-d] ${THREAD_USAGE} <localsrc> ... <dst>`,
  help: `Copies local files and folders into HDFS; - stands for standard input.
To choose the block size: hadoop fs -D dfs.blocksize=1m -put FILE DIR
${COPY_FLAGS_HELP}`,
  operands: [1, Infinity],
  flags: ["f", "p", "l", "d", ...THREAD_FLAGS],
  run: (session, args) => upload(session, args, false),
};

export const moveFromLocal: FsCommand = {
  usage: "[-f] [-p] [-l] [-d] <localsrc> ... <dst>",
  help: "As -put, and then deletes each source that was copied whole.",
  operands: [1, Infinity],
  flags: ["f", "p", "l", "d"],
  run: (session, args) => upload(session, args, true),
};

async function copyFromHdfs(session: Session, args: Arguments, usual?: FileTree): Promise<void> {
  const [patterns, toText] = splitOperands(args);
  const to = await destination(session, toText, usual);
  await transfer(
    session,
    await session.expandAnywhere(patterns),
    to,
    args.has("f"),
    async (source, target) => {
      await copy(session, source, target, args);
    },
  );
}

export const get: FsCommand = {
  usage: `[-f] [-p] [-crc] [-ignoreCrc] ${THREAD_USAGE} <src> ... <localdst>`,
  help: `Copies files and folders from HDFS to your local files.\n${COPY_FLAGS_HELP}`,
  operands: [1, Infinity],
  flags: ["f", "p", "crc", "ignoreCrc", ...THREAD_FLAGS],
  run: (session, args) => copyFromHdfs(session, args, session.local),
};

export const cp: FsCommand = {
  usage: `[-f] [-p | -p[topax]] [-d] ${THREAD_USAGE} <src> ... <dst>`,
  help: `Copies files and folders within HDFS.\n${COPY_FLAGS_HELP}, and permissions`,
  operands: [2, Infinity],
  flags: ["f", "p", "d", ...THREAD_FLAGS],
  normalizeFlag: (name) => name.replace(/^p[topax]+$/, "p"),
  run: (session, args) => copyFromHdfs(session, args),
};

export const mv: FsCommand = {
  usage: "<src> ... <dst>",
  help: "Renames a file or a folder, or moves several into a folder.",
  operands: [2, Infinity],

  async run(session, args) {
    const [patterns, toText] = splitOperands(args);
    const to = await destination(session, toText);
    await transfer(session, await session.expand(patterns), to, false, async (source, target) => {
      if (target.tree !== source.tree) throw pathFailure(source, "Does not match target filesystem");
      if (target.status) throw pathFailure(target, "File exists");
      await session.hdfs.rename(source.path, target.path);
    });
  },
};
