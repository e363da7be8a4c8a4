import { createWriteStream } from "node:fs";
import { join, posix } from "node:path";
import { pipeline } from "node:stream/promises";
import { type FileSystem, FileSystemError } from "@howdah/hdfs";
import { writeWhole } from "@howdah/hdfs/copy-tree";
import { childPath } from "@howdah/hdfs/paths";
import { WorkPool } from "@howdah/hdfs/work-pool";
import { fileLimits, type Written } from "@howdah/protocol/files";
import type { ZipQuery } from "@howdah/protocol/zips";
import { limited } from "../http/limited.ts";
import { readZip, withoutTopFolder, type Zip, zipTooLarge } from "../zip/read-zip.ts";
import { checkAbsent, fileChanged } from "./entries.ts";
import { type Filler, fillAside } from "./fill-aside.ts";
import { putInPlace } from "./trash.ts";
import { writeChunks } from "./write-file.ts";

/** What one entry is taken to cost at least, so that only some dozens are under way at a time. */
const ENTRY_BYTES = 64 * 1024;
/** A cluster may set no quota, but the zip waits on this server's disk. */
const MAX_BYTES_WITHOUT_QUOTA = 2 * 2 ** 30;

export interface Unpacking extends Filler, ZipQuery {
  readonly path: string;
  readonly replace: boolean;
  readonly signal: AbortSignal;
}

/** A zip's listing is at its end, so the upload waits in a temporary folder until it is all there. */
export async function unpackUpload(
  hdfs: FileSystem,
  upload: AsyncIterable<Uint8Array>,
  unpacking: Unpacking,
): Promise<Written> {
  if (!unpacking.replace) await checkAbsent(hdfs, unpacking.path);
  const quota = await hdfs.quota();
  const limits = {
    maxEntries: fileLimits.zipEntries,
    maxBytes: Number.isFinite(quota.maxBytes)
      ? Math.max(quota.maxBytes - quota.usedBytes, 0)
      : MAX_BYTES_WITHOUT_QUOTA,
  };
  const temporary = await unpacking.folder.makeTemporaryFolder();
  try {
    const zipPath = join(temporary.path, "upload.zip");
    const chunks = limited(upload, limits.maxBytes, () => zipTooLarge(limits));
    await pipeline(chunks, createWriteStream(zipPath, { highWaterMark: 1 << 20 }));
    return await readZip(zipPath, { ...limits, nameEncoding: unpacking.nameEncoding }, (zip) =>
      fillAside(hdfs, unpacking, (filling) => store(hdfs, filling, withoutTopFolder(zip), unpacking)),
    );
  } finally {
    await temporary.remove();
  }
}

/**
 * Fills a hidden folder, which then takes its name in one step. One commit of all the files would need
 * no such folder, but would hold up the server for as long as it takes.
 */
async function store(
  hdfs: FileSystem,
  filling: string,
  zip: Zip,
  { path, replace, signal }: Unpacking,
): Promise<Written> {
  try {
    await fill(hdfs, filling, zip, signal);
    // The user can see the folder, and may have moved something out of it.
    const { fileCount } = await hdfs.summarize(filling);
    if (fileCount !== zip.files.length) throw fileChanged(path);
    await hdfs.mkdirs(posix.dirname(path));
    return await putInPlace(hdfs, path, replace, () => hdfs.rename(filling, path));
  } catch (error) {
    if (!(error instanceof FileSystemError) || error.path === undefined) throw error;
    const renamed = (text: string): string => text.replaceAll(filling, () => path);
    throw new FileSystemError(error.name, renamed(error.message), renamed(error.path));
  }
}

async function fill(hdfs: FileSystem, folder: string, zip: Zip, signal: AbortSignal): Promise<void> {
  await hdfs.mkdirs(folder);
  const pool = new WorkPool();
  for (const name of zip.folders) pool.add(ENTRY_BYTES, () => hdfs.mkdirs(childPath(folder, name)));
  for (const file of zip.files) {
    pool.add(Math.max(file.lengthBytes, ENTRY_BYTES), async () =>
      writeWhole(await hdfs.create(childPath(folder, file.path)), (sink) =>
        writeChunks(file.contents(), {
          async write(chunks) {
            signal.throwIfAborted();
            await sink.write(chunks);
          },
        }),
      ),
    );
  }
  await pool.finished();
}
