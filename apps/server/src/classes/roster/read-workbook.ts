import { posix } from "node:path";
import { text } from "node:stream/consumers";
import type { ApiErrorBody } from "@howdah/protocol/api-error";
import { rosterLimits } from "@howdah/protocol/rosters";
import { DomHandler, DomUtils, Parser } from "htmlparser2";
import { ApiError } from "../../http/api-error.ts";
import { readZip, type Zip } from "../../zip/read-zip.ts";
import { type TableRow, tidyRows, tooLarge, wrongFormat } from "./table.ts";

// The usual readers give a cell's value alone, and so turn the id that Excel shows as 00123 into 123.

type Element = ReturnType<typeof DomUtils.findAll>[number];
type Parent = Pick<Element, "children">;

/** Only the parts that are read get unpacked, each within its own limit. */
const ZIP_LIMITS = { maxEntries: 5000, maxBytes: Number.POSITIVE_INFINITY };
const MAX_SHEETS = 50;
const MAX_DEPTH = 100;

/** The parser's time grows with the square of the depth. */
class ShallowDocument extends DomHandler {
  override onopentag(name: string, attribs: Element["attribs"]): void {
    if (this.tagStack.length > MAX_DEPTH) throw damaged();
    super.onopentag(name, attribs);
  }
}

function damaged(): ApiError {
  return new ApiError(400, "roster-damaged", "This workbook is damaged. Open it and save it again.");
}

export interface Workbook {
  readonly sheets: string[];
  readonly sheet: number;
  readonly rows: TableRow[];
  readonly refusal?: ApiErrorBody;
}

interface WantedSheet {
  /** Without it, the first sheet that is a roster or is refused. */
  readonly sheet: number | undefined;
  /** Throws to refuse the sheet. */
  isRoster(rows: TableRow[]): boolean;
}

/** Reads one sheet of an .xlsx file. Hidden sheets are left out. */
export async function readWorkbook(bytes: Buffer, wanted: WantedSheet): Promise<Workbook> {
  try {
    return await readZip(bytes, ZIP_LIMITS, (zip) => readSheet(zip, wanted));
  } catch (error) {
    throw explained(error);
  }
}

function explained(error: unknown): unknown {
  return error instanceof ApiError && error.code.startsWith("zip-") ? damaged() : error;
}

async function readSheet(zip: Zip, wanted: WantedSheet): Promise<Workbook> {
  const sheets = elements(await readPart(zip, "xl/workbook.xml"), "sheets", "sheet")
    .filter(({ attribs }) => (attribs.state ?? "visible") === "visible")
    .slice(0, MAX_SHEETS);
  if (sheets.length === 0) throw wrongFormat();
  const links = elements(await readPart(zip, "xl/_rels/workbook.xml.rels"), "Relationship");
  const linked = (isIt: (attribs: Element["attribs"]) => boolean | undefined): Promise<Parent> => {
    const target = links.find(({ attribs }) => isIt(attribs))?.attribs.Target ?? "";
    return readPart(zip, posix.resolve("/xl", target).slice(1));
  };
  const strings = elements(await linked(({ Type }) => Type?.endsWith("/sharedStrings")), "si").map(textOf);
  const widths = paddedWidths(await linked(({ Type }) => Type?.endsWith("/styles")));

  const names = sheets.map(({ attribs }) => attribs.name ?? "");

  async function sheetAt(sheet: number): Promise<{ workbook: Workbook; isWanted: boolean }> {
    const linkId = Object.entries(sheets[sheet]!.attribs).find(([name]) => name.endsWith(":id"))?.[1];
    try {
      const rows = rowsOf(await linked(({ Id }) => Id === linkId), strings, widths);
      return { workbook: { sheets: names, sheet, rows }, isWanted: wanted.isRoster(rows) };
    } catch (error) {
      const refusal = explained(error);
      if (!(refusal instanceof ApiError) || sheets.length === 1) throw error;
      return { workbook: { sheets: names, sheet, rows: [], refusal: refusal.body }, isWanted: true };
    }
  }

  if (wanted.sheet !== undefined) return (await sheetAt(Math.min(wanted.sheet, sheets.length - 1))).workbook;
  for (const sheet of sheets.keys()) {
    const { workbook, isWanted } = await sheetAt(sheet);
    if (isWanted) return workbook;
  }
  return (await sheetAt(0)).workbook;
}

/** The element at the top of a part, which is empty if the part is missing. */
async function readPart(zip: Zip, path: string): Promise<Parent> {
  const file = zip.files.find((each) => each.path === path);
  if (!file) return { children: [] };
  if (file.lengthBytes > rosterLimits.textBytes) throw tooLarge();
  const document = new ShallowDocument(undefined, { xmlMode: true });
  new Parser(document, { xmlMode: true }).end(await text(file.contents()));
  return document.root.children.find(DomUtils.isTag) ?? { children: [] };
}

/** The elements at a path of names below `parent`, whatever their namespace's prefix. */
function elements(parent: Parent, name: string, ...below: string[]): Element[] {
  const found = parent.children
    .filter(DomUtils.isTag)
    .filter((child) => child.name.split(":").at(-1) === name);
  return below[0] === undefined
    ? found
    : found.flatMap((child) => elements(child, below[0]!, ...below.slice(1)));
}

function contentOf(found: Element[]): string {
  return found.flatMap(({ children }) => children.filter(DomUtils.isText).map(({ data }) => data)).join("");
}

/** Plain text or formatted runs, without the phonetic guides beside them. */
function textOf(string: Element): string {
  return contentOf([...elements(string, "t"), ...elements(string, "r", "t")]).replace(
    /_x([\da-f]{4})_/gi,
    (_, code) => String.fromCharCode(Number.parseInt(code, 16)),
  );
}

/** For each cell style, the digits to which a format such as `00000000` pads a number. */
function paddedWidths(styles: Parent): number[] {
  const formats = new Map(
    elements(styles, "numFmts", "numFmt").map(({ attribs }) => [attribs.numFmtId, attribs.formatCode]),
  );
  return elements(styles, "cellXfs", "xf").map(
    ({ attribs }) => /^0{1,64}(?=$|_|;)/.exec(formats.get(attribs.numFmtId) ?? "")?.[0].length ?? 0,
  );
}

function rowsOf(sheet: Parent, strings: readonly string[], widths: readonly number[]): TableRow[] {
  function shown(cell: Element): string {
    const { t: type = "n", s: style = 0 } = cell.attribs;
    const value = contentOf(elements(cell, "v"));
    if (type === "s") return strings[Number(value)] ?? "";
    if (type === "inlineStr") return elements(cell, "is").map(textOf).join("");
    if (type !== "n" || value === "" || !Number.isInteger(Number(value))) return value;
    // Excel keeps 15 digits of a number, so a longer id is no longer what was typed.
    if (Number(value) >= 1e15) return Number(value).toExponential();
    return String(Number(value)).padStart(widths[Number(style)] ?? 0, "0");
  }
  return tidyRows(
    elements(sheet, "sheetData", "row").map((row, index) => {
      const cells: string[] = [];
      for (const cell of elements(row, "c")) {
        const column = columnOf(cell.attribs.r) ?? cells.length;
        if (column < rosterLimits.columns) cells[column] = shown(cell);
      }
      return { line: Number(/^\d{1,7}$/.exec(row.attribs.r ?? "")) || index + 1, cells };
    }),
  );
}

/** 27 for `AB3`. */
function columnOf(reference = ""): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0];
  return letters === undefined
    ? undefined
    : [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}
