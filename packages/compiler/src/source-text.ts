import { isUtf8 } from "node:buffer";

/** What a `ReadSource` gives for a file that is there but cannot be source, so that the error can say so. */
export const NOT_SOURCE = "\0";

/** UTF-16 of plain English passes for UTF-8, but for its zero bytes. */
export function isUtf8Text(bytes: Uint8Array): boolean {
  return isUtf8(bytes) && !bytes.includes(0);
}

export function sourceText(bytes: Uint8Array | undefined): string | undefined {
  return bytes && (isUtf8Text(bytes) ? new TextDecoder().decode(bytes) : NOT_SOURCE);
}

export function explainNotSource(file: string): string {
  return `${file} is not UTF-8 text, or is too large to be source. Save it again as UTF-8, and keep data in HDFS.`;
}
