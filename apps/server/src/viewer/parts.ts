import { createHash } from "node:crypto";
import { posix } from "node:path";
import type { FileSystem, HdfsStatus } from "@howdah/hdfs";
import { readAsText, textFormat } from "@howdah/hdfs/read-as-text";
import type { Section } from "@howdah/protocol/viewer";
import { checkUnchanged, existing } from "../files/entries.ts";
import { takeTurn } from "./turns.ts";

/** A larger folder opens as a listing, which needs only its first entries. */
const MAX_OUTPUT_ENTRIES = 1000;

/** A file, or the files of a folder that a job would read. */
export interface Source {
  readonly hdfs: FileSystem;
  readonly isFolder: boolean;
  readonly parts: readonly HdfsStatus[];
  readonly signal: AbortSignal;
}

export interface OpenPart {
  readonly format: Section["format"];
  /** The part's text from `start` on. Only a plain part gets there without reading what comes before. */
  chunks(start: number): AsyncGenerator<Buffer>;
}

export async function findSource(hdfs: FileSystem, path: string, signal: AbortSignal): Promise<Source> {
  const status = await existing(hdfs, path);
  const isFolder = status.isDirectory;
  const parts = isFolder
    ? (await hdfs.list(path)).filter(
        (entry) => !entry.isDirectory && !/^[_.]/.test(posix.basename(entry.path)),
      )
    : [status];
  return { hdfs, isFolder, parts, signal };
}

/** Whether `path` is a file, or a folder that a job wrote. */
export async function opensAsText(hdfs: FileSystem, path: string): Promise<boolean> {
  if (!(await existing(hdfs, path)).isDirectory) return true;
  const [next] = await hdfs.listPage(path, "part-", 1);
  const hasParts = next?.isDirectory === false && posix.basename(next.path).startsWith("part-");
  if (!hasParts && !(await hdfs.stat(posix.join(path, "_SUCCESS")))) return false;
  const entries = await hdfs.listPage(path, "", MAX_OUTPUT_ENTRIES + 1);
  return entries.length <= MAX_OUTPUT_ENTRIES && entries.every((entry) => !entry.isDirectory);
}

export function versionOf({ parts }: Source): string {
  const hash = createHash("sha256");
  for (const { path, lengthBytes, modifiedAtMs } of parts)
    hash.update(`${path}\0${lengthBytes}\0${modifiedAtMs}\0`);
  return hash.digest("base64url");
}

async function openPart(
  { hdfs, signal }: Source,
  part: HdfsStatus,
): Promise<OpenPart & { close(): Promise<void> }> {
  await takeTurn(signal);
  const reader = await hdfs.open(part.path);
  try {
    // Otherwise a result that is replaced meanwhile would be read as half old and half new.
    await checkUnchanged(hdfs, part.path, part.modifiedAtMs);
    const format = await textFormat(part.path, reader);
    async function* chunks(start: number): AsyncGenerator<Buffer> {
      let toSkip = format === "plain" ? 0 : start;
      for await (const chunk of format === "plain" ? reader.stream(start) : readAsText(part.path, reader)) {
        await takeTurn(signal);
        if (toSkip < chunk.length)
          yield Buffer.from(chunk.buffer, chunk.byteOffset + toSkip, chunk.length - toSkip);
        toSkip = Math.max(toSkip - chunk.length, 0);
      }
    }
    return { format, chunks, close: () => reader.close() };
  } catch (error) {
    await reader.close();
    throw error;
  }
}

export async function withPart<T>(
  source: Source,
  part: HdfsStatus,
  use: (open: OpenPart) => Promise<T>,
): Promise<T> {
  const open = await openPart(source, part);
  return use(open).finally(open.close);
}

/** All of a part's text. */
export async function* textOf(source: Source, part: HdfsStatus): AsyncGenerator<Buffer> {
  const open = await openPart(source, part);
  try {
    yield* open.chunks(0);
  } finally {
    await open.close();
  }
}
