import type { ConsoleText } from "@howdah/protocol/console-lines";

export interface LogLine {
  readonly source: ConsoleText["source"];
  readonly text: string;
  readonly attemptId?: string;
  /** The indented lines that follow a report line. Left open, counters would push the program's own output out of sight. */
  readonly folded?: string;
}

/** The first and the latest lines of some output, so that a flood costs no more than a page does. */
export interface Log {
  readonly lines: readonly LogLine[];
  /** How many lines are missing after the first `HEAD_LINES`. */
  readonly omitted: number;
}

export const HEAD_LINES = 1000;
export const MAX_LINES = 10_000;
export const MAX_LINE_LENGTH = 2000;

export const emptyLog: Log = { lines: [], omitted: 0 };

export function appendToLog(log: Log, texts: readonly ConsoleText[]): Log {
  if (texts.length === 0) return log;
  const lines = [...log.lines];
  for (const { source, text, attemptId } of texts) {
    if (source === "report") {
      for (const [, line = "", folded] of text.matchAll(/([^\n]*)\n((?:\t[^\n]*\n)+)?/g))
        lines.push({ source, text: line, folded });
      continue;
    }
    for (const line of text.slice(0, -1).split("\n")) {
      const shown = line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line;
      lines.push({ source, text: shown, attemptId });
    }
  }
  const excess = Math.max(0, lines.length - MAX_LINES);
  lines.splice(HEAD_LINES, excess);
  return { lines, omitted: log.omitted + excess };
}
