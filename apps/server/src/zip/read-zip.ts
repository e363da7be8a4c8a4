import { posix } from "node:path";
import { setImmediate } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { isClutter } from "@howdah/protocol/saved-names";
import type { ZipQuery } from "@howdah/protocol/zips";
import { type Entry, fromBufferPromise, openPromise, validateFileName, type ZipFile } from "yauzl";
import { ApiError } from "../http/api-error.ts";
import { nameReader } from "./entry-names.ts";

const MAX_HEADER_BYTES = 4096;
/** Room for what is left out: macOS adds a shadow entry for each file. */
const LISTED_PER_KEPT_ENTRY = 3;
const ENTRIES_PER_TURN = 500;

export interface ZipLimits {
  /** Files and folders. */
  readonly maxEntries: number;
  /** Of all the files, unpacked. */
  readonly maxBytes: number;
}

interface ZipReading extends ZipLimits, ZipQuery {
  /** By default, what macOS and Windows add. */
  readonly isLeftOut?: (path: string) => boolean;
}

export interface ZippedFile {
  /** Relative and normalised, with `/` between names. */
  readonly path: string;
  readonly lengthBytes: number;
  /** Throws if the bytes differ from the stated length or checksum, so keep nothing before their end. */
  contents(): AsyncIterable<Buffer>;
}

export interface Zip {
  readonly files: readonly ZippedFile[];
  /** Every folder, whether the zip lists it or only what it holds. */
  readonly folders: readonly string[];
}

/** Lends `use` the zip in a buffer or at a path of the host's, once every entry has been found acceptable. */
export async function readZip<T>(
  source: Buffer | string,
  reading: ZipReading,
  use: (zip: Zip) => Promise<T>,
): Promise<T> {
  const options = { autoClose: false, decodeStrings: false };
  const opening =
    typeof source === "string" ? openPromise(source, options) : fromBufferPromise(source, options);
  const archive = await opening.catch(refuseAsDamaged);
  try {
    const entries = await listEntries(archive, reading);
    return await use(await checkEntries(archive, entries, reading));
  } finally {
    archive.close();
  }
}

/** The zip as seen from inside its one top folder, if it has nothing beside that. */
export function withoutTopFolder(zip: Zip): Zip {
  const [top, ...others] = [...zip.folders, ...zip.files.map(({ path }) => path)].filter(
    (path) => !path.includes("/"),
  );
  if (top === undefined || others.length > 0 || !zip.folders.includes(top)) return zip;
  const inside = (path: string): string => path.slice(top.length + 1);
  return {
    files: zip.files.map((file) => ({ ...file, path: inside(file.path) })),
    folders: zip.folders.filter((path) => path !== top).map(inside),
  };
}

async function listEntries(archive: ZipFile, limits: ZipLimits): Promise<Entry[]> {
  if (archive.entryCount > limits.maxEntries * LISTED_PER_KEPT_ENTRY) throw tooManyEntries(limits);
  const entries: Entry[] = [];
  try {
    for await (const entry of archive.eachEntry()) {
      // An entry keeps its name, extra fields and comment in memory, and each may have 64 KiB.
      if (entry.fileNameLength + entry.extraFieldLength + entry.fileCommentLength > MAX_HEADER_BYTES) {
        throw new Error("An entry's header is too long.");
      }
      entries.push(entry);
    }
  } catch (error) {
    refuseAsDamaged(error);
  }
  return entries;
}

async function checkEntries(archive: ZipFile, entries: Entry[], reading: ZipReading): Promise<Zip> {
  const { nameEncoding, isLeftOut = isClutter, ...limits } = reading;
  const nameOf = nameReader(entries, nameEncoding);
  const files = new Map<string, ZippedFile>();
  const folders = new Set<string>();
  let totalBytes = 0;
  for (const [index, entry] of entries.entries()) {
    if (index % ENTRIES_PER_TURN === 0) await setImmediate();
    const name = nameOf(entry);
    // Some services list the zip's own top.
    if (name === "/") continue;
    if (validateFileName(name) !== null) throw refusal("zip-escapes", "points outside its folder", name);
    const path = posix.join(".", name, ".").replace(/\/$/, "");
    if (path === "." || isLeftOut(path)) continue;
    const isFolder = name.endsWith("/");
    let folder = isFolder ? path : posix.dirname(path);
    for (; folder !== "." && !folders.has(folder); folder = posix.dirname(folder)) folders.add(folder);
    if (!isFolder) {
      checkReadable(entry, path);
      if (files.has(path)) throw duplicate(path);
      const lengthBytes = entry.uncompressedSize;
      files.set(path, { path, lengthBytes, contents: () => checkedContents(archive, entry) });
      totalBytes += lengthBytes;
    }
    if (files.size + folders.size > limits.maxEntries) throw tooManyEntries(limits);
  }
  for (const folder of folders) if (files.has(folder)) throw duplicate(folder);
  if (totalBytes > limits.maxBytes) throw zipTooLarge(limits);
  return { files: [...files.values()], folders: [...folders] };
}

function checkReadable(entry: Entry, path: string): void {
  if (entry.isEncrypted()) throw refusal("zip-encrypted", "is protected by a password", path);
  if (!entry.canDecodeFileData()) throw refusal("zip-method", "is not compressed with Deflate", path);
  const unixFileType = (entry.externalFileAttributes >>> 16) & 0o170000;
  if (unixFileType === 0o120000) throw refusal("zip-link", "is a symbolic link", path);
}

async function* checkedContents(archive: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  let checksum = 0;
  try {
    // yauzl stops an entry that outgrows its stated length, but does not look at checksums.
    for await (const chunk of await archive.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error("Wrong checksum.");
  } catch (error) {
    refuseAsDamaged(error);
  }
}

function refuseAsDamaged(error: unknown): never {
  if (error instanceof Error && "syscall" in error) throw error;
  throw new ApiError(400, "zip-damaged", "This is not a zip file, or it is damaged. Nothing was unpacked.");
}

function refusal(code: string, fault: string, name: string): ApiError {
  return new ApiError(400, code, `The zip's entry ${name} ${fault}. Nothing was unpacked.`, { name });
}

function duplicate(path: string): ApiError {
  return refusal("zip-duplicate", "is there twice", path);
}

function tooManyEntries({ maxEntries }: ZipLimits): ApiError {
  const message = `The zip has more than ${maxEntries} files and folders. Nothing was unpacked.`;
  return new ApiError(413, "zip-too-many-entries", message, { maxEntries });
}

export function zipTooLarge({ maxBytes }: ZipLimits): ApiError {
  const message = `The zip holds more than the ${maxBytes} bytes that there is room for. Nothing was unpacked.`;
  return new ApiError(413, "zip-too-large", message, { maxMegabytes: Math.floor(maxBytes / 2 ** 20) });
}
