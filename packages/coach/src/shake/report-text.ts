import { problemText } from "@howdah/jobs/console-text";
import { diagnosisText } from "@howdah/jobs/diagnosis-text";
import type { Finding, Trial } from "@howdah/protocol/coach";
import type { Language } from "@howdah/protocol/diagnoses/explain";
import { shakeWords } from "@howdah/protocol/diagnoses/shake-words";
import type { FinalReport } from "./shake.ts";

export function trialText(trial: Trial, language: Language): string {
  const words = shakeWords[language];
  return `${words.trials[trial.id](trial)}: ${words.outcomes[trial.outcome]}\n`;
}

/** All of a report but its trials, with the verdict last. */
export function reportText({ verdict, findings, advice, failure }: FinalReport, language: Language): string {
  const words = shakeWords[language];
  return [
    ...(failure
      ? [failure.printed, ...failure.problems.map((problem) => problemText(problem, language))]
      : []),
    ...(failure?.problems.length === 0 ? [`${words.exitCode(failure.exitCode)}\n`] : []),
    ...findings.map((finding) => `\n${diagnosisText(finding.advice, language, evidence(finding, language))}`),
    ...advice.map((each) => `\n${diagnosisText(each, language)}`),
    `\n${words.verdicts[verdict]}\n`,
  ].join("");
}

function evidence({ trial, difference, changedKeys, problem }: Finding, language: Language): string[] {
  const words = shakeWords[language];
  const change = words.trials[trial.id](trial);
  if (!difference)
    return [`${change}: ${problem ? `${problem.errorName}: ${problem.message}` : words.runFailed}`];
  // Quoted, so that tabs and trailing spaces can be seen.
  const shown = (lines: string[]): string =>
    lines.map((line) => JSON.stringify(line)).join(" ") || words.noLine;
  return [
    words.key(JSON.stringify(difference.key), changedKeys),
    `  ${words.trials.first(trial)}: ${shown(difference.left)}`,
    `  ${change}: ${shown(difference.right)}`,
  ];
}
