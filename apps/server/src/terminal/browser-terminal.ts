import { TextDecoder } from "node:util";
import type { ByteOutput } from "@howdah/hdfs/fs-shell/output";
import { type TerminalEvent, type TerminalInput, terminalLimits } from "@howdah/protocol/terminal";
import type { Streams } from "@howdah/shell";

const PIECE_BYTES = 8 * 1024;

/** The reason of a signal that Ctrl-C aborted, and not a closed tab or a lost connection. */
export class Interruption extends Error {}

/** A browser's screen and keyboard, as the streams of one command line. */
export class BrowserTerminal implements Streams {
  readonly signal: AbortSignal;
  readonly stdin = { [Symbol.asyncIterator]: () => this.typedLines() };
  private readonly decoders = [new TextDecoder(), new TextDecoder()] as const;
  readonly stdout = this.output(this.decoders[0]);
  readonly stderr = this.output(this.decoders[1]);
  private readonly ending = new AbortController();
  private unshownCharacters = 0;
  private typed: string | undefined;
  private readonly waiters: (() => void)[] = [];

  constructor(
    private readonly send: (event: TerminalEvent) => Promise<void>,
    subscription: AbortSignal,
  ) {
    this.signal = this.ending.signal;
    subscription.addEventListener("abort", () => this.ending.abort());
    this.signal.addEventListener("abort", () => this.wake());
  }

  receive(input: TerminalInput): void {
    if (input.type === "interrupt") this.ending.abort(new Interruption());
    else if (input.type === "typed") this.typed = input.text;
    else this.unshownCharacters -= input.characters;
    this.wake();
  }

  /** Shows a character that the output's end cut in two. */
  async flush(): Promise<void> {
    for (const decoder of this.decoders) await this.show(decoder.decode());
  }

  private output(decoder: TextDecoder): ByteOutput {
    return async (bytes) => {
      for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
        await this.until(() => this.unshownCharacters < terminalLimits.unshownCharacters);
        await this.show(decoder.decode(bytes.subarray(start, start + PIECE_BYTES), { stream: true }));
      }
    };
  }

  private async show(text: string): Promise<void> {
    this.unshownCharacters += text.length;
    if (text !== "") await this.send({ type: "output", text });
  }

  private async *typedLines(): AsyncGenerator<Uint8Array> {
    for (;;) {
      this.typed = undefined;
      await this.send({ type: "reading" });
      await this.until(() => this.typed !== undefined);
      if (!this.typed) return;
      yield Buffer.from(this.typed);
    }
  }

  /** Throws if it would have to wait after the line has been ended. */
  private async until(isReady: () => boolean): Promise<void> {
    while (!isReady()) {
      this.signal.throwIfAborted();
      await new Promise<void>((resolve) => this.waiters.push(resolve));
    }
  }

  private wake(): void {
    for (const resolve of this.waiters.splice(0)) resolve();
  }
}
