import { cut } from "../call-log.ts";
import type { Pair } from "../trace-report.ts";
import { describeValue, describeVariables } from "./describe-value.ts";
import type { ReadVariables, StepListener } from "./step-hooks.ts";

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

interface Frame {
  readonly owner: number;
  site: number;
  variables: ReadVariables;
}

/** Follows all the steps of one call, and keeps a stretch of them. */
export class StepLog {
  readonly steps: LoggedStep[] = [];
  /** Each name with each of its values once, since few of them change from step to step. */
  readonly variables: { name: string; text: string }[] = [];
  readonly writes: Pair[] = [];
  earlierWrites = 0;

  private readonly frames: Frame[] = [];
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

  add(...[event, site, owner, variables, result]: Parameters<StepListener>): void {
    const { frames } = this;
    // An exception or a `yield` leaves a function without a word, and a generator comes back without one.
    const depth = event === "enter" ? 0 : frames.findLastIndex((frame) => frame.owner === owner) + 1;
    if (depth > 0) frames.length = depth - 1;
    frames.push({ owner, site, variables });
    if (this.stepCount++ >= this.from) this.keep(result);
    if (event === "leave") frames.pop();
  }

  /** One more step, at the statement that threw. */
  addFailure(): void {
    if (this.frames.length > 0) this.keep(undefined);
  }

  addWrite(describe: () => Pair): void {
    this.writeCount++;
    if (this.from > 0 && this.steps.length === 0) this.earlierWrites++;
    else if (this.writes.length < this.maxSteps) this.writes.push(describe());
  }

  private keep(result: unknown): void {
    const startMs = now();
    const { site, variables } = this.frames.at(-1)!;
    this.steps.push({
      site,
      depth: this.frames.length,
      callers: this.frames.slice(-1 - MAX_CALLERS, -1).map((frame) => frame.site),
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
