import { createHash } from "node:crypto";
import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { syncPath } from "@howdah/storage/sync-path";
import { extract, type Pack, pack } from "tar-stream";

// An archive is a plain tar. Its last file lists the checksums of the others, as `sha256sum` does.

const SUMS_NAME = "SHA256SUMS";
const CHUNK_BYTES = 2 ** 20;
/** Every save on the same disk waits for a sync that is under way, so none may be long. */
const SYNC_EVERY_BYTES = 16 * CHUNK_BYTES;

export interface ArchivedFile {
  readonly name: string;
  readonly path: string;
}

/** The file is not an archive, or not all of one. */
export class DamagedArchive extends Error {}

/** Passes the chunks on, and adds their line to `sums` at the end. */
function summing(name: string, sums: string[]): (chunks: AsyncIterable<Buffer>) => AsyncGenerator<Buffer> {
  return async function* (chunks) {
    const hash = createHash("sha256");
    for await (const chunk of chunks) {
      hash.update(chunk);
      yield chunk;
    }
    sums.push(`${hash.digest("hex")}  ${name}\n`);
  };
}

/** Passes the chunks on to the file at `path`, and lets few of them wait in memory for the disk. */
async function* syncing(path: string, chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let unsyncedBytes = 0;
  for await (const chunk of chunks) {
    yield chunk;
    unsyncedBytes += chunk.length;
    if (unsyncedBytes < SYNC_EVERY_BYTES) continue;
    unsyncedBytes = 0;
    await syncPath(path, false);
  }
}

/** Resolves once `path`, a new file that only its owner can read, is on the disk. */
function writeNewFile(path: string, chunks: AsyncIterable<Buffer>, signal: AbortSignal): Promise<void> {
  const file = createWriteStream(path, {
    flags: "wx",
    mode: 0o600,
    flush: true,
    highWaterMark: 4 * CHUNK_BYTES,
  });
  return pipeline(syncing(path, chunks), file, { signal });
}

export async function writeArchive(
  path: string,
  files: Iterable<ArchivedFile>,
  signal: AbortSignal,
): Promise<void> {
  const tar = pack();
  addAll(tar, files).catch((error) => tar.destroy(error));
  await writeNewFile(path, tar as unknown as AsyncIterable<Buffer>, signal);
}

async function addAll(tar: Pack, files: Iterable<ArchivedFile>): Promise<void> {
  const sums: string[] = [];
  for (const { name, path } of files) {
    const { size, mtime } = await stat(path);
    const entry = tar.entry({ name, size, mtime, mode: 0o600 }) as unknown as NodeJS.WritableStream;
    await pipeline(createReadStream(path, { highWaterMark: CHUNK_BYTES }), summing(name, sums), entry);
  }
  tar.entry({ name: SUMS_NAME, mode: 0o600 }, sums.join(""));
  tar.finalize();
}

/** Unpacks into an empty folder. Keep nothing of it unless this resolves. `names` must allow only safe paths. */
export async function unpackArchive(
  path: string,
  folder: string,
  names: RegExp,
  signal: AbortSignal,
): Promise<void> {
  const tar = extract();
  const source = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  source.on("error", (error) => tar.destroy(error)).pipe(tar as unknown as NodeJS.WritableStream);
  const sums: string[] = [];
  let isWhole = false;
  try {
    for await (const entry of tar) {
      const { name, type } = entry.header;
      const chunks = entry as unknown as AsyncIterable<Buffer>;
      if (isWhole || type !== "file" || !(name === SUMS_NAME || names.test(name)))
        throw new Error(`it holds ${JSON.stringify(name)}`);
      if (name === SUMS_NAME) {
        isWhole = sums.join("") === (await text(chunks));
        if (!isWhole) throw new Error("a checksum is wrong");
      } else {
        await mkdir(dirname(join(folder, name)), { recursive: true, mode: 0o700 });
        await writeNewFile(join(folder, name), summing(name, sums)(chunks), signal);
      }
    }
    if (!isWhole) throw new Error("its end is missing");
  } catch (error) {
    if (signal.aborted || "syscall" in (error as Error)) throw error;
    throw new DamagedArchive((error as Error).message);
  } finally {
    source.destroy();
  }
}
