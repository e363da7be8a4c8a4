import { create } from "zustand";
import { persist } from "zustand/middleware";
import { isVisit } from "../../api/visit.ts";

const MAX_LINES = 200;

const useStoredLines = create(
  persist((): Record<string, string[]> => ({}), { name: "howdah.terminal-history" }),
);

/** Leaves no line for whoever sits here next. */
export function forgetHistory(): void {
  useStoredLines.setState({}, true);
}

/** The lines that a user has entered in this browser, and a place among them. */
export class History {
  /** 0 is the line being typed, 1 the last one entered. */
  private stepsBack = 0;
  private draft = "";
  private readonly key: string;

  constructor(userId: number) {
    // A visit has the student's id, and what staff enter is not the student's to recall.
    this.key = isVisit() ? `visit.${userId}` : String(userId);
  }

  add(line: string): void {
    const lines = this.lines();
    if (line.trim() !== "" && line !== lines.at(-1))
      useStoredLines.setState({ [this.key]: [...lines, line].slice(-MAX_LINES) });
  }

  rewind(): void {
    this.stepsBack = 0;
  }

  /** The line that is `steps` older than `shown`, as far as there is one. */
  recall(steps: 1 | -1, shown: string): string {
    if (this.stepsBack === 0) this.draft = shown;
    const lines = this.lines();
    this.stepsBack = Math.min(Math.max(this.stepsBack + steps, 0), lines.length);
    return this.stepsBack === 0 ? this.draft : lines.at(-this.stepsBack)!;
  }

  private lines(): string[] {
    return useStoredLines.getState()[this.key] ?? [];
  }
}
