import { type Source, textOf } from "../viewer/parts.ts";

const LINE_FEED = 10;
const MAX_TEXT_BYTES = 1000;

export interface Line {
  /** From 0. */
  readonly index: number;
  /** From the offset on, and cut. */
  readonly text: string;
  /** Of the whole file, if that was asked for. */
  readonly lineCount: number;
}

function countLineFeeds(bytes: Buffer): number {
  let count = 0;
  for (let at = bytes.indexOf(LINE_FEED); at >= 0; at = bytes.indexOf(LINE_FEED, at + 1)) count++;
  return count;
}

/** The line that holds a byte of a file's text, as the viewer shows that. Undefined past the end. */
export async function lineAt(source: Source, offset: number, countsAll = false): Promise<Line | undefined> {
  let position = 0;
  let index = 0;
  let lineCount = 0;
  let start = Buffer.alloc(0);
  for await (const chunk of textOf(source, source.parts[0]!)) {
    const cut = Math.max(0, offset - position);
    index += countLineFeeds(chunk.subarray(0, cut));
    if (countsAll) lineCount += countLineFeeds(chunk);
    start = Buffer.concat([start, chunk.subarray(cut, cut + MAX_TEXT_BYTES - start.length)]);
    position += chunk.length;
    if (start.length === MAX_TEXT_BYTES && !countsAll) break;
  }
  return start.length === 0 ? undefined : { index, text: start.toString().split("\n", 1)[0]!, lineCount };
}
