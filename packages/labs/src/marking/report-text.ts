import { problemText } from "@howdah/jobs/console-text";
import { diagnosisText } from "@howdah/jobs/diagnosis-text";
import type { KeyDifference } from "@howdah/protocol/comparison";
import type { Language } from "@howdah/protocol/diagnoses/explain";
import { faultText, markingWords, placeOfRow } from "@howdah/protocol/diagnoses/marking-words";
import type { InputResult } from "@howdah/protocol/marking";

type Findings = Pick<InputResult, "faults" | "problems" | "printed" | "findings" | "advice">;

/** One input's result, as a terminal shows it. */
export function inputText(label: string, result: InputResult, language: Language): string {
  const words = markingWords[language];
  const { passed, points, shuffleBytes } = result;
  const facts = [
    words.points(passed ? points : 0, points),
    ...(shuffleBytes > 0 ? [words.shuffle(shuffleBytes)] : []),
  ];
  const details = passed ? "" : faultsText(result, language).replace(/^(?=.)/gm, "  ");
  return `${passed ? words.passed : words.failed}  ${label} (${facts.join("; ")})\n${details}`;
}

export function faultsText(
  { faults, problems, printed, findings, advice }: Findings,
  language: Language,
): string {
  const text = [
    ...faults.flatMap((fault) => [
      `${faultText(fault, language)}\n`,
      ...(fault.rows ?? []).map((row) => rowText(row, language)),
    ]),
    printed,
    ...problems.map((problem) => problemText(problem, language)),
    ...[...findings.map((finding) => finding.advice), ...advice].map((each) => diagnosisText(each, language)),
  ].join("");
  // Someone else's program wrote much of this, and must not steer the terminal of whoever marks it.
  return text.replace(/[^\P{Cc}\n\t]/gu, " ");
}

function rowText(row: KeyDifference, language: Language): string {
  const words = markingWords[language];
  const prefix = placeOfRow(row, language).replace(/.+/, "$&: ");
  // Quoted, so that tabs and trailing spaces can be seen.
  const lines = (label: string, rows: string[]): string[] =>
    rows.map((text) => `  ${prefix}${label}: ${JSON.stringify(text)}\n`);
  return [...lines(words.expected, row.left), ...lines(words.yours, row.right)].join("");
}
