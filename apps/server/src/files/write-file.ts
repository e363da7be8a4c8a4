import type { ByteSink, FileSystem } from "@howdah/hdfs";
import type { Written } from "@howdah/protocol/files";
import { checkUnchanged } from "./entries.ts";
import { putInPlace } from "./trash.ts";

const BATCH_BYTES = 1 << 20;

/** Writes in large batches, each while the next is gathered. */
export async function writeChunks(
  chunks: AsyncIterable<Uint8Array>,
  sink: Pick<ByteSink, "write">,
): Promise<void> {
  let batch: Uint8Array[] = [];
  let batchBytes = 0;
  let writing = Promise.resolve();
  for await (const chunk of chunks) {
    batch.push(chunk);
    batchBytes += chunk.length;
    if (batchBytes < BATCH_BYTES) continue;
    await writing;
    writing = sink.write(batch);
    // A failure is met by the next `await`, and must not count as unhandled until then.
    writing.catch(() => {});
    batch = [];
    batchBytes = 0;
  }
  await writing;
  await sink.write(batch);
}

interface WriteOptions {
  readonly replace: boolean;
  readonly ifModifiedAtMs?: number;
}

/** A file that is replaced stays until the new one is whole, then goes to the trash. Its settings carry over. */
export async function writeFile(
  hdfs: FileSystem,
  path: string,
  chunks: AsyncIterable<Uint8Array>,
  { replace, ifModifiedAtMs }: WriteOptions,
): Promise<Written> {
  const old = await hdfs.stat(path);
  const writer = await hdfs.create(path, { overwrite: replace, blockBytes: old?.blockBytes || undefined });
  try {
    await writeChunks(chunks, writer);
    if (ifModifiedAtMs !== undefined) await checkUnchanged(hdfs, path, ifModifiedAtMs);
    const written = await putInPlace(hdfs, path, replace, () => writer.commit());
    if (old) await hdfs.setPermission(path, old.permission);
    return written;
  } finally {
    await writer.discard();
  }
}
