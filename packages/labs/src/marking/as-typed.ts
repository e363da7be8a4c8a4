import { isUtf8 } from "node:buffer";
import { textFormat } from "@howdah/hdfs/read-as-text";
import { MemoryReader } from "@howdah/storage/blobs/blob-reader";
import { type FileSet, isMarker } from "../format/file-set.ts";

const UTF_16_BY_MARK: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };

/** For files that people saved by hand: an editor's byte order mark and line endings make no difference. */
export async function asTyped(files: FileSet): Promise<FileSet> {
  const typed = new Map<string, Uint8Array>();
  for (const [path, bytes] of files) {
    if (isMarker(path)) continue;
    const isPacked = (await textFormat(path, new MemoryReader(bytes))) !== "plain";
    typed.set(path, isPacked ? bytes : Buffer.from(textOf(Buffer.from(bytes)).replace(/\r\n?/g, "\n")));
  }
  return typed;
}

function textOf(bytes: Buffer): string {
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  // What `>` writes in Windows PowerShell, and Notepad as "Unicode".
  const encoding = bytes.length % 2 === 0 && UTF_16_BY_MARK[bytes.toString("hex", 0, 2)];
  if (encoding) return new TextDecoder(encoding).decode(bytes);
  // Read as UTF-8, most characters of Big5 would be the same replacement character.
  return bytes
    .toString("latin1")
    .replace(/^\xef\xbb\xbf/, "")
    .replace(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`);
}
