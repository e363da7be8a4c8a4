import type { Source } from "../viewer/parts.ts";
import { scan } from "../viewer/scan.ts";
import { countLineEndings } from "../viewer/slices.ts";
import { TextCodec } from "../viewer/text-codec.ts";

const MAX_TEXT_BYTES = 1000;

export interface Line {
  /** From 0. */
  readonly index: number;
  /** From the offset on, and cut. */
  readonly text: string;
  /** Of the whole file, if that was asked for. */
  readonly lineCount: number;
}

/** The line that holds a byte of a file's text, as the viewer shows that. Undefined past the end. */
export async function lineAt(source: Source, offset: number, countsAll = false): Promise<Line | undefined> {
  let found: Omit<Line, "lineCount"> | undefined;
  let lineCount = 0;
  for await (const { offset: start, bytes } of scan(source, new TextCodec("utf-8"))) {
    const cut = offset - start;
    if (!found && cut < bytes.length) {
      const [text = ""] = bytes.toString("utf8", cut, cut + MAX_TEXT_BYTES).split(/[\r\n]/, 1);
      found = { index: lineCount + countLineEndings(bytes.toString("latin1", 0, cut)), text };
      if (!countsAll) break;
    }
    lineCount += countLineEndings(bytes.toString("latin1"));
  }
  return found && { ...found, lineCount };
}
