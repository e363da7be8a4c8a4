import { errorCode } from "@howdah/storage/errors";

/** Takes bytes that will not change afterwards. Rejects with the code `EPIPE` once nobody reads them. */
export type ByteOutput = (bytes: Uint8Array) => Promise<void>;

export class OutputClosedError extends Error {
  readonly code = "EPIPE";
}

export function isOutputClosed(error: unknown): boolean {
  return errorCode(error) === "EPIPE";
}

const FLUSH_CHARACTERS = 32 * 1024;

/** Gathers lines for both outputs, and keeps them in their order. */
export class Printer {
  private waiting: { output: ByteOutput; text: string }[] = [];
  private waitingCharacters = 0;
  private flushing: Promise<void> = Promise.resolve();

  add(output: ByteOutput, text: string): void {
    const last = this.waiting.at(-1);
    if (last?.output === output) last.text += text;
    else this.waiting.push({ output, text });
    this.waitingCharacters += text.length;
  }

  get isFull(): boolean {
    return this.waitingCharacters >= FLUSH_CHARACTERS;
  }

  /** A command goes on with its work when nobody reads its messages, as in `-rm … | head -1`. */
  flush(): Promise<void> {
    const parts = this.waiting.splice(0);
    this.waitingCharacters = 0;
    const done = this.flushing.then(async () => {
      for (const { output, text } of parts) {
        await output(Buffer.from(text)).catch((error) => {
          if (!isOutputClosed(error)) throw error;
        });
      }
    });
    this.flushing = done.catch(() => {});
    return done;
  }
}
