import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { FileSystem, StagedFile } from "@howdah/hdfs";
import { childPath } from "@howdah/hdfs/paths";
import { WorkPool } from "@howdah/hdfs/work-pool";
import { fileLimits, type Written } from "@howdah/protocol/files";
import type { DataFolder } from "@howdah/storage";
import { readZip, withoutTopFolder, type Zip, type ZipLimits, zipTooLarge } from "../zip/read-zip.ts";
import { checkAbsent } from "./entries.ts";
import { putInPlace } from "./trash.ts";
import { writeChunks } from "./write-file.ts";

/** What one file being unpacked is taken to cost at least, so that only a few are at a time. */
const INFLATER_BYTES = 512 * 1024;

export interface Unpacking {
  readonly path: string;
  readonly replace: boolean;
  readonly signal: AbortSignal;
}

/** A zip's listing is at its end, so the upload waits in a temporary folder until it is all there. */
export async function unpackUpload(
  hdfs: FileSystem,
  dataFolder: DataFolder,
  upload: AsyncIterable<Uint8Array>,
  unpacking: Unpacking,
): Promise<Written> {
  if (!unpacking.replace) await checkAbsent(hdfs, unpacking.path);
  const quota = await hdfs.quota();
  const limits = {
    maxEntries: fileLimits.zipEntries,
    maxBytes: Math.max(quota.maxBytes - quota.usedBytes, 0),
  };
  const temporary = await dataFolder.makeTemporaryFolder();
  try {
    const zipPath = join(temporary.path, "upload.zip");
    await pipeline(limited(upload, limits), createWriteStream(zipPath, { highWaterMark: 1 << 20 }));
    return await readZip(zipPath, limits, (zip) => store(hdfs, withoutTopFolder(zip), unpacking));
  } finally {
    await temporary.remove();
  }
}

async function* limited(upload: AsyncIterable<Uint8Array>, limits: ZipLimits): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of upload) {
    bytes += chunk.length;
    if (bytes > limits.maxBytes) throw zipTooLarge(limits);
    yield chunk;
  }
}

async function store(hdfs: FileSystem, zip: Zip, { path, replace, signal }: Unpacking): Promise<Written> {
  const staged = new Map<string, StagedFile>();
  const pool = new WorkPool();
  for (const file of zip.files) {
    pool.add(Math.max(file.lengthBytes, INFLATER_BYTES), async () => {
      const sink = await hdfs.stage();
      staged.set(file.path, sink);
      await writeChunks(file.contents(), {
        async write(chunks) {
          signal.throwIfAborted();
          await sink.write(chunks);
        },
      });
      await sink.finish();
    });
  }
  try {
    await pool.finished();
    return await putInPlace(hdfs, path, replace, async () => {
      await hdfs.commitFolder(path, staged);
      await addEmptyFolders(hdfs, path, zip.folders);
    });
  } finally {
    for (const file of staged.values()) await file.discard();
  }
}

/** The commit made only the folders that hold files. If another is refused, the whole zip is. */
async function addEmptyFolders(hdfs: FileSystem, path: string, folders: readonly string[]): Promise<void> {
  const pool = new WorkPool();
  for (const folder of folders) pool.add(0, () => hdfs.mkdirs(childPath(path, folder)));
  try {
    await pool.finished();
  } catch (error) {
    await hdfs.delete(path, true);
    throw error;
  }
}
