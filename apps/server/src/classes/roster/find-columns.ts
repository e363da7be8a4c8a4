import { userNamePattern } from "@howdah/protocol/classes";
import type { TableRow } from "./table.ts";

// Headings are compared in lower case, without spaces or punctuation. The likeliest come first.
const ID_HEADINGS = [
  /^(學生|学生)?(學號|学号|證號)/,
  /^(student(id|number|no|code)|sisuserid|idnumber|sid)/,
  /^(帳號|账号|使用者名稱|username|userid|login|account|id)$/,
];
const NAME_HEADINGS = [
  /^(中文|學生|学生)?姓名/,
  /^(student|full|chinese)?name(姓名)?$/,
  /^(student|學生|学生)$/,
];
const GIVEN_NAME = /^((first|given|fore)names?|名字|名)$/;
const FAMILY_NAME = /^((last|family|sur)names?|姓氏|姓)$/;
const MAX_TITLE_ROWS = 30;

export interface Columns {
  readonly heading: TableRow | undefined;
  readonly id: number;
  /** -1 if there is none. */
  readonly name: number;
  /** Where a name is in two columns, `name` is the given name's. */
  readonly familyName: number;
  /** No heading says where the names are. */
  readonly isNameGuessed?: boolean;
}

/** An id without what keeps a spreadsheet from making a number of it, and in plain letters. */
export function idIn(cell = ""): string {
  return cell
    .normalize("NFKC")
    .replace(/^="?(.*?)"?$|^['‘’](.*)/, "$1$2")
    .trim();
}

export function findColumns(rows: readonly TableRow[]): Columns {
  const headed = rows.slice(0, MAX_TITLE_ROWS).map((row) => byHeading(row, rows));
  // A title may begin like a heading, but hardly has two of them.
  const both = headed.find(({ id, name }) => id >= 0 && name >= 0);
  if (both) return both;
  const one = headed.findLast(({ id }) => id >= 0) ?? headed.find(({ name }) => name >= 0);
  const below = one ? rows.slice(rows.indexOf(one.heading!) + 1) : rows;
  const id = one && one.id >= 0 ? one.id : likeliestId(below, one?.name);
  return one && one.name >= 0
    ? { ...one, id }
    : { heading: one?.heading, id, name: likeliestName(below, id), familyName: -1, isNameGuessed: true };
}

function byHeading(heading: TableRow, rows: readonly TableRow[]): Columns {
  const titles = heading.cells.map((cell) =>
    cell
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, ""),
  );
  const find = (...patterns: RegExp[]): number =>
    patterns
      .map((pattern) => titles.findIndex((title) => pattern.test(title) && !/\d{2}/.test(title)))
      .find((index) => index >= 0) ?? -1;
  const id = find(...ID_HEADINGS);
  const name = find(...NAME_HEADINGS);
  const [given, family] = [find(GIVEN_NAME), find(FAMILY_NAME)];
  if (name < 0) return { heading, id, name: given, familyName: family };
  // Beside "Surname" or "First name" alone, "Name" is the other half, unless its cells hold that one too.
  const lacks = (half: number): boolean => titles[name] === "name" && !mostlyHolds(rows, name, half);
  if (family >= 0 && given < 0 && lacks(family)) return { heading, id, name, familyName: family };
  if (given >= 0 && family < 0 && lacks(given)) return { heading, id, name: given, familyName: name };
  return { heading, id, name, familyName: -1 };
}

/** Whether the text of the column `part` is inside that of `whole`, in half the rows that have both or more. */
function mostlyHolds(rows: readonly TableRow[], whole: number, part: number): boolean {
  const holds = rows
    .filter(({ cells }) => cells[whole] && cells[part])
    .map(({ cells }) => cells[whole]!.toLowerCase().includes(cells[part]!.toLowerCase()));
  return 2 * holds.filter(Boolean).length >= holds.length;
}

/** Scores each column's different values. The leftmost wins a tie. */
function bestColumn(rows: readonly TableRow[], score: (values: string[], column: number) => number): number {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const scores = Array.from({ length: width }, (_, column) =>
    score([...new Set(rows.map(({ cells }) => idIn(cells[column])))], column),
  );
  const best = Math.max(0, ...scores);
  return best > 0 ? scores.indexOf(best) : -1;
}

/** A student number counts for more than a row's number, an address or a word. */
function likeliestId(rows: readonly TableRow[], nameColumn = -1): number {
  const weight = (value: string): number =>
    !userNamePattern.test(value)
      ? 0
      : /\d/.test(value) && !/^\d{1,3}$|@/.test(value)
        ? 4
        : /\d/.test(value)
          ? 2
          : 1;
  const best = bestColumn(rows, (values, column) =>
    column === nameColumn ? 0 : values.reduce((sum, value) => sum + weight(value), 0),
  );
  return Math.max(best, 0);
}

function likeliestName(rows: readonly TableRow[], idColumn: number): number {
  const students = rows.filter(({ cells }) => userNamePattern.test(idIn(cells[idColumn])));
  return bestColumn(students, (values, column) =>
    column === idColumn ? 0 : values.filter((value) => /\p{L}/u.test(value) && !value.includes("@")).length,
  );
}
