import { decompress } from "./compression/decompress.ts";
import type { FileReader } from "./file-system.ts";

/** A file as `hadoop fs -text` shows it. Its first bytes count for more than its name. */
export async function* readAsText(name: string, reader: FileReader): AsyncGenerator<Uint8Array> {
  const start = Buffer.alloc(3);
  await reader.read(start, 0);
  const isGzip = start.readUInt16BE() === 0x1f8b;
  yield* decompress(name, reader.stream(), isGzip ? ".gz" : undefined);
}
