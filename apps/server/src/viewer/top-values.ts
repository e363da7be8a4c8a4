import { type topValuesTopic, viewerLimits } from "@howdah/protocol/viewer";
import type { z } from "zod";
import type { Source } from "./parts.ts";
import { scanLines } from "./scan.ts";
import { type TextCodec, wholeCharacters } from "./text-codec.ts";

const MAX_KEY_CHARACTERS = 200;
/** As Java writes its numbers. */
export const NUMBER = /^-?\d{1,40}(\.\d{1,40})?([eE][-+]?\d{1,3})?$/;

type Progress = Omit<z.infer<typeof topValuesTopic.event>, "isDone">;

/** Yields the top so far, at the start and after each slice. Of equal values, the earlier line comes first. */
export async function* topValues(source: Source, codec: TextCodec): AsyncGenerator<Progress> {
  const progress: Progress = { scannedBytes: 0, top: [], countedLines: 0, skippedLines: 0 };
  let least = Number.NEGATIVE_INFINITY;
  yield progress;
  for await (const [{ scannedBytes }, lines] of scanLines(source, codec)) {
    const candidates = progress.top.map((entry) => ({ ...entry, amount: Number(entry.value) }));
    for (const line of lines) {
      const tab = line?.lastIndexOf("\t") ?? -1;
      const value = tab < 0 ? "" : line!.slice(tab + 1).trim();
      const amount = NUMBER.test(value) ? Number(value) : Number.NaN;
      if (!Number.isFinite(amount)) progress.skippedLines++;
      else {
        progress.countedLines++;
        if (amount > least) candidates.push({ key: line!.slice(0, tab), value, amount });
      }
    }
    const best = candidates.sort((a, b) => b.amount - a.amount).slice(0, viewerLimits.topValues);
    if (best.length === viewerLimits.topValues) least = best.at(-1)!.amount;
    progress.top = best.map(({ key, value }) => ({
      key: wholeCharacters(key, 0, MAX_KEY_CHARACTERS),
      value,
    }));
    progress.scannedBytes = scannedBytes;
    yield progress;
  }
}
