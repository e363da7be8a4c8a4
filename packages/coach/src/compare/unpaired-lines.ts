import { LineCutter } from "./line-cutter.ts";

export interface SideText {
  readonly side: 0 | 1;
  readonly chunks: AsyncIterator<Uint8Array>;
}

/** A text's lines, one at a time. Only `fill` waits, since a promise for each line would cost more than a sort. */
class Cursor {
  lines: string[] = [];
  position = 0;
  private readonly cutter = new LineCutter();

  constructor(readonly text: SideText) {}

  /** False at the text's end. */
  async fill(): Promise<boolean> {
    this.position = 0;
    for (;;) {
      const { done, value } = await this.text.chunks.next();
      this.lines = done ? this.cutter.end() : this.cutter.cut(value);
      if (done || this.lines.length > 0) return this.lines.length > 0;
    }
  }
}

/**
 * Reads the texts side by side, drops equal lines that both sides reach at the same time, and gives the rest.
 * Part files are sorted alike however many there are, so of two equal results nothing is left to sort.
 */
export async function findUnpairedLines(
  texts: readonly SideText[],
  onUnpaired: (side: 0 | 1, line: string) => void,
): Promise<void> {
  const ready = texts.map((text) => new Cursor(text));
  const waiting: { cursor: Cursor; line: string }[] = [];
  while (ready.length > 0) {
    const cursor = ready.pop()!;
    if (cursor.position < cursor.lines.length || (await cursor.fill())) {
      const line = cursor.lines[cursor.position++]!;
      const { side } = cursor.text;
      const partner = waiting.findIndex((other) => other.cursor.text.side !== side && other.line === line);
      if (partner < 0) waiting.push({ cursor, line });
      else ready.push(cursor, waiting.splice(partner, 1)[0]!.cursor);
    }
    if (ready.length > 0) continue;
    for (const stuck of waiting.splice(0)) {
      onUnpaired(stuck.cursor.text.side, stuck.line);
      ready.push(stuck.cursor);
    }
  }
}
