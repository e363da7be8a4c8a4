import { posix } from "node:path";
import type { ByteSink, CreateOptions, FileReader, FileStatus, FileTree, FileWriter } from "./file-system.ts";
import { FileSystemError, notFound } from "./file-system-error.ts";
import { childPath, isWithin } from "./paths.ts";
import { WorkPool } from "./work-pool.ts";

const CHUNK_BYTES = 1 << 20;

export interface CopyOptions extends CreateOptions {
  readonly signal?: AbortSignal;
  /** Copies one file in some other way than by reading and writing it. */
  readonly copyFile?: (source: FileStatus, to: string) => Promise<void>;
  /** With this, the copy goes on past an entry that fails. */
  readonly onFailure?: (error: unknown, source: FileStatus, to: string) => void;
}

/** Copies a file or a whole folder to the name `to`. A folder that is already there is added to. */
export async function copyTree(
  fromTree: FileTree,
  from: string,
  toTree: FileTree,
  to: string,
  options: CopyOptions = {},
): Promise<void> {
  const top = await fromTree.stat(from);
  if (!top) throw notFound(from);
  if (fromTree === toTree && isWithin(from, to)) {
    throw new FileSystemError("IOException", `Cannot copy ${from} into itself`, to);
  }
  const copyOne =
    options.copyFile ??
    ((source: FileStatus, target: string) => copyFile(fromTree, source.path, toTree, target, options));
  const pool = new WorkPool();

  const visit = (source: FileStatus, target: string): void =>
    pool.add(source.lengthBytes, async () => {
      options.signal?.throwIfAborted();
      try {
        if (!source.isDirectory) return await copyOne(source, target);
        const children = await fromTree.list(source.path);
        await toTree.mkdirs(target);
        for (const child of children) visit(child, childPath(target, posix.basename(child.path)));
      } catch (error) {
        if (!options.onFailure || options.signal?.aborted) throw error;
        options.onFailure(error, source, target);
      }
    });
  visit(top, to);
  await pool.finished();
}

export async function copyFile(
  fromTree: FileTree,
  from: string,
  toTree: FileTree,
  to: string,
  options: CopyOptions,
): Promise<void> {
  await writeWhole(await toTree.create(to, options), async (sink) =>
    pour(await fromTree.open(from), sink, options.signal),
  );
}

/** Opens the file when its first bytes are asked for, and closes it however the reading ends. */
export async function* readChunks(open: () => FileReader | Promise<FileReader>): AsyncGenerator<Buffer> {
  const reader = await open();
  try {
    yield* reader.stream();
  } finally {
    await reader.close();
  }
}

/** Commits what `fill` writes, or nothing if it fails. */
export async function writeWhole(writer: FileWriter, fill: (sink: ByteSink) => Promise<void>): Promise<void> {
  try {
    await fill(writer);
    await writer.commit();
  } finally {
    await writer.discard();
  }
}

/** Writes the reader's bytes up to `end`, reading ahead by one chunk, and closes the reader. */
export async function pour(
  reader: FileReader,
  sink: Pick<ByteSink, "write">,
  signal?: AbortSignal,
  end = reader.lengthBytes,
): Promise<void> {
  try {
    const buffers: Buffer[] = [];
    const readChunk = async (position: number, turn: number): Promise<Buffer> => {
      const wanted = Math.min(CHUNK_BYTES, end - position);
      if (wanted <= 0) return Buffer.alloc(0);
      buffers[turn % 2] ??= Buffer.allocUnsafe(wanted);
      const buffer = buffers[turn % 2]!.subarray(0, wanted);
      return buffer.subarray(0, await reader.read(buffer, position));
    };
    let position = 0;
    let chunk = await readChunk(position, 0);
    for (let turn = 1; chunk.length > 0; turn++) {
      signal?.throwIfAborted();
      position += chunk.length;
      [chunk] = await Promise.all([readChunk(position, turn), sink.write([chunk])]);
    }
  } finally {
    await reader.close();
  }
}
