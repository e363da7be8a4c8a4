import { viewerLimits } from "@howdah/protocol/viewer";
import { ApiError } from "../http/api-error.ts";
import { checkValid } from "./convert.ts";
import type { Source } from "./parts.ts";
import { scanLines } from "./scan.ts";
import type { TextCodec } from "./text-codec.ts";
import { NUMBER } from "./top-values.ts";

/** Excel's cells hold 32,767 characters. Longer text goes on in the next. */
const CELL_PIECES = /.{1,16000}/gsu;
const MAX_CELL_CHARACTERS = 32_766;
/** With the full-width signs, which spreadsheets in Chinese and Japanese take as well. */
const FORMULA_START = /^\s*[-=+@＝＋－＠]/;
/** What a spreadsheet would turn into a number, a date or a truth value, quoted or not. It admits no quote. */
const VALUE_LIKE =
  /^(\d[\w.,:/%-]{0,99}|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[-.]?\d{1,4}|true|false)$/i;

/** As a number, a code such as 007 would lose its zeros, and a long one all but 15 digits. */
const LOSES_DIGITS = /^-?(0\d|\d{16,}$)/;

/** Without this mark, Excel reads the file in the system's old encoding. */
export const CSV_START = "\ufeff";

/** Reads the source through, since a download that has begun can no longer say why it fails. */
export async function checkFitsSpreadsheet(source: Source, codec: TextCodec): Promise<void> {
  let rows = 0;
  for await (const [slice, lines] of scanLines(source, codec)) {
    checkValid(slice, codec, source.parts[slice.part]!.path);
    rows += lines.length;
    if (
      rows > viewerLimits.csvRows ||
      slice.scannedBytes > viewerLimits.csvBytes ||
      lines.includes(undefined)
    ) {
      const message = "This has too many lines, or too long ones, for a spreadsheet. Download it as text.";
      throw new ApiError(413, "too-large-for-csv", message);
    }
  }
}

/** A row for each line and a cell for each tab-separated field. */
export async function* csvOf(source: Source, codec: TextCodec): AsyncGenerator<string> {
  yield CSV_START;
  for await (const [, lines] of scanLines(source, codec)) {
    yield lines.map((line) => `${line!.split("\t").map(cellsOf).join(",")}\r\n`).join("");
  }
}

function cellsOf(field: string): string {
  if (NUMBER.test(field)) return LOSES_DIGITS.test(field) ? constant(field) : field;
  const pieces = field.length > MAX_CELL_CHARACTERS ? field.match(CELL_PIECES)! : [field];
  return pieces.map(textCell).join(",");
}

/** For text that must stay as it is. */
export function textCell(text: string): string {
  return VALUE_LIKE.test(text) ? constant(text) : quoted(text);
}

/** As in ="007", which is the only way that CSV has to keep the zeros. The text must hold no quote. */
function constant(text: string): string {
  return `"=""${text}"""`;
}

function quoted(text: string): string {
  return `"${FORMULA_START.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;
}
