import { ApiError } from "../../http/api-error.ts";
import type { Columns } from "./find-columns.ts";
import type { TableRow } from "./table.ts";

const WORDS = /^\p{L}[\p{L}\p{M} .'‘’–-]*$/u;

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
