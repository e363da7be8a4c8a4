import { rosterLimits } from "@howdah/protocol/rosters";
import { CsvError, type Info, parse } from "csv-parse/sync";
import { ApiError } from "../../http/api-error.ts";
import { type TableRow, tidyRows, tooLarge, wrongFormat } from "./table.ts";

/** On a tie the earlier wins, since a name may hold a comma but hardly a tab. */
const SEPARATORS = ["\t", ";", ",", "，", "；", "|", "、"];
const LATIN_NAME = /(?:\p{sc=Latin}[\p{sc=Latin}\p{M}.,'‘’–-]{0,50}(?:\s+|$)){1,20}/u;
/** A name of two characters is padded to the width of three. */
const PADDED_NAME = /\p{sc=Han}\u3000\p{sc=Han}(?= |$)/u;
const SPACED_CELL = new RegExp(`${LATIN_NAME.source}|${PADDED_NAME.source}|\\S+`, "gu");
/** In `s001 Chen, Amy` and `s001 學生甲 資工、電機`, the mark is inside a cell. */
const MARK_BETWEEN_WORDS = /(?<=\p{L})[,，、](?= ?\p{L}{1,50}(?![\p{L}\p{N}]))/gu;
/** The number of a list's line, as in `1、s001 學生甲`. */
const NUMBERING = /^(\d{1,3})、(?=[a-z]*\d\w*\s[^、]*$)/i;
const SAMPLE_LINES = 200;

/** Rows of text whose cells are apart by one of the usual separators, or by spaces. */
export function readText(text: string): TableRow[] {
  // Some registrars' systems give a web page the name of a spreadsheet.
  if (/^\s*<[!?a-z]/i.test(text)) throw wrongFormat();
  const lines = text
    .replace(/^\ufeff/, "")
    .split(/\r\n|\r|\n/, 100 * rosterLimits.rows + 1)
    .map((line) => line.replace(NUMBERING, "$1 "));
  const filled = lines.filter((line) => /[\p{L}\p{N}]/u.test(line));
  if (filled.length > 2 * rosterLimits.rows || lines.length > 100 * rosterLimits.rows) throw tooLarge();

  const sample = filled.slice(0, SAMPLE_LINES);
  const unquoted = sample.map((line) => line.replace(/"[^"]*"/g, ""));
  const countsIn = (texts: string[]): number[] =>
    SEPARATORS.map((separator) => texts.filter((line) => line.includes(separator)).length);
  const most = Math.max(...countsIn(unquoted.map((line) => line.replace(MARK_BETWEEN_WORDS, " "))));
  const spacedCount = sample.filter((line) => /\p{N}\s+\S|\S\s+\w*\p{N}/u.test(line.slice(0, 200))).length;
  if (spacedCount > Math.max(2 * most, sample.length / 2)) {
    return tidyRows(lines.map((line, index) => ({ line: index + 1, cells: line.match(SPACED_CELL) ?? [] })));
  }
  const counts = countsIn(unquoted);
  const separator = SEPARATORS[counts.indexOf(Math.max(...counts))]!;
  const straight = lines.map((line) => straightened(line, separator));
  const rows = parseCells(straight.join("\n"), separator);
  return tidyRows(separator === "\t" ? rows : rows.map((row) => ({ ...row, typed: straight[row.line - 1] })));
}

/** A word processor curls the quotes around a cell that holds the separator. */
function straightened(line: string, separator: string): string {
  if (line.includes('"') || !line.includes("“")) return line;
  const curled = new RegExp(`(^|[${separator}]) ?“([^“”]*)”(?=[${separator}]|$)`, "g");
  return line.replace(curled, (cell, before, text) =>
    text.includes(separator) ? `${before}"${text}"` : cell,
  );
}

function parseCells(text: string, delimiter: string): TableRow[] {
  const options = {
    delimiter,
    info: true,
    // A quote opens a cell after ", " too.
    ltrim: delimiter !== "\t",
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
  };
  try {
    const records = parse(text, options) as unknown as { record: string[]; info: Info }[];
    return records.map(({ record, info }) => ({ line: info.lines, cells: record }));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new ApiError(400, "roster-open-quote", "A cell begins with a quotation mark that is never closed.");
  }
}
