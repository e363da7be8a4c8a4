import { attemptLabel, consoleTextOf, type Reported } from "@howdah/protocol/console-lines";
import type { Problem } from "@howdah/protocol/problem";
import type { RunEvent } from "@howdah/protocol/run-event";

export interface PrintedText {
  readonly stream: "stdout" | "stderr";
  readonly text: string;
}

/**
 * Turns one run's events, given in order, into what a terminal prints. Only what `main` wrote to
 * its standard output goes to stdout, so that it can be piped.
 */
export function consolePrinter(): (event: RunEvent) => PrintedText | undefined {
  let reported: Reported = {};
  return (event) => {
    if (event.type === "problem") return { stream: "stderr", text: problemText(event.problem) };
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

function problemText({ errorName, message, stack, attemptId, input, key }: Problem): string {
  const lines = [`${errorName}: ${message}`];
  for (const { file, line, column, functionName } of stack) {
    const place = `${file}:${line}:${column}`;
    lines.push(`\tat ${functionName === undefined ? place : `${functionName} (${place})`}`);
  }
  if (attemptId !== undefined) lines.push(`\ttask: ${attemptId}`);
  // Quoted, so that tabs, trailing spaces and control characters can be seen.
  if (input !== undefined) {
    lines.push(`\tinput: ${input.path}, offset ${input.offset}`, `\trecord: ${JSON.stringify(input.record)}`);
  }
  if (key !== undefined) lines.push(`\tkey: ${JSON.stringify(key)}`);
  return `${lines.join("\n")}\n`;
}
