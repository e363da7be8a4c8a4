import { RosterPreview } from "@howdah/protocol/rosters";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ApiError } from "../../http/api-error.ts";
import { rawZip } from "../../zip/testing/raw-zip.ts";
import { readRoster } from "./read-roster.ts";

const seeded = { seed: 20270101, numRuns: 300 };
const read = (bytes: string | Buffer) => readRoster(Buffer.from(bytes), { encoding: "utf-8" });

async function expectPreviewOrRefusal(bytes: string | Buffer) {
  try {
    RosterPreview.parse(await read(bytes));
  } catch (error) {
    if (!(error instanceof ApiError && error.code.startsWith("roster-"))) throw error;
  }
}

function workbook(rows: string, strings = "<si><t>s001</t></si>") {
  const parts = {
    "workbook.xml": '<workbook><sheets><sheet name="a" r:id="a"/></sheets></workbook>',
    "_rels/workbook.xml.rels":
      '<r><Relationship Id="a" Target="a.xml"/><Relationship Type="x/sharedStrings" Target="s.xml"/></r>',
    "s.xml": `<sst>${strings}</sst>`,
    "a.xml": `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  };
  return rawZip(...Object.entries(parts).map(([name, contents]) => ({ name: `xl/${name}`, contents })));
}

test("a list gives the same students however it was saved", async () => {
  const anyStudent = fc.record({
    name: fc.stringMatching(/^[bs0]\d{5}$/),
    fullName: fc.constantFrom(
      "學生甲",
      "學生𠀀",
      "Student A",
      "B, Student",
      "C; Student",
      'D "Dee" Student',
      "O'E",
    ),
  });
  const anyWay = fc.record({
    separator: fc.constantFrom(",", ";", "\t"),
    lineEnd: fc.constantFrom("\n", "\r\n", "\r", "\r\n\r\n"),
    start: fc.constantFrom("", "\ufeff"),
    title: fc.constantFrom([], [["Cloud computing 2027", ""]], [["修課名單"], [""]]),
    heading: fc.constantFrom(["學號", "姓名"], ["Student ID", "Name"]),
    isNameFirst: fc.boolean(),
    quotesAll: fc.boolean(),
  });
  const anyClass = fc.uniqueArray(anyStudent, { selector: ({ name }) => name, minLength: 1 });
  await fc.assert(
    fc.asyncProperty(anyClass, anyWay, async (students, way) => {
      const quote = (cell: string) =>
        way.quotesAll || cell.includes(way.separator) || cell.includes('"')
          ? `"${cell.replaceAll('"', '""')}"`
          : cell;
      const table = [way.heading, ...students.map(({ name, fullName }) => [name, fullName])];
      const rows = [...way.title, ...table.map((row) => (way.isNameFirst ? row.toReversed() : row))];
      const text = way.start + rows.map((row) => row.map(quote).join(way.separator)).join(way.lineEnd);
      expect((await read(text)).rows, text).toMatchObject(
        students.map((each) => ({ ...each, status: "new" })),
      );
    }),
    seeded,
  );
});

test("any text gives a preview or a refusal", async () => {
  const pieces = [
    ...",;\t|，\" \n\r='<\0\ufeff😀",
    "學號",
    "姓名",
    "id",
    "姓",
    "s001",
    "1.0E+5",
    "A".repeat(99),
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40, size: "max" }),
      expectPreviewOrRefusal,
    ),
    seeded,
  );
});

test("any workbook gives a preview or a refusal", async () => {
  const anyValue = fc.constantFrom(
    "",
    "0",
    "-1",
    "1e400",
    "9".repeat(20),
    "A1",
    "ZZZZ9",
    "length",
    "__proto__",
    "<v>",
    "&#0;",
  );
  const anyCell = fc
    .tuple(anyValue, fc.constantFrom("s", "n", "str", "inlineStr"), anyValue, anyValue)
    .map(([place, type, style, value]) => `<c r="${place}" t="${type}" s="${style}"><v>${value}</v></c>`);
  const anyRow = fc
    .tuple(anyValue, fc.array(anyCell))
    .map(([line, cells]) => `<row r="${line}">${cells.join("")}</row>`);
  const anyDamage = fc.option(fc.tuple(fc.nat(), fc.nat(255)), { freq: 2 });
  await fc.assert(
    fc.asyncProperty(fc.array(anyRow), anyDamage, (rows, damage) => {
      const bytes = workbook(rows.join(""));
      if (damage) bytes[damage[0] % bytes.length] = damage[1];
      return expectPreviewOrRefusal(bytes);
    }),
    seeded,
  );
});

test("a small file cannot ask for endless work", async () => {
  await expect(read(workbook("<a>".repeat(600_000)))).rejects.toMatchObject({ code: "roster-damaged" });
  const repeating = `<row>${'<c t="s"><v>0</v></c>'.repeat(50)}</row>`.repeat(100);
  await expectPreviewOrRefusal(workbook(repeating, `<si><t>${"a ".repeat(900_000)}</t></si>`));
  expect((await read(`s001,A${"\u0301\u0323".repeat(400_000)}`)).rows).toMatchObject([{ name: "s001" }]);
});
