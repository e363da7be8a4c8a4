import { posix } from "node:path";
import { type Match, searchPattern, type searchTopic, viewerLimits } from "@howdah/protocol/viewer";
import type { z } from "zod";
import type { Source } from "./parts.ts";
import { scan } from "./scan.ts";
import { countLineEndings, rowsOf, textIn } from "./slices.ts";
import { type TextCodec, wholeCharacters } from "./text-codec.ts";

const CHARACTERS_BEFORE = 40;
const CHARACTERS_AFTER = 160;

type Progress = Omit<z.infer<typeof searchTopic.event>, "isDone">;

/** Yields what has been found so far, at the start and after each slice. */
export async function* search(source: Source, codec: TextCodec, sought: string): AsyncGenerator<Progress> {
  const pattern = searchPattern(sought);
  // Too little to hold a match of its own, but enough for one that a cut in a long line divides.
  const tailOf = (text: string): string => text.slice(Math.max(text.length - sought.length + 1, 0));
  const matches: Match[] = [];
  let firstLine = 1;
  let tail = "";
  yield { scannedBytes: 0, matches };
  for await (const slice of scan(source, codec)) {
    if (slice.offset === 0) firstLine = 1;
    const sliceText = (slice.startsMidLine ? tail : "") + textIn(slice, codec);
    let line = firstLine;
    for (const row of pattern.test(sliceText) ? rowsOf(slice, codec) : []) {
      if (row.offset > slice.offset && !row.isMidLine) line++;
      const text = (row.isMidLine ? tail : "") + textIn(row, codec);
      tail = tailOf(text);
      const at = text.search(pattern);
      if (at < 0 || matches.length === viewerLimits.searchMatches) continue;
      matches.push({
        position: { part: slice.part, offset: row.offset, isMidLine: row.isMidLine },
        partName: posix.basename(source.parts[slice.part]!.path),
        line,
        text: excerpt(text, at - CHARACTERS_BEFORE, at + sought.length + CHARACTERS_AFTER),
      });
    }
    tail = tailOf(sliceText);
    firstLine += countLineEndings(sliceText);
    yield { scannedBytes: slice.scannedBytes, matches };
    if (matches.length === viewerLimits.searchMatches) return;
  }
}

function excerpt(text: string, start: number, end: number): string {
  const middle = wholeCharacters(text, Math.max(start, 0), end);
  return `${start > 0 ? "…" : ""}${middle}${end < text.length ? "…" : ""}`;
}
