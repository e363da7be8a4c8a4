import type { FileHandle } from "node:fs/promises";

export function totalBytes(chunks: readonly Uint8Array[]): number {
  return chunks.reduce((sum, chunk) => sum + chunk.length, 0);
}

/** As the disk fills up, `writev` reports a short count; only the next write says why. */
export async function writeAll(handle: FileHandle, chunks: readonly Uint8Array[]): Promise<void> {
  const { bytesWritten } = await handle.writev(chunks as Uint8Array[]);
  if (bytesWritten < totalBytes(chunks))
    await handle.appendFile(Buffer.concat(chunks).subarray(bytesWritten));
}
