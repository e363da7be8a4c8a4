import type { ClassLab } from "@howdah/protocol/class-labs";
import type { Language } from "@howdah/protocol/diagnoses/explain";
import type { Gradebook, StudentMark } from "@howdah/protocol/marks";
import { CSV_START, textCell } from "../viewer/csv.ts";

const ENGLISH = {
  marks: "marks",
  submissions: "submissions",
  id: "Student ID",
  name: "Name",
  mark: "Mark",
  total: "Total",
  points: "Points before penalty",
  daysLate: "Days late",
  penalty: "Penalty (%)",
  submitted: "Submitted",
  receipt: "Receipt",
  status: "Status",
  comment: "Comment",
  none: "Not submitted",
  overridden: "Overridden",
  marking: "Being marked",
  unmarkable: "Needs regrading",
  stale: "Needs regrading",
};

export const SHEET_WORDS: Record<Language, typeof ENGLISH> = {
  en: ENGLISH,
  "zh-TW": {
    marks: "成績",
    submissions: "繳交",
    id: "學號",
    name: "姓名",
    mark: "成績",
    total: "總分",
    points: "扣分前得分",
    daysLate: "遲交天數",
    penalty: "扣分（%）",
    submitted: "繳交時間",
    receipt: "收據",
    status: "狀態",
    comment: "評語",
    none: "未繳交",
    overridden: "手動給分",
    marking: "評分中",
    unmarkable: "需重新評分",
    stale: "需重新評分",
  },
};

type Cell = string | number | null | undefined;

function csvOfRows(rows: readonly (readonly Cell[])[]): Buffer {
  const cellOf = (cell: Cell): string => (typeof cell === "string" ? textCell(cell) : String(cell ?? ""));
  return Buffer.from(CSV_START + rows.map((row) => `${row.map(cellOf).join(",")}\r\n`).join(""));
}

export function gradebookSheet({ labs, students }: Gradebook, language: Language): Buffer {
  const words = SHEET_WORDS[language];
  return csvOfRows([
    [words.id, words.name, ...labs.map((lab) => `${lab.title[language]} (${lab.maxPoints})`), words.total],
    ...students.map(({ name, fullName, points, total }) => [name, fullName, ...points, total]),
  ]);
}

export function labSheet(
  lab: ClassLab,
  students: readonly StudentMark[],
  language: Language,
  timeZone: string,
): Buffer {
  const words = SHEET_WORDS[language];
  // Sweden writes times as 2027-01-31 23:59:00, which spreadsheets read in any language.
  const clock = new Intl.DateTimeFormat("sv-SE", { dateStyle: "short", timeStyle: "medium", timeZone });
  const columns: [string, (student: StudentMark) => Cell][] = [
    [words.id, ({ name }) => name],
    [words.name, ({ fullName }) => fullName],
    [`${words.mark} (${lab.maxPoints})`, ({ points }) => points],
    [words.points, ({ counted }) => counted?.points],
    [words.daysLate, ({ counted }) => counted?.daysLate],
    [words.penalty, ({ counted }) => counted?.penaltyPercent],
    [`${words.submitted} (${timeZone})`, ({ counted }) => counted && clock.format(counted.submittedAtMs)],
    [words.receipt, ({ counted }) => counted?.receipt],
    [
      words.status,
      ({ isOverridden, counted, pending }) =>
        isOverridden ? words.overridden : counted ? pending && words[pending] : words.none,
    ],
    [words.comment, ({ comment }) => comment],
  ];
  return csvOfRows([
    columns.map(([heading]) => heading),
    ...students.map((student) => columns.map(([, cellOf]) => cellOf(student))),
  ]);
}
