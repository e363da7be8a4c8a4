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
    typed.set(path, isPacked ? bytes : tidied(Buffer.from(bytes)));
  }
  return typed;
}

function tidied(bytes: Buffer): Buffer {
  // What `>` writes in Windows PowerShell, and Notepad as "Unicode".
  const encoding = bytes.length % 2 === 0 && UTF_16_BY_MARK[bytes.toString("hex", 0, 2)];
  const plain = encoding ? Buffer.from(new TextDecoder(encoding).decode(bytes)) : bytes;
  // Latin-1 keeps every byte, whatever the encoding is.
  const text = plain.toString("latin1");
  return Buffer.from(text.replace(/^\xef\xbb\xbf/, "").replace(/\r\n?/g, "\n"), "latin1");
}
