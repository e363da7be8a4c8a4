import { BZIP2_CODEC, DEFAULT_CODEC, DEFLATE_CODEC, GZIP_CODEC } from "@howdah/hadoop/conf/properties";
import { Decompress, gzipSync, zlibSync } from "fflate/browser";
import type { ByteWriter } from "../bytes/byte-writer.ts";
import { bunzip2, bzip2 } from "../bzip2/bzip2.ts";
import { MAX_RECORD_BYTES } from "../input/input-window.ts";

export const compressors: ReadonlyMap<string, (bytes: Uint8Array) => Uint8Array> = new Map([
  [DEFAULT_CODEC, (bytes: Uint8Array): Uint8Array => zlibSync(bytes)],
  [DEFLATE_CODEC, (bytes: Uint8Array): Uint8Array => zlibSync(bytes)],
  [GZIP_CODEC, (bytes: Uint8Array): Uint8Array => gzipSync(bytes, { mtime: 0 })],
  [BZIP2_CODEC, bzip2],
]);

/** Deflate expands at most about a thousandfold, so a step of this size cannot overshoot the limit by much. */
const STEP_BYTES = 16 * 1024;

function checkSize(bytes: number): void {
  if (bytes > MAX_RECORD_BYTES) throw new RangeError("A block unpacks to too many bytes");
}

/** Appends the contents of a stream that `codec` packed to `out`. */
export function unpackInto(out: ByteWriter, packed: Uint8Array, codec: string): void {
  if (codec === BZIP2_CODEC) {
    bunzip2(packed, (byte) => {
      checkSize(out.position + 1);
      out.byte(byte);
    });
    return;
  }
  const stream = new Decompress((bytes) => {
    checkSize(out.position + bytes.length);
    out.append(bytes);
  });
  for (let start = 0; start < packed.length; start += STEP_BYTES) {
    stream.push(packed.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= packed.length);
  }
}
