import type { TextCodec } from "./text-codec.ts";
import { takeTurn } from "./turns.ts";

/** About a millisecond of work. */
const SLICE_BYTES = 64 * 1024;
/** A longer line is shown in pieces. */
export const ROW_BYTES = 4096;

/** Whole characters, and whole lines unless one is longer than a slice. */
export interface Slice {
  readonly offset: number;
  readonly bytes: Buffer;
  readonly startsMidLine: boolean;
  readonly endsMidLine: boolean;
}

export interface RawRow {
  readonly offset: number;
  /** Without the line's ending. */
  readonly bytes: Buffer;
  readonly isMidLine: boolean;
  readonly endOffset: number;
}

/** Cuts a part's text, which `chunks` gives from `start` on, into slices, each in its own turn. */
export async function* slicesOf(
  chunks: AsyncIterable<Buffer>,
  codec: TextCodec,
  signal: AbortSignal,
  start = { offset: 0, isMidLine: false },
): AsyncGenerator<Slice> {
  let { offset, isMidLine: startsMidLine } = start;
  let rest: Buffer = Buffer.alloc(0);
  for await (const chunk of chunks) {
    rest = rest.length === 0 ? chunk : Buffer.concat([rest, chunk]);
    // One unit more than the slice, to see whether its last CR has an LF.
    while (rest.length >= SLICE_BYTES + codec.unitBytes) {
      const lineStart = codec.lineStartBefore(rest, SLICE_BYTES);
      const endsMidLine = lineStart === 0;
      const end = endsMidLine ? codec.characterEnd(rest, 0, SLICE_BYTES - 2 * codec.unitBytes) : lineStart;
      yield { offset, bytes: rest.subarray(0, end), startsMidLine, endsMidLine };
      await takeTurn(signal);
      offset += end;
      rest = rest.subarray(end);
      startsMidLine = endsMidLine;
    }
  }
  if (rest.length > 0) yield { offset, bytes: rest, startsMidLine, endsMidLine: false };
}

export function* rowsOf(
  { offset, bytes, startsMidLine }: Omit<Slice, "endsMidLine">,
  codec: TextCodec,
): Generator<RawRow> {
  let isMidLine = startsMidLine;
  for (let start = 0; start < bytes.length; ) {
    const limit = Math.min(start + ROW_BYTES, bytes.length);
    let end = start;
    while (end < limit && codec.endingAt(bytes, end) === 0) end += codec.unitBytes;
    const ending = codec.endingAt(bytes, end);
    if (ending === 0) end = end < bytes.length ? codec.characterEnd(bytes, start, end) : bytes.length;
    yield {
      offset: offset + start,
      bytes: bytes.subarray(start, end),
      isMidLine,
      endOffset: offset + end + ending,
    };
    isMidLine = ending === 0;
    start = end + ending;
  }
}

/** A slice's text, without the mark that may start a file. */
export function textIn({ offset, bytes }: Pick<Slice, "offset" | "bytes">, codec: TextCodec): string {
  const text = codec.decode(bytes);
  return offset === 0 ? text.replace(/^\ufeff/, "") : text;
}

export function countLineEndings(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  for (let at = text.indexOf("\r"); at >= 0; at = text.indexOf("\r", at + 1))
    if (text[at + 1] !== "\n") count++;
  return count;
}
