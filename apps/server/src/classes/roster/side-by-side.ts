import { ApiError } from "../../http/api-error.ts";
import { type Columns, idIn } from "./find-columns.ts";
import { type TableRow, tidyRows } from "./table.ts";

/** Shorter numbers are seats and scores. */
const MIN_ID_LENGTH = 4;

/** Puts lists that repeat the headings side by side one below the other. */
export function stackLists(table: readonly TableRow[], { heading, id, name }: Columns): readonly TableRow[] {
  const titles = heading?.cells ?? [];
  const repeatsAt = (start: number): boolean =>
    Boolean(titles[id]) &&
    [id, name].every((column) => column < 0 || titles[start + column] === titles[column]);
  const starts = [...titles.keys()].filter(repeatsAt);
  if (starts.length < 2) return table;
  return tidyRows(
    starts.flatMap((start, index) =>
      table.map(({ line, cells }) => ({ line, cells: cells.slice(start, starts[index + 1]) })),
    ),
  );
}

/** With no heading of its own, a cell that looks like its row's id may be another student, or a phone number. */
export function refuseSecondList(students: readonly TableRow[], { heading, id, name }: Columns): void {
  const shapeOf = (text: string): string => text.replace(/\d/g, "0").replace(/[a-z]/gi, "a");
  const isWord = (cell = ""): boolean => /\p{L}/u.test(cell);
  const titles = heading?.cells ?? [];
  const row = students.find(({ cells }) => {
    const own = idIn(cells[id]);
    if (own.length < MIN_ID_LENGTH || !/\d/.test(own)) return false;
    return cells
      .map((cell) => idIn(cell))
      .some(
        (other, column) =>
          other !== own &&
          shapeOf(other) === shapeOf(own) &&
          (!titles[column] || titles[column] === titles[id]) &&
          (name < 0 || isWord(cells[column + name - id]) === isWord(cells[name])),
      );
  });
  if (!row) return;
  const message = `Row ${row.line} seems to hold more than one student. Give each student a row, or each column a heading.`;
  throw new ApiError(400, "roster-side-by-side", message, { line: row.line });
}
