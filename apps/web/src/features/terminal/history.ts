import { create } from "zustand";
import { persist } from "zustand/middleware";

const MAX_LINES = 200;

const useStoredLines = create(
  persist((): Record<string, string[]> => ({}), { name: "howdah.terminal-history" }),
);

/** The lines that a user has entered in this browser, and a place among them. */
export class History {
  /** 0 is the line being typed, 1 the last one entered. */
  private stepsBack = 0;
  private draft = "";

  constructor(private readonly userId: number) {}

  add(line: string): void {
    const lines = this.lines();
    if (line.trim() !== "" && line !== lines.at(-1))
      useStoredLines.setState({ [this.userId]: [...lines, line].slice(-MAX_LINES) });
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
    return useStoredLines.getState()[this.userId] ?? [];
  }
}
