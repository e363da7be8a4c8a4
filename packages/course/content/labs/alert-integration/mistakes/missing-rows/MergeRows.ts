import { addRatings, emptyRow, LISTS, parseRow, Row, sorted } from "./Row";

/** Makes one row of several that have the same signature. Jobs 2 and 3 both use it. */
export function mergeRows(lines: Iterable<string>): Row {
  const merged = emptyRow();
  for (const line of lines) {
    const row = parseRow(line);
    merged.signature = row.signature;
    merged.rating = addRatings(merged.rating, row.rating);
    for (const name of LISTS) merged[name] = sorted([...merged[name], ...row[name]]);
  }
  return merged;
}
