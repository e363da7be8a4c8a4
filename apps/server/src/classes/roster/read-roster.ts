import { maxFullNameLength, userNamePattern } from "@howdah/protocol/classes";
import {
  type RosterChoices,
  type RosterPreview,
  type RosterStatus,
  rosterLimits,
} from "@howdah/protocol/rosters";
import { composed } from "@howdah/protocol/saved-names";
import { TextCodec } from "../../viewer/text-codec.ts";
import { findColumns, idIn } from "./find-columns.ts";
import { readText } from "./read-text.ts";
import { readWorkbook, type Workbook } from "./read-workbook.ts";
import { refuseSecondList, stackLists } from "./side-by-side.ts";
import { checkNameColumns, refuseSplitNames } from "./split-names.ts";
import { type TableRow, tooLarge, wrongFormat } from "./table.ts";

const ZIP_START = "504b0304";
/** An .xls file or a workbook with a password, and a PDF. */
const OTHER_STARTS = ["d0cf11e0", "25504446"];
/** Such as 1.09E+08, 10,901,001 or 10901001.0. */
const REWRITTEN_NUMBER = /^\d+([., '’]\d+)*e[+-]\d+$|^\d+([., '’]\d+)+$/i;
const HAN = /\p{Script=Han}/u;

type Students = Omit<RosterPreview, "isReadable" | "sheets" | "sheet" | "refusal">;

/** What a roster says, whoever is on the server: each row with a usable id is "new". */
export async function readRoster(bytes: Buffer, choices: RosterChoices): Promise<RosterPreview> {
  const { rows, ...source } = await readTable(bytes, choices);
  return { ...source, ...studentsIn(rows, choices) };
}

async function readTable(bytes: Buffer, choices: RosterChoices): Promise<Workbook & { isReadable: boolean }> {
  const start = bytes.toString("hex", 0, 4);
  if (start === ZIP_START) {
    const isRoster = (rows: TableRow[]): boolean =>
      studentsIn(rows, choices).rows.some(({ status }) => status !== "no-id");
    return { ...(await readWorkbook(bytes, { sheet: choices.sheet, isRoster })), isReadable: true };
  }
  if (OTHER_STARTS.includes(start)) throw wrongFormat();
  if (bytes.length > rosterLimits.textBytes) throw tooLarge();
  const codec = new TextCodec(choices.encoding);
  const text = codec.decode(bytes);
  const isReadable = codec.isValid(bytes) && !text.includes("\0");
  return { sheets: [], sheet: 0, isReadable, rows: isReadable ? readText(text) : [] };
}

function studentsIn(given: readonly TableRow[], choices: RosterChoices): Students {
  const table = stackLists(given, findColumns(given));
  const found = findColumns(table);
  const { heading } = found;
  const { idColumn = found.id, nameColumn = found.name } = choices;
  const headingText = heading?.cells.join();
  // A list that was made for printing repeats its heading on each page.
  const body = table.filter(({ line, cells }) => line > (heading?.line ?? 0) && cells.join() !== headingText);
  const ids = body.map(({ cells }) => idIn(cells[idColumn]));
  // Among numbered ids, a word is a heading in another language, or a closing line such as "Total".
  const needsDigit = ids.filter((id) => /\d/.test(id)).length > ids.length / 2;
  const seen = new Set<string>();

  function statusOf(id: string): RosterStatus {
    if (REWRITTEN_NUMBER.test(id)) return "rewritten";
    if (!userNamePattern.test(id) || (needsDigit && !/\d/.test(id))) return "no-id";
    const { size } = seen;
    return seen.add(id.toLowerCase()).size > size ? "new" : "repeated";
  }

  const rows = body.map(({ line, cells }, index) => ({
    line,
    name: ids[index]!.slice(0, maxFullNameLength),
    fullName: fullNameOf(cells[nameColumn], nameColumn === found.name ? cells[found.familyName] : ""),
    status: statusOf(ids[index]!),
  }));
  const students = body.filter((_, index) => rows[index]!.status === "new");
  refuseSecondList(students, found);
  refuseSplitNames(students, found);
  const mayHaveHalfNames = nameColumn === found.name && checkNameColumns(students, found);
  const sample = heading ?? students[0];
  const width = Math.max(0, ...table.map(({ cells }) => cells.length));
  const columns = Array.from(
    { length: width },
    (_, column) => sample?.cells[column]?.slice(0, maxFullNameLength) ?? "",
  );
  return { columns, idColumn, nameColumn, hasShortIds: hasShortIds([...seen]), mayHaveHalfNames, rows };
}

function fullNameOf(given = "", family = ""): string {
  const whole = HAN.test(family) ? family + given : `${given} ${family}`;
  return composed(whole)
    .trim()
    .slice(0, maxFullNameLength)
    .replace(/\p{Surrogate}/u, "");
}

/** Ids of up to three digits are seat numbers, whose lengths differ by nature. */
function hasShortIds(ids: readonly string[]): boolean {
  const lengths = ids.filter((id) => /^\d+$/.test(id)).map((id) => id.length);
  return Math.max(...lengths) > 3 && Math.min(...lengths) < Math.max(...lengths);
}
