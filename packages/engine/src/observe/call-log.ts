import { preview } from "@howdah/hadoop/writables/misfit";
import type { KnownWritable } from "@howdah/hadoop/writables/writable";
import { asWritten } from "../bytes/utf8.ts";
import type { TracedCall, TracedWrite, TraceProbe } from "./trace-report.ts";

export const MAX_TEXT_CHARS = 300;

export function cut(text: string): string {
  return text.length > MAX_TEXT_CHARS ? `${text.slice(0, MAX_TEXT_CHARS - 1).toWellFormed()}…` : text;
}

/** As it would be printed in a part file. */
export function show(type: KnownWritable, value: unknown): string {
  return value === null ? "" : cut(asWritten(type.format(value)));
}

/** For an input record, whose type only its reader knows. */
export function showInput(value: unknown): string {
  return cut(typeof value === "string" ? value : preview(value));
}

/** The calls that a trace keeps. */
export class KeptCalls {
  readonly calls: TracedCall[] = [];
  private size = 0;

  constructor(readonly limits: Pick<TraceProbe, "room" | "writesPerCall">) {}

  get isFull(): boolean {
    return this.size >= this.limits.room;
  }

  /** False if there is no room for one more thing. */
  take(): boolean {
    return this.size++ < this.limits.room;
  }
}

type Heading = Pick<TracedCall, "input" | "key">;

/** Follows one stage from call to call. A call costs next to nothing until something of it is kept. */
export class CallLog {
  method: TracedCall["method"] = "setup";
  /** Whether the call's writes are kept for its own sake. */
  isWhole = false;
  private number = -1;
  private writeCount = 0;
  private call: TracedCall | undefined;

  constructor(
    private readonly stage: TracedCall["stage"],
    private readonly kept: KeptCalls,
    private readonly heading: () => Heading,
  ) {}

  start(method: TracedCall["method"], isWhole: boolean): void {
    this.number++;
    this.method = method;
    this.isWhole = isWhole;
    this.writeCount = 0;
    this.call = undefined;
    if (isWhole && method === "call" && !this.kept.isFull) this.keep();
  }

  /** The current call, if it has been kept. */
  get current(): TracedCall | undefined {
    return this.call;
  }

  /** Counts a write. True if it is to be kept as a part of its call. */
  countWrite(): boolean {
    this.writeCount++;
    if (this.call) this.call.writeCount = this.writeCount;
    return this.isWhole && this.writeCount <= this.kept.limits.writesPerCall;
  }

  addWrite(write: TracedWrite): TracedCall {
    const call = this.keep();
    call.writes.push(write);
    return call;
  }

  keep(): TracedCall {
    if (!this.call) {
      const { stage, method, number, writeCount } = this;
      const heading = method === "call" ? this.heading() : {};
      this.call = {
        stage,
        method,
        number,
        ...heading,
        values: [],
        unwatchedKeyIds: [],
        valueCount: 0,
        readCount: 0,
        writes: [],
        writeCount,
      };
      this.kept.take();
      this.kept.calls.push(this.call);
    }
    return this.call;
  }
}
