import type { IMarker, Terminal } from "@xterm/xterm";
import type { Line } from "./line-editor.ts";

const CSI = "\x1b[";
const CONTROL_PICTURES = 0x2400;
const STYLES = { prompt: `${CSI}1;34m`, muted: `${CSI}90m`, error: `${CSI}31m`, plain: "" } as const;

type Style = keyof typeof STYLES;

/** A file or a name must not steer the terminal, so its control characters are shown as signs. */
function styled(text: string, style: Style): string {
  const harmless = text.replace(/[^\P{Cc}\t\n\r]/gu, (control) =>
    control < " " ? String.fromCharCode(CONTROL_PICTURES + control.charCodeAt(0)) : "\ufffd",
  );
  return `${STYLES[style]}${harmless}${CSI}0m`;
}

/**
 * Output, and under it the line being edited. The place of the cursor is always asked of xterm and
 * never worked out here, so wide characters and wrapped lines need no care.
 */
export class Screen {
  private queue = Promise.resolve();
  /** The first row of the line being edited. */
  private start: IMarker | undefined;
  private lastEdit: object | undefined;

  constructor(private readonly terminal: Terminal) {}

  /** Resolves when the text has been drawn. */
  print(text: string): Promise<void> {
    return this.enqueue(() => this.write(styled(text, "plain")));
  }

  /** Prints on rows of its own. */
  say(text: string, style: Style): void {
    void this.enqueue(async () => {
      await this.startRow();
      await this.write(`${styled(text, style)}\n`);
    });
  }

  clear(): void {
    void this.enqueue(async () => {
      this.leaveLine();
      await this.write(`${CSI}H${CSI}2J${CSI}3J`);
    });
  }

  edit(prompt: string, { before, after }: Line): void {
    const edit = {};
    this.lastEdit = edit;
    void this.enqueue(async () => {
      if (this.lastEdit !== edit) return;
      const head = styled(prompt, "prompt") + styled(before, "plain");
      // The space makes a line that fills its last row wrap, so that the cursor has a place to be.
      await this.rewrite(`${CSI}J${head}${styled(after, "plain")} `);
      await this.rewrite(head);
      if (this.terminal.buffer.active.cursorX >= this.terminal.cols) await this.write(`${CSI}E`);
    });
  }

  /** Leaves the edited line on the screen as `text`. */
  finish(prompt: string, text: string): void {
    this.lastEdit = undefined;
    void this.enqueue(async () => {
      await this.rewrite(`${CSI}J${styled(prompt, "prompt")}${styled(text, "plain")}`);
      this.leaveLine();
    });
  }

  /** Writes from the start of the edited line. */
  private async rewrite(data: string): Promise<void> {
    if (!this.start) await this.startRow();
    const { baseY, cursorY } = this.terminal.buffer.active;
    // A line that is taller than the screen starts again from the top row.
    const rows = this.start ? Math.min(baseY + cursorY - this.start.line, cursorY) : 0;
    this.leaveLine();
    this.terminal.write(rows > 0 ? `${CSI}${rows}F` : "\r", () => {
      this.start = this.terminal.registerMarker();
    });
    await this.write(data);
  }

  private leaveLine(): void {
    this.start?.dispose();
    this.start = undefined;
  }

  private async startRow(): Promise<void> {
    if (this.terminal.buffer.active.cursorX > 0) await this.write("\n");
  }

  private write(data: string): Promise<void> {
    return new Promise((resolve) => this.terminal.write(data, resolve));
  }

  private enqueue(step: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(step);
    return this.queue;
  }
}
