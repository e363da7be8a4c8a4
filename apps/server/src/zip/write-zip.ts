import { type PassThrough, Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { ZipFile } from "yazl";

export interface ZipInput {
  /** Relative, with `/` between names. */
  readonly path: string;
  readonly modifiedAtMs: number;
  /** Called when the file's turn comes. A folder has none. */
  readonly contents?: () => AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** Streams a zip with UTF-8 names, reading one file at a time. Destroying the stream stops the reading. */
export function writeZip(inputs: readonly ZipInput[]): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  const closed = new AbortController();
  output.once("close", () => closed.abort());
  zip.on("error", (error) => output.destroy(error));
  addAll(zip, inputs, closed.signal).catch((error) => output.destroy(error));
  return output;
}

async function addAll(zip: ZipFile, inputs: readonly ZipInput[], signal: AbortSignal): Promise<void> {
  // yazl recurses through folders that wait behind a file, and enough of them would overflow the stack.
  const foldersFirst = inputs.toSorted((a, b) => Number(!!a.contents) - Number(!!b.contents));
  for (const { path, modifiedAtMs, contents } of foldersFirst) {
    await setImmediate(undefined, { signal });
    // Windows would take a backslash in a name for a separator.
    const name = path.replaceAll("\\", "_");
    const mtime = new Date(modifiedAtMs);
    if (!contents) zip.addEmptyDirectory(name, { mtime });
    else {
      const source = Readable.from(contents(), { objectMode: false, signal });
      zip.addReadStream(source, name, { mtime });
      await finished(source);
    }
  }
  zip.end();
}
