import type { Position } from "@howdah/protocol/viewer";
import { type OpenPart, type Source, withPart } from "./parts.ts";
import { ROW_BYTES, rowsOf } from "./slices.ts";
import type { TextCodec } from "./text-codec.ts";

export const FIRST: Position = { part: 0, offset: 0, isMidLine: false };

/** How much a page holds at most. Each part that it touches takes one of `parts`. */
export interface Room {
  rows: number;
  bytes: number;
  parts: number;
}

/** The start of the earliest row from which all up to `offset` fits in `room`. */
export async function stepBack(
  source: Source,
  codec: TextCodec,
  end: Pick<Position, "part" | "offset">,
  room: Room,
): Promise<Position> {
  let start: Position | undefined;
  for (let part = end.part; part >= 0 && room.rows > 0 && room.bytes > 0 && room.parts-- > 0; part--) {
    const status = source.parts[part]!;
    const wanted = part === end.part ? end.offset : Number.POSITIVE_INFINITY;
    const window = await withPart(source, status, (open) =>
      readBefore(
        open,
        open.format === "plain" ? Math.min(wanted, status.lengthBytes) : wanted,
        room.bytes,
        codec,
      ),
    );
    const rows = [...rowsOf(trimToRow(window, codec), codec)].slice(-room.rows);
    const first = rows[0];
    if (first) start = { part, offset: first.offset, isMidLine: first.isMidLine };
    if (first ? first.offset > 0 : window.offset > 0) return start ?? { ...FIRST, part };
    if (part === 0) return FIRST;
    start = { ...FIRST, part };
    room.rows -= rows.length;
    room.bytes -= window.bytes.length;
  }
  return start ?? FIRST;
}

/** The start of the row that holds the byte at `offset`. */
export function rowAround(source: Source, codec: TextCodec, part: number, offset: number): Promise<Position> {
  const end = offset - (offset % codec.unitBytes) + codec.unitBytes;
  return stepBack(source, codec, { part, offset: end }, { rows: 1, bytes: ROW_BYTES, parts: 1 });
}

/** The part and offset that lie `fraction` of the way through the stored bytes. */
export function locate({ parts }: Source, fraction: number): Pick<Position, "part" | "offset"> {
  let offset = Math.floor(fraction * parts.reduce((sum, { lengthBytes }) => sum + lengthBytes, 0));
  let part = 0;
  for (; part < parts.length - 1 && offset >= parts[part]!.lengthBytes; part++)
    offset -= parts[part]!.lengthBytes;
  return { part, offset };
}

interface Window {
  readonly offset: number;
  readonly bytes: Buffer;
}

/** Up to `length` bytes that end at `end`, or at the end of a packed part, which only reading it tells. */
async function readBefore(open: OpenPart, end: number, length: number, codec: TextCodec): Promise<Window> {
  const startFor = (stop: number): number =>
    Math.ceil(Math.max(stop - length, 0) / codec.unitBytes) * codec.unitBytes;
  let offset = open.format === "plain" ? startFor(end) : 0;
  let bytes: Buffer = Buffer.alloc(0);
  for await (const chunk of open.chunks(offset)) {
    bytes = Buffer.concat([bytes, chunk]).subarray(0, end - offset);
    const start = Math.max(startFor(offset + bytes.length), offset);
    bytes = bytes.subarray(start - offset);
    offset = start;
    if (offset + bytes.length >= end) break;
  }
  return { offset, bytes };
}

/** Drops the broken line that a window starts with or, if the line is a long one, only its broken character. */
function trimToRow({ offset, bytes }: Window, codec: TextCodec): Window & { startsMidLine: boolean } {
  if (offset === 0) return { offset, bytes, startsMidLine: false };
  const [, second] = rowsOf({ offset: 0, bytes, startsMidLine: true }, codec);
  const startsMidLine = second?.isMidLine ?? true;
  const skip = startsMidLine ? codec.characterStart(bytes) : second!.offset;
  return { offset: offset + skip, bytes: bytes.subarray(skip), startsMidLine };
}
