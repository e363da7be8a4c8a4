import { addRatings, emptyRow, LISTS, parseRow, Row, sorted } from "./Row";

/** Makes one row of several that have the same signature. Jobs 2 and 3 both use it. */
export function mergeRows(lines: Iterable<string>): Row {
  const merged = emptyRow();
  const distinct = LISTS.map(() => new Set<string>());
  for (const line of lines) {
    const row = parseRow(line);
    merged.signature = row.signature;
    merged.rating = addRatings(merged.rating, row.rating);
    LISTS.forEach((name, index) => {
      for (const item of row[name]) distinct[index].add(item);
    });
  }
  LISTS.forEach((name, index) => {
    merged[name] = sorted(distinct[index]);
  });
  return merged;
}
