import { type Source, textOf } from "./parts.ts";
import { type Slice, slicesOf, textIn } from "./slices.ts";
import type { TextCodec } from "./text-codec.ts";

const MAX_LINE_CHARACTERS = 2 ** 22;

export interface ScannedSlice extends Slice {
  readonly part: number;
  /** Of all parts, this slice included. */
  readonly scannedBytes: number;
}

/** All of a source's text, from start to end. */
export async function* scan(source: Source, codec: TextCodec): AsyncGenerator<ScannedSlice> {
  let scannedBytes = 0;
  for (const [part, status] of source.parts.entries()) {
    for await (const slice of slicesOf(textOf(source, status), codec, source.signal)) {
      scannedBytes += slice.bytes.length;
      yield { ...slice, part, scannedBytes };
    }
  }
}

/** Each slice with the lines that end in it. A line too long to keep in memory is undefined. */
export async function* scanLines(
  source: Source,
  codec: TextCodec,
): AsyncGenerator<[ScannedSlice, (string | undefined)[]]> {
  let open: string | undefined = "";
  const joined = (text: string): string | undefined =>
    open === undefined || open.length + text.length > MAX_LINE_CHARACTERS ? undefined : open + text;
  for await (const slice of scan(source, codec)) {
    const text = textIn(slice, codec);
    if (slice.endsMidLine) {
      open = joined(text);
      yield [slice, []];
      continue;
    }
    const lines: (string | undefined)[] = text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
    if (lines.length > 1 && lines.at(-1) === "") lines.pop();
    lines[0] = joined(lines[0]!);
    open = "";
    yield [slice, lines];
  }
}
