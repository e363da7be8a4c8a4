import { appendFileSync } from "node:fs";

const LINES_PER_WRITE = 50_000;

export function writeLines(file: string, count: number, lineAt: (index: number) => string): void {
  for (let start = 0; start < count; start += LINES_PER_WRITE) {
    const length = Math.min(LINES_PER_WRITE, count - start);
    appendFileSync(file, Array.from({ length }, (_, index) => `${lineAt(start + index)}\n`).join(""));
  }
}
