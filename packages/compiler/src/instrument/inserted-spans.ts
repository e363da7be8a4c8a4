import type { SourcePlace } from "@howdah/protocol/problem";

/** What was put into each line of a module, in order, by the student's own columns. */
export type InsertedSpans = Record<number, [column: number, length: number][]>;
export type SpansByFile = Record<string, InsertedSpans>;

/** Moves a place in instrumented source to the student's own column. Inserted code stands where it was put. */
export function withoutInsertions(place: SourcePlace, inserted: SpansByFile = {}): SourcePlace {
  let { column } = place;
  for (const [start, length] of inserted[place.file]?.[place.line] ?? []) {
    if (column > start) column = Math.max(start, column - length);
  }
  return { ...place, column };
}
