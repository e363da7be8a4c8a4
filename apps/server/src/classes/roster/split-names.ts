import { ApiError } from "../../http/api-error.ts";
import { type Columns, idIn } from "./find-columns.ts";
import type { TableRow } from "./table.ts";

const WORDS = /^\p{L}[\p{L}\p{M} .'‘’–-]*$/u;
/** Scripts in which a whole name is one word, mostly of three characters. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hangul}]/u;
const SEX_OR_GROUP = /^([a-z男女]|(fe)?male)$/i;

/** Without quotes, `Chen, Amy` is two cells, and only the teacher knows whether the second is a part of the name. */
export function refuseSplitNames(students: readonly TableRow[], { heading, name }: Columns): void {
  const widths = students.filter(({ cells }) => cells[name]).map(({ cells }) => cells.length);
  const width = heading?.cells.length ?? Math.min(...widths);
  const row = students.find(({ cells, typed }) => {
    const [before = "", own = "", after = ""] = [-1, 0, 1].map((step) => cells[name + step]);
    if (typed === undefined || !WORDS.test(own)) return false;
    // Without headings, either half may have been taken for the name.
    const pairs = [[own, after], ...(heading ? [] : [[before, own]])].filter((pair) =>
      pair.every((cell) => WORDS.test(cell)),
    );
    // Where the commas between cells have no space after them, one that has is a name's.
    const isSpacedAlone = (pair: string[]): boolean => typed.includes(pair.join(", ")) && /,\S/.test(typed);
    return pairs.some((pair) => cells.length > width || isSpacedAlone(pair));
  });
  if (!row) return;
  const message = `In row ${row.line}, a comma or the like seems to cut a name in two. Put the name in quotes, as "Chen, Amy", or give every row the same columns.`;
  throw new ApiError(400, "roster-split-name", message, { line: row.line });
}

/**
 * Where no heading tells, the column beside the names may hold their other halves. Refuses if most names look like
 * halves, as in `Chen,Amy`. Gives true if it cannot be told: `Mei Ling,Chen` looks just like `Amy Chen,Physics`.
 */
export function checkNameColumns(students: readonly TableRow[], columns: Columns): boolean {
  const { heading, id, name, familyName, isNameGuessed } = columns;
  if (name < 0 || familyName >= 0) return false;
  const neighbours = [name - 1, name + 1]
    .filter((column) => column !== id && (isNameGuessed || !heading?.cells[column]))
    .map((column) =>
      students
        .map(({ line, cells }) => ({ line, own: cells[name] ?? "", other: cells[column] ?? "" }))
        .filter(({ own, other }) => WORDS.test(own) && WORDS.test(other) && !SEX_OR_GROUP.test(other))
        .filter(({ own, other }) => UNSPACED.test(own) === UNSPACED.test(other)),
    );
  for (const pairs of neighbours) {
    const halves = pairs.filter(({ own, other }) =>
      UNSPACED.test(own) ? [own, other].every((cell) => [...cell].length <= 2) : !own.includes(" "),
    );
    if (halves.length <= pairs.length / 2) continue;
    // With no digit in any id, it may be a workbook's sheet of notes, and a refusal would hide the other sheets.
    if (!students.some(({ cells }) => /\d/.test(idIn(cells[id])))) return true;
    const { line } = halves[0]!;
    const message = `In row ${line}, the name seems to be in two columns. Put headings above the columns, such as ID, Last name and First name, or put each name in one cell.`;
    throw new ApiError(400, "roster-name-columns", message, { line });
  }
  return neighbours.flat().some(({ own }) => !UNSPACED.test(own));
}
