import { attemptLabel, consoleTextOf, type Reported } from "@howdah/protocol/console-lines";
import type { Language } from "@howdah/protocol/diagnoses/explain";
import type { Problem } from "@howdah/protocol/problem";
import type { RunEvent } from "@howdah/protocol/run-event";
import { diagnosisText, placeText } from "./diagnosis-text.ts";

export interface PrintedText {
  readonly stream: "stdout" | "stderr";
  readonly text: string;
}

/**
 * Turns one run's events, given in order, into what a terminal prints. Only what `main` wrote to
 * its standard output goes to stdout, so that it can be piped.
 */
export function consolePrinter(language: Language = "en"): (event: RunEvent) => PrintedText | undefined {
  let reported: Reported = {};
  return (event) => {
    if (event.type === "problem") return { stream: "stderr", text: problemText(event.problem, language) };
    if (event.type === "advice") return { stream: "stderr", text: diagnosisText(event.advice, language) };
    if (event.type === "queued") {
      return { stream: "stderr", text: `Waiting in the queue at position ${event.position}\n` };
    }
    const [next, shown] = consoleTextOf(reported, event);
    reported = next;
    if (shown === undefined) return undefined;
    if (shown.attemptId !== undefined)
      return { stream: "stderr", text: labelled(shown.attemptId, shown.text) };
    return { stream: shown.source === "stdout" ? "stdout" : "stderr", text: shown.text };
  };
}

function labelled(attemptId: string, lines: string): string {
  const label = `[${attemptLabel(attemptId)}] `;
  return lines.replace(/[^\n]*\n/g, (line) => label + line);
}

export function problemText(problem: Problem, language: Language): string {
  const { id, details, cause, errorName, message, stack, attemptId, input, key } = problem;
  const lines = [`${errorName}: ${message}`];
  for (const { functionName, ...frame } of stack) {
    const place = placeText(frame);
    lines.push(`\tat ${functionName === undefined ? place : `${functionName} (${place})`}`);
  }
  if (attemptId !== undefined) lines.push(`\ttask: ${attemptId}`);
  // Quoted, so that tabs, trailing spaces and control characters can be seen.
  if (input !== undefined) {
    lines.push(`\tinput: ${input.path}, offset ${input.offset}`, `\trecord: ${JSON.stringify(input.record)}`);
  }
  if (key !== undefined) lines.push(`\tkey: ${JSON.stringify(key)}`);
  // The message of these says all that their own words would.
  const isPlain = id === "compile-error" || id === "program-error";
  const diagnosis = cause ?? (isPlain ? undefined : { id, details });
  return `${lines.join("\n")}\n${diagnosis ? diagnosisText(diagnosis, language) : ""}`;
}
