import { rosterLimits } from "@howdah/protocol/rosters";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { rawZip } from "../../zip/testing/raw-zip.ts";
import { readRoster } from "./read-roster.ts";

const read = (bytes: string | Buffer, choices = {}) =>
  readRoster(Buffer.from(bytes), { encoding: "utf-8", ...choices });
async function students(bytes: string | Buffer, choices = {}) {
  const { rows } = await read(bytes, choices);
  return rows.filter(({ status }) => status === "new").map(({ name, fullName }) => `${name} ${fullName}`);
}
const CLEAN = "學號,姓名\n00123,學生甲\n00124,學生乙\n";
const EXPECTED = ["00123 學生甲", "00124 學生乙"];

test.each(
  Object.entries({
    clean: CLEAN,
    "a BOM and CRLF": `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`,
    "CR alone": CLEAN.replaceAll("\n", "\r"),
    semicolons: `sep=;\n${CLEAN.replaceAll(",", ";")}`,
    "tabs, as pasted": CLEAN.replaceAll(",", "\t"),
    spaces: CLEAN.replaceAll(",", "\u3000 "),
    "spaces and row numbers": "名單\n1 00123 學生甲\n2 00124 學生乙",
    "full-width digits and commas": "學號，姓名\n００１２３，學生甲\n００１２４，學生乙",
    "full-width semicolons": CLEAN.replaceAll(",", "；"),
    "enumeration commas": CLEAN.replaceAll(",", "、"),
    "numbers before enumeration commas": "1、00123 學生甲\n2、00124 學生乙",
    "spaces, and enumeration commas in a cell": "00123 學生甲 資工、電機\n00124 學生乙 資工、電機",
    "two lists side by side": "序,學號,姓名,,序,學號,姓名\n1,00123,學生甲,,2,00124,學生乙\n,,,,,,",
    "a column of like numbers": "學號,姓名,分機\n00123,學生甲,00900\n00124,學生乙,00901",
    "a comma in a later cell": "學號,姓名,Email,備註\n00123,學生甲,a@example.org,late, paid\n00124,學生乙,,",
    "curly apostrophes before the ids": "學號,姓名\n’00123,學生甲\n‘00124,學生乙",
    "a title and empty rows": `學號與姓名對照表,,\n,,\n\n${CLEAN},,\n合計,2\n`,
    "other columns first":
      "序號,系所,學　號,姓名 Name,Email\n1,資工,00123,學生甲,a@example.org\n2,資工,00124,學生乙,b@example.org",
    "no heading": "1,資工,學生甲,00123\n2,資工,學生乙,00124",
    "an unknown heading": "Matrikel;Person\n00123;學生甲\n00124;學生乙",
    "ids kept as text": `"Student ID","Full name"\n"=""00123""", 學生甲 \n'00124,"學生乙"`,
    "a repeated heading": "學號,姓名\n00123,學生甲\n學號,姓名\n00124,學生乙",
    "a name in two columns": "名字,姓氏,學號\n生甲,學,00123\n生乙,學,00124",
  }),
)("a roster with %s", async (_, text) => {
  expect(await students(text)).toEqual(EXPECTED);
});

test("names may hold commas and spaces, and a list may have ids alone", async () => {
  expect(await students("s001;A, Student\ns002;B, Student")).toEqual(["s001 A, Student", "s002 B, Student"]);
  expect(await students('s001,"A; Student"\ns002,"B; Student"')).toEqual([
    "s001 A; Student",
    "s002 B; Student",
  ]);
  expect(await students("s001 Student A\ns002 Student B")).toEqual(["s001 Student A", "s002 Student B"]);
  expect(await students("First name,Last name,Username\nStudent,A,student-a")).toEqual([
    "student-a Student A",
  ]);
  expect(await students("Student ID\ns001\ns002")).toEqual(["s001 ", "s002 "]);
  expect(await students(" \n")).toEqual([]);
});

test.each([
  ["s001 Student O’A", "Student O’A"],
  ["s001 E\u0301le\u0300ve A", "Élève A"],
  ["s001 甲\u3000生 資工", "甲 生"],
  ["s001\u3000甲\u3000生", "甲 生"],
  ['s001, "A, Student"', "A, Student"],
  ["s001 Chen, Amy", "Chen, Amy"],
  ["s001、Amy Chen", "Amy Chen"],
  ["s001,“A, Student”", "A, Student"],
  ["s001,Student “A”", "Student “A”"],
])("a name stays whole in %j", async (row, name) => {
  expect(await students(row)).toEqual([`s001 ${name}`]);
});

test.each([
  "ID,Last name,First name\ns001,Chen,Amy",
  "ID,Surname,Forename(s)\ns001,Chen,Amy",
  "ID,Name,Surname\ns001,Amy,Chen",
  "ID,Name,First name\ns001,Chen,Amy",
  "ID,Name,Surname\ns001,Amy Chen,CHEN",
  "ID,Name,Surname,First name\ns001,Amy Chen,Chen,Amy",
])("headings put a name together in %j", async (text) => {
  expect(await students(text)).toEqual(["s001 Amy Chen"]);
});

test.each([
  "s001,Chen,Amy",
  "s001,Chen,Amy\r\ns002,Chen,Bo\r\ns003,Van Dyke,Mei Ling\r\n",
  "Chen;Amy;s001;a@example.org",
  "s001\tChen\tAmy\tPhysics",
  "s001, Chen, Amy",
  "s001,陳,小明\ns002,歐陽,小華",
  "s001 陳 小明",
  "s001,Chen,Amy\ns002,Bo Lin,\ns003,Cy Wu,",
  "id,name,\ns001,Chen,Amy\ns002,Bo Lin,",
  "ID,Last,First\ns001,Chen,Amy",
])("half a name is not taken for the whole in %j", async (text) => {
  await expect(read(text)).rejects.toMatchObject({ code: "roster-name-columns" });
});

test.each([
  ["s001,Mei Ling,Chen\ns002,Chia Hao,Lin", "Mei Ling", true],
  ["s001,Amy Chen,Physics\ns002,Bo,Physics\ns003,Cy Wu,Law", "Amy Chen", true],
  ["id,name,major\ns001,Amy,Physics", "Amy", false],
  ["Course,Clouds,Spring", "Clouds", true],
  ["achen,Amy,F", "Amy", false],
  ["s001,Amy,A\ns002,Bo,B", "Amy", false],
  ["s001,Amy,a@example.org", "Amy", false],
  ["s001,王明,男", "王明", false],
  ["s001,王明,Ming", "王明", false],
  ["s001,王明,資工\ns002,學生乙,資工", "王明", false],
])("%j gives the name %j, and a warning that it may be half: %s", async (text, name, isWarned) => {
  const { rows, mayHaveHalfNames } = await read(text);
  expect([rows[0].fullName, mayHaveHalfNames]).toEqual([name, isWarned]);
});

test.each(["big5", "utf-16le"] as const)(
  "%s is not guessed, and is read once it is picked",
  async (encoding) => {
    const bytes = iconv.encode(CLEAN, encoding, { addBOM: true });
    expect(await read(bytes)).toMatchObject({ isReadable: false, rows: [] });
    expect(await students(bytes, { encoding })).toEqual(EXPECTED);
  },
);

test("each row that cannot be imported says why, by its line", async () => {
  const roster = await read(
    "id,name\n\n10901001,A\n1.09E+07,B\n10901001,C\n,D\n../x1,E\n901002,F\n10901003.0,G",
  );
  expect(roster.rows.map(({ line, status }) => `${line} ${status}`)).toEqual([
    "3 new",
    "4 rewritten",
    "5 repeated",
    "6 no-id",
    "7 no-id",
    "8 new",
    "9 rewritten",
  ]);
  expect(roster.hasShortIds).toBe(true);
  expect((await read(CLEAN)).hasShortIds).toBe(false);
});

test("the teacher's choice of columns wins", async () => {
  expect(await students("學號,姓名,帳號\n00123,學生甲,s001", { idColumn: 2, nameColumn: -1 })).toEqual([
    "s001 ",
  ]);
});

const row = (...cells: string[]) =>
  `<row>${cells.map((cell) => `<c t="str"><v>${cell}</v></c>`).join("")}</row>`;

function workbook(rows: string, firstRows = "") {
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="x/${type}" Target="${target}"/>`;
  const parts = {
    "workbook.xml": `<?xml version="1.0"?><workbook><sheets><sheet name="Old" state="hidden" r:id="b"/><sheet name="Empty" r:id="a"/><sheet name="名單" r:id="b"/></sheets></workbook>`,
    "_rels/workbook.xml.rels": `<Relationships>${link("a", "worksheet", "a.xml")}${link("b", "worksheet", "/xl/b.xml")}${link("s", "sharedStrings", "s.xml")}${link("t", "styles", "t.xml")}</Relationships>`,
    "s.xml":
      "<sst><si><t>學號</t></si><si><t>姓名</t></si><si><r><t>學生</t></r><r><t>&#30002;</t></r><rPh><t>ㄐㄧㄚˇ</t></rPh></si></sst>",
    "t.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts><cellStyleXfs><xf numFmtId="164"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>`,
    "a.xml": `<worksheet><sheetData>${firstRows}</sheetData></worksheet>`,
    "b.xml": `<x:worksheet><x:sheetData>${rows}</x:sheetData></x:worksheet>`,
  };
  return rawZip(...Object.entries(parts).map(([name, contents]) => ({ name: `xl/${name}`, contents })));
}

test("a workbook's ids are read as Excel shows them", async () => {
  const bytes = workbook(`
    <row r="2"><c r="B2" t="s"><v>0</v></c><c r="D2" t="s"><v>1</v></c></row>
    <row r="3"><c r="B3" s="1"><v>123</v></c><c r="D3" t="s"><v>2</v></c></row>
    <row r="5"><c r="B5" t="str"><f>A1</f><v>00124</v></c><c r="D5" t="inlineStr"><is><t>學生乙_x000D_</t></is></c></row>
    <row r="1048576"><c r="B1048576"><v>1.23456789012345E+17</v></c><c r="XFD1048576"><v>1</v></c></row>`);
  expect(await students(bytes)).toEqual(EXPECTED);
  expect(await read(bytes)).toMatchObject({
    sheets: ["Empty", "名單"],
    sheet: 1,
    rows: [{ line: 3 }, { line: 5 }, { line: 1048576, status: "rewritten" }],
  });
  expect(await students(bytes, { sheet: 0 })).toEqual([]);
});

test("a sheet of notes before the list is passed over, and accents are composed", async () => {
  const bytes = workbook(row("s001", "Zoe\u0308"), row("See the next sheet"));
  expect(await students(bytes)).toEqual(["s001 Zo\u00eb"]);
});

test.each([
  ["holds two lists", row("s001", "甲", "s003", "丙"), "roster-side-by-side"],
  ["has too many rows", row("s001").repeat(rosterLimits.rows + 1), "roster-too-large"],
  ["unpacks to too much", " ".repeat(rosterLimits.textBytes), "roster-too-large"],
])("a sheet that %s is refused, and leaves the others to pick", async (_, rows, code) => {
  const bytes = workbook(row("s009", "Amy"), rows);
  const refused = { sheets: ["Empty", "名單"], sheet: 0, refusal: { code }, rows: [] };
  expect(await read(bytes)).toMatchObject(refused);
  expect(await read(bytes, { sheet: 0 })).toMatchObject(refused);
  expect(await students(bytes, { sheet: 1 })).toEqual(["s009 Amy"]);
});

test.each([
  ["an .xls file", Buffer.from("d0cf11e0a1b11ae1", "hex"), "roster-format"],
  ["a web page", "<html><table>", "roster-format"],
  ["another zip", rawZip({ name: "a.txt" }), "roster-format"],
  ["half a workbook", workbook("").subarray(0, 300), "roster-damaged"],
  ["an open quote", 's001,"A\ns002,B', "roster-open-quote"],
  ["a comma in a name", "id,name\ns001,Chen,Amy", "roster-split-name"],
  ["a comma in a name before the id", "name,id\nChen, Amy,s001", "roster-split-name"],
  ["a comma in a name before an empty cell", "id,name,note\ns001,Chen, Amy", "roster-split-name"],
  ["a comma in every name", "s001,Chen, Amy\ns002,Lin, Bo", "roster-split-name"],
  ["a comma in one name", "s001, Bo Lin\ns002, Chen, Amy", "roster-split-name"],
  ["two lists without headings", "s001,甲,s003,丙\ns002,乙", "roster-side-by-side"],
  ["ids in a row", "s001、s002、s003", "roster-side-by-side"],
  ["too many rows", "s001,A\n".repeat(rosterLimits.rows + 1), "roster-too-large"],
])("%s is refused with its cause", async (_, bytes, code) => {
  await expect(read(bytes)).rejects.toMatchObject({ code });
});
