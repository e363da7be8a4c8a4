import type { Decode } from "../bytes/utf8.ts";
import type { ByteSource } from "../port.ts";
import { InputWindow, MAX_RECORD_BYTES } from "./input-window.ts";

export function readWholeText(source: ByteSource, path: string, decode: Decode): string {
  const window = new InputWindow(source, { path, start: 0, end: Number.POSITIVE_INFINITY });
  window.skipByteOrderMark();
  window.has(MAX_RECORD_BYTES + 1);
  window.checkRecord(0, window.available);
  return decode(window.slice(window.available), window.offset);
}
