import { posix } from "node:path";
import { notOwner } from "../access.ts";
import { pour } from "../copy-tree.ts";
import type * as Files from "../file-system.ts";
import { notFound } from "../file-system-error.ts";
import { compareNames } from "../paths.ts";
import { OverlayEdits } from "./overlay-edits.ts";
import { type OverlayNode, OverlayTree, statusOf } from "./overlay-tree.ts";
import type { ScratchFile, ScratchStore } from "./scratch-store.ts";

/** The tree underneath, which is only ever read. */
export interface Underlay {
  readonly files: Files.FileTree;
  readonly user: string;
  readonly uri: string;
  /** The names along a path. Throws if the tree would not take them. */
  namesOf(path: string): string[];
  pin(paths: readonly string[]): Promise<Files.PinnedFiles>;
}

export class OverlayFileSystem implements Files.FileSystem {
  readonly user: string;
  readonly uri: string;
  readonly workingDirectory: string;
  private readonly tree: OverlayTree;
  private readonly edits: OverlayEdits;
  /** By path in the tree underneath. Held until `close`, so that a file reads the same every time. */
  private readonly pins = new Map<string, Files.PinnedFiles>();
  private lastEdit: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly base: Underlay,
    private readonly store: ScratchStore,
  ) {
    this.user = base.user;
    this.uri = base.uri;
    this.workingDirectory = base.files.workingDirectory;
    this.tree = new OverlayTree(base.files, base.user, base.namesOf);
    this.edits = new OverlayEdits(this.tree, store);
  }

  async stat(path: string): Promise<Files.HdfsStatus | undefined> {
    const { node } = await this.tree.locate(path);
    return node && statusOf({ path, node });
  }

  async list(path: string): Promise<Files.HdfsStatus[]> {
    const entry = await this.tree.existing(path);
    return (entry.node.attributes.isDirectory ? await this.tree.children(entry) : [entry]).map(statusOf);
  }

  async listPage(path: string, startAfter: string, limit: number): Promise<Files.HdfsStatus[]> {
    const entries = await this.list(path);
    return entries
      .filter((entry) => compareNames(posix.basename(entry.path), startAfter) > 0)
      .slice(0, limit);
  }

  async open(path: string): Promise<Files.FileReader> {
    return (await this.pin([path])).open(path);
  }

  async pin(paths: readonly string[]): Promise<Files.PinnedFiles> {
    const files = new Map<string, OverlayNode>();
    for (const path of paths) files.set(path, { ...(await this.tree.file(path, "READ")).node });
    const basePaths = [...files.values()].flatMap((file) => file.basePath ?? []);
    await this.inTurn(async () => {
      const unpinned = basePaths.filter((path) => !this.pins.has(path));
      const pin = unpinned.length > 0 && (await this.base.pin(unpinned));
      if (pin) for (const path of unpinned) this.pins.set(path, pin);
    });
    const blobIds = [...files].flatMap(([path, { basePath = "" }]) => {
      const blobId = this.pins.get(basePath)?.blobIds?.get(basePath);
      return blobId === undefined ? [] : [[path, blobId] as const];
    });
    return {
      blobIds: new Map(blobIds),
      open: async (path) => {
        const file = files.get(path);
        if (!file) throw notFound(path);
        return this.contentsOf(file);
      },
      release: async () => {},
    };
  }

  async create(path: string, { overwrite, blockBytes }: Files.CreateOptions = {}): Promise<Files.FileWriter> {
    await this.edits.freePlace(path, overwrite);
    return this.writer(async (file) => {
      await this.edits.put(await this.edits.freePlace(path, overwrite), this.nodeFor(file, blockBytes));
      file.keep();
    });
  }

  async append(path: string): Promise<Files.FileWriter> {
    await this.tree.file(path, "WRITE");
    return this.writer(async (added) => {
      const { node } = await this.tree.file(path, "WRITE");
      const written = this.store.create();
      try {
        await pour(await this.contentsOf(node), written);
        await pour(await added.open(), written);
        await written.finish();
        const attributes = { ...node.attributes, lengthBytes: written.lengthBytes, modifiedAtMs: Date.now() };
        Object.assign(node, { attributes, written, basePath: undefined });
        written.keep();
      } finally {
        await written.discard();
      }
    });
  }

  mkdirs(path: string): Promise<void> {
    return this.inTurn(() => this.edits.mkdirs(path));
  }

  delete(path: string, recursive: boolean): Promise<boolean> {
    return this.inTurn(() => this.edits.delete(path, recursive));
  }

  rename(from: string, to: string): Promise<void> {
    return this.inTurn(() => this.edits.rename(from, to));
  }

  copy(from: string, to: string, options: Files.CreateOptions = {}): Promise<void> {
    return this.inTurn(() => this.edits.copy(from, to, options));
  }

  async setPermission(path: string, permission: number): Promise<void> {
    const { node } = await this.tree.existing(path);
    if (node.attributes.owner !== this.user) throw notOwner(this.user, path);
    node.attributes = { ...node.attributes, permission };
  }

  async setReplication(path: string, replication: number): Promise<void> {
    const { node } = await this.tree.file(path, "WRITE");
    node.attributes = { ...node.attributes, replication };
  }

  async setModifiedTime(path: string, modifiedAtMs: number): Promise<void> {
    const entry = await this.tree.existing(path);
    this.tree.check(entry, "WRITE");
    entry.node.attributes = { ...entry.node.attributes, modifiedAtMs };
  }

  async summarize(path: string): Promise<Files.ContentSummary> {
    const sum = { folderCount: 0, fileCount: 0, lengthBytes: 0, consumedBytes: 0 };
    for (const { node } of await this.tree.subtree(await this.tree.existing(path))) {
      const { isDirectory, lengthBytes, replication } = node.attributes;
      sum[isDirectory ? "folderCount" : "fileCount"]++;
      sum.lengthBytes += lengthBytes;
      sum.consumedBytes += lengthBytes * replication;
    }
    return sum;
  }

  async quota(): Promise<Files.Quota> {
    const { limits, used } = this.store;
    return { ...limits, usedBytes: used.bytes, usedEntries: used.entries };
  }

  async stage(): Promise<Files.StagedFile> {
    return this.store.create();
  }

  commitFolder(
    path: string,
    files: ReadonlyMap<string, Files.StagedFile>,
    { replace }: Files.CommitOptions = {},
  ): Promise<void> {
    const staged = [...(files as ReadonlyMap<string, ScratchFile>)];
    return this.inTurn(async () => {
      const nodes = new Map(staged.map(([name, file]) => [name, this.nodeFor(file)]));
      await this.edits.putFolder(path, nodes, replace);
      for (const [, file] of staged) file.keep();
    });
  }

  async close(): Promise<void> {
    await this.lastEdit;
    await Promise.all([...new Set(this.pins.values())].map((pin) => pin.release()));
  }

  private nodeFor(written: ScratchFile, blockBytes?: number): OverlayNode {
    const sizes = { lengthBytes: written.lengthBytes, ...(blockBytes && { blockBytes }) };
    return { ...this.tree.newNode(false, sizes), written };
  }

  private contentsOf({ written, basePath }: OverlayNode): Promise<Files.FileReader> {
    return written?.open() ?? (this.pins.get(basePath!) ?? this.base.files).open(basePath!);
  }

  /** The finished file is thrown away, unless `use` keeps it. */
  private writer(use: (file: ScratchFile) => Promise<void>): Files.FileWriter {
    const file = this.store.create();
    return {
      write: (chunks) => file.write(chunks),
      discard: () => file.discard(),
      commit: async () => {
        try {
          await file.finish();
          await this.inTurn(() => use(file));
        } finally {
          await file.discard();
        }
      },
    };
  }

  /** An edit waits for the tree underneath between its checks and its change, so two must not overlap. */
  private inTurn<Result>(edit: () => Promise<Result>): Promise<Result> {
    const result = this.lastEdit.then(edit);
    this.lastEdit = result.catch(() => {});
    return result;
  }
}
