import { rosterLimits } from "@howdah/protocol/rosters";
import { ApiError } from "../../http/api-error.ts";

/** Twice the longest name. A workbook can show one long text in every cell, at no cost in size. */
const MAX_CELL_LENGTH = 200;

/** A row that is not empty. `line` is where a person would look for it, counted from 1. */
export interface TableRow {
  readonly line: number;
  readonly cells: readonly string[];
  /** The line as it was typed, if its cells are apart by a mark that a name may hold too. */
  readonly typed?: string | undefined;
}

export function tooLarge(): ApiError {
  const { rows, textBytes, fileBytes } = rosterLimits;
  const megabytes = textBytes / 2 ** 20;
  const fileMegabytes = fileBytes / 2 ** 20;
  const message = `A roster may have ${rows} rows and ${megabytes} MB of text, in a file of ${fileMegabytes} MB. Leave out what is not needed.`;
  return new ApiError(413, "roster-too-large", message, { rows, megabytes, fileMegabytes });
}

export function wrongFormat(): ApiError {
  const message = "This is neither an .xlsx workbook nor text. Save it as .xlsx or CSV, or paste its cells.";
  return new ApiError(400, "roster-format", message);
}

/** Trims the cells, makes each one line, and leaves out the empty rows. */
export function tidyRows(rows: readonly TableRow[]): TableRow[] {
  const tidy = (cell = ""): string =>
    cell
      .slice(0, MAX_CELL_LENGTH)
      .replace(/\p{Cf}/gu, "")
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim();
  const filled = rows
    .map((row) => ({ ...row, cells: Array.from(row.cells.slice(0, rosterLimits.columns), tidy) }))
    .filter(({ cells }) => cells.some((cell) => cell !== ""));
  if (filled.length > rosterLimits.rows) throw tooLarge();
  return filled;
}
