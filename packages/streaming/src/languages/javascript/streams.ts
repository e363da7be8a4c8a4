import { Emitter } from "./emitter.ts";
import { ScriptPromise } from "./jobs.ts";

/** Taken before the sandbox removes it from the globals. */
const { TextDecoder } = globalThis;

/** The values of an event, for `for await`. */
function valuesOf(emitter: Emitter, event: string, endEvent: string): AsyncIterableIterator<string> {
  const values: string[] = [];
  let hasEnded = false;
  let wake: (() => void) | undefined;
  emitter.on(event, (value) => {
    values.push(value);
    wake?.();
  });
  emitter.on(endEvent, () => {
    hasEnded = true;
    wake?.();
  });
  const take = (): IteratorResult<string> => {
    wake = undefined;
    return values.length > 0 ? { done: false, value: values.shift()! } : { done: true, value: undefined };
  };
  return {
    next: () =>
      new ScriptPromise((resolve) => {
        wake = () => resolve(take());
        if (values.length > 0 || hasEnded) wake();
      }),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

/** Something that has events to give, one at a time. */
export interface EventSource {
  /** False if there was nothing to do. */
  step(): boolean;
}

/** `process.stdin`, or a file that is being read. Its chunks are always text. */
export class ReadStream extends Emitter implements EventSource {
  readonly fd = 0;
  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  private isFlowing = false;
  private hasEnded = false;
  private chunk: string | null = null;

  constructor(private readonly nextBytes: () => Uint8Array) {
    super();
  }

  setEncoding(): this {
    return this;
  }

  resume(): this {
    this.isFlowing = true;
    return this;
  }

  pipe(destination: { write(text: string): unknown }): unknown {
    this.on("data", (text) => destination.write(text));
    return destination;
  }

  read(): string | null {
    const { chunk } = this;
    this.chunk = null;
    return chunk;
  }

  [Symbol.asyncIterator](): AsyncIterableIterator<string> {
    return valuesOf(this, "data", "end");
  }

  step(): boolean {
    const isHeard = this.isFlowing || this.listenerCount("data") + this.listenerCount("readable") > 0;
    if (this.hasEnded || !isHeard) return false;
    const bytes = this.nextBytes();
    this.hasEnded = bytes.length === 0;
    this.chunk = this.decoder.decode(bytes, { stream: !this.hasEnded }) || null;
    if (this.chunk !== null) for (const event of ["data", "readable"]) this.emit(event, this.chunk);
    if (this.hasEnded) for (const event of ["end", "close"]) this.emit(event);
    return true;
  }
}

/** What `readline.createInterface` gives. */
export class LineInterface extends Emitter implements EventSource {
  private text = "";
  private position = 0;
  /** No line ends before here. */
  private searched = 0;
  private hasInputEnded = false;
  private isClosed = false;

  private readonly add = (text: string): void => {
    this.text = this.unread + text;
    this.searched -= this.position;
    this.position = 0;
  };

  constructor(readonly input: ReadStream) {
    super();
    input.on("data", this.add).on("end", () => (this.hasInputEnded = true));
  }

  get unread(): string {
    return this.text.slice(this.position);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.input.off("data", this.add);
    this.emit("close");
  }

  [Symbol.asyncIterator](): AsyncIterableIterator<string> {
    return valuesOf(this, "line", "close");
  }

  step(): boolean {
    if (this.isClosed) return false;
    const { text, position } = this;
    const feed = text.indexOf("\n", this.searched);
    this.searched = feed < 0 ? text.length : feed + 1;
    if (feed < 0 && !this.hasInputEnded) return false;
    this.position = this.searched;
    if (position === text.length) this.close();
    else this.emit("line", text.slice(position, feed < 0 ? undefined : feed).replace(/\r$/, ""));
    return true;
  }
}
