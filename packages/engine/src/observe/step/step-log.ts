import { cut } from "../call-log.ts";
import type { Pair } from "../trace-report.ts";
import { CallStack } from "./call-stack.ts";
import { describeValue, describeVariables } from "./describe-value.ts";

const MAX_CALLERS = 5;
const MAX_VARIABLES = 100;
/** Large values end a recording early, so that its size and its time stay small. */
const MAX_CHARS = 1_000_000;
const MAX_RECORDING_MS = 3000;

const { now } = Date;

export interface LoggedStep {
  readonly site: number;
  readonly depth: number;
  readonly callers: number[];
  readonly variables: number[];
  readonly result: string | undefined;
  readonly writeCount: number;
}

/** Follows all the steps of one call, and keeps a stretch of them. */
export class StepLog {
  readonly steps: LoggedStep[] = [];
  /** Each name with each of its values once, since few of them change from step to step. */
  readonly variables: { name: string; text: string }[] = [];
  readonly writes: Pair[] = [];
  earlierWrites = 0;
  readonly stack = new CallStack();

  private readonly positions = new Map<string, number>();
  private stepCount = 0;
  private writeCount = 0;
  private chars = 0;
  private recordingMs = 0;

  constructor(
    private readonly from: number,
    private readonly maxSteps: number,
  ) {}

  get isFull(): boolean {
    return (
      this.steps.length >= this.maxSteps || this.chars > MAX_CHARS || this.recordingMs > MAX_RECORDING_MS
    );
  }

  add(result: unknown): void {
    if (this.stepCount++ >= this.from) this.keep(result);
  }

  /** One more step, at the statement that threw. */
  addFailure(): void {
    if (this.stack.frames.length > 0) this.keep(undefined);
  }

  addWrite(describe: () => Pair): void {
    this.writeCount++;
    if (this.from > 0 && this.steps.length === 0) this.earlierWrites++;
    else if (this.writes.length < this.maxSteps) this.writes.push(describe());
  }

  private keep(result: unknown): void {
    const startMs = now();
    const { frames } = this.stack;
    const { site, variables } = frames.at(-1)!;
    this.steps.push({
      site,
      depth: frames.length,
      callers: frames.slice(-1 - MAX_CALLERS, -1).map((frame) => frame.site),
      variables: describeVariables(variables)
        .slice(-MAX_VARIABLES)
        .map(([name, text]) => this.positionOf(cut(name), text)),
      result: result === undefined ? undefined : describeValue(result),
      writeCount: this.writeCount,
    });
    this.recordingMs += now() - startMs;
  }

  private positionOf(name: string, text: string): number {
    const id = `${name}\n${text}`;
    if (!this.positions.has(id)) {
      this.positions.set(id, this.variables.push({ name, text }) - 1);
      this.chars += id.length;
    }
    return this.positions.get(id)!;
  }
}
