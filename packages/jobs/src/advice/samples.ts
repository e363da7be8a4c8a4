import { isCompressed } from "@howdah/hdfs/compression/decompress";
import type { FileSystem } from "@howdah/hdfs/file-system";

const SAMPLE_BYTES = 16 * 1024;
const QUOTED_CHARS = 120;

/** The whole lines at the start of a file. None, if it is compressed. */
export async function firstLines(fileSystem: FileSystem, path: string): Promise<string[]> {
  if (isCompressed(path)) return [];
  const reader = await fileSystem.open(path);
  try {
    const buffer = Buffer.allocUnsafe(Math.min(SAMPLE_BYTES, reader.lengthBytes));
    const lines = buffer.toString("utf8", 0, await reader.read(buffer, 0)).split(/\r?\n/);
    return reader.lengthBytes > SAMPLE_BYTES || lines.at(-1) === "" ? lines.slice(0, -1) : lines;
  } finally {
    await reader.close();
  }
}

export function quoted(text: string): string {
  return JSON.stringify(text.length > QUOTED_CHARS ? `${text.slice(0, QUOTED_CHARS)}…` : text);
}

export function isNumeral(text: string): boolean {
  return /^-?\d+(\.\d+)?$/.test(text.trim());
}

export function fieldsOf(line: string): string[] {
  return line.split(/[,;\t|]/).map((field) => field.replace(/^[\s"]|"$/g, ""));
}

/** Two or more short names, and no number. */
export function looksLikeHeader(line: string): boolean {
  const fields = fieldsOf(line);
  return fields.length > 1 && fields.every((field) => /^[\p{L}_#].{0,39}$/u.test(field));
}
