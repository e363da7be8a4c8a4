import { posix } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { ByteSink, FileStatus, FileSystem, FileTree, HdfsStatus } from "../file-system.ts";
import { FileSystemError } from "../file-system-error.ts";
import { expandGlob } from "../glob/expand-glob.ts";
import { escapeGlob, hasWildcard } from "../glob/glob-pattern.ts";
import { isOwnAuthority, resolvePath, splitUri } from "../paths.ts";
import { WorkPool } from "../work-pool.ts";
import type { Settings } from "./generic-options.ts";
import { childrenOf, failure, type Item, pathFailure } from "./item.ts";
import { type ByteOutput, Printer } from "./output.ts";

/** Paths handled between two turns of the event loop. */
const STEPS_PER_TURN = 256;

export interface FsShellContext {
  readonly hdfs: FileSystem;
  readonly local: FileTree;
  readonly stdin: AsyncIterable<Uint8Array>;
  readonly stdout: ByteOutput;
  readonly stderr: ByteOutput;
  readonly signal: AbortSignal;
}

export interface Traversal {
  readonly recursive?: boolean;
  /**
   * Handles neighbouring files side by side, so that their changes share a sync. Not on a cluster,
   * whose answers would put the messages out of order.
   */
  readonly together?: boolean;
}

/** One run of one command: its paths, its messages and its exit code. */
export class Session {
  readonly hdfs: FileSystem;
  readonly local: FileTree;
  readonly signal: AbortSignal;
  failureCount = 0;
  private readonly printer = new Printer();
  private stepCount = 0;

  constructor(
    private readonly name: string,
    private readonly context: FsShellContext,
    readonly settings: Settings,
  ) {
    this.hdfs = context.hdfs;
    this.local = context.local;
    this.signal = context.signal;
  }

  print(line: string, ending = "\n"): void {
    this.printer.add(this.context.stdout, line + ending);
  }

  warn(message: string): void {
    this.printer.add(this.context.stderr, `${this.name}: ${message}\n`);
  }

  async write(chunks: AsyncIterable<Uint8Array>): Promise<void> {
    await this.flush();
    for await (const chunk of chunks) {
      this.signal.throwIfAborted();
      await this.context.stdout(chunk);
    }
  }

  async readInput(sink: ByteSink): Promise<void> {
    for await (const chunk of this.context.stdin) await sink.write([chunk]);
    this.signal.throwIfAborted();
  }

  flush(): Promise<void> {
    return this.printer.flush();
  }

  /** Notes a refusal, so that the command can go on to its next path. Rethrows anything else. */
  report(error: unknown): void {
    if (!(error instanceof FileSystemError)) throw error;
    this.failureCount++;
    this.warn(error.message);
  }

  async attempt(action: () => Promise<void>): Promise<void> {
    if (++this.stepCount % STEPS_PER_TURN === 0) await setImmediate();
    if (this.printer.isFull) await this.flush();
    this.signal.throwIfAborted();
    await action().catch((error) => this.report(error));
  }

  async each<Status extends FileStatus>(
    items: readonly Item<Status>[],
    action: (item: Item<Status>) => Promise<void> | void,
    traversal: Traversal = {},
  ): Promise<void> {
    const pool = new WorkPool();
    const seenNames = new Set<string>();
    for (const item of items) {
      const visit = (): Promise<void> =>
        this.attempt(async () => {
          await action(item);
          if (traversal.recursive && item.status?.isDirectory)
            await this.each(await childrenOf(item), action, traversal);
        });
      // Files of one name may be bound for one place, where their order counts.
      const name = posix.basename(item.path);
      if (traversal.together && !this.hdfs.isCluster && !item.status?.isDirectory && !seenNames.has(name)) {
        seenNames.add(name);
        pool.add(item.status?.lengthBytes ?? 0, visit);
      } else {
        await pool.finished();
        await visit();
      }
    }
    await pool.finished();
  }

  /** The HDFS paths that the patterns match. A plain name gives an item even if nothing is there. */
  async expand(patterns: readonly string[], allowsNoMatch = false): Promise<Item<HdfsStatus>[]> {
    const items: Item<HdfsStatus>[][] = [];
    for (const pattern of patterns) {
      await this.attempt(async () => {
        if (this.treeOf(pattern) !== this.hdfs) {
          throw pathFailure({ shown: pattern }, "This command works on HDFS only");
        }
        items.push(await this.match(this.hdfs, pattern, allowsNoMatch));
      });
    }
    return items.flat();
  }

  /** As `expand`, for commands that also work on `file:` paths. */
  async expandAnywhere(patterns: readonly string[]): Promise<Item[]> {
    const items: Item[][] = [];
    for (const pattern of patterns) {
      await this.attempt(async () => void items.push(await this.match(this.treeOf(pattern), pattern)));
    }
    return items.flat();
  }

  async match<Status extends FileStatus>(
    tree: FileTree<Status>,
    pattern: string,
    allowsNoMatch = false,
  ): Promise<Item<Status>[]> {
    if (!/[*?[{\\]/.test(pattern)) return [await this.lookUp(tree, pattern)];
    const matches = await expandGlob(tree, resolvePath(escapeGlob(tree.workingDirectory), pattern));
    if (matches.length > 0 || allowsNoMatch) {
      return matches.map((status) => ({
        tree,
        path: status.path,
        shown: show(tree, pattern, status.path),
        status,
      }));
    }
    if (hasWildcard(pattern)) throw pathFailure({ shown: pattern }, "No such file or directory");
    return [await this.lookUp(tree, pattern)];
  }

  /** Takes the text as a name, never as a pattern. */
  async lookUp<Status extends FileStatus>(tree: FileTree<Status>, text: string): Promise<Item<Status>> {
    const path = resolvePath(tree.workingDirectory, text);
    return { tree, path, shown: show(tree, text, path), status: await tree.stat(path) };
  }

  /** The tree that a URI names; for a plain path, `usual` or else the default file system. */
  treeOf(text: string, usual?: FileTree): FileTree {
    const uri = splitUri(text).scheme ? text : undefined;
    if (!uri && usual) return usual;
    const { scheme, authority } = splitUri(uri ?? this.settings.defaultUri ?? this.hdfs.uri);
    if (scheme === "file") return this.local;
    if (!isOwnAuthority(this.hdfs.uri, authority)) {
      throw failure(`Wrong FS: ${uri ?? this.settings.defaultUri}, expected: ${this.hdfs.uri}`);
    }
    return this.hdfs;
  }

  /** The path in full, as Hadoop's messages spell it out. */
  qualify({ tree, path }: Pick<Item, "tree" | "path">): string {
    return tree === this.hdfs ? this.hdfs.uri + path : `file://${path}`;
  }

  async checkParentExists(item: Item): Promise<void> {
    if (!(await item.tree.stat(posix.dirname(item.path)))) throw this.nowhere(item);
  }

  nowhere(item: Item): FileSystemError {
    return pathFailure(item, `No such file or directory: \`${this.qualify(item)}'`);
  }
}

function show(tree: FileTree, text: string, path: string): string {
  const typed = splitUri(text);
  return typed.path.startsWith("/")
    ? typed.prefix + path
    : posix.relative(tree.workingDirectory, path) || ".";
}
