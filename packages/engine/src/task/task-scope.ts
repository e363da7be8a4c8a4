import type { Configuration } from "@howdah/hadoop/conf/configuration";
import { type Diagnosis, IOException } from "@howdah/hadoop/errors";
import { CounterSet, MAX_PROGRAM_COUNTERS } from "@howdah/hadoop/jobs/counters";
import type { Api } from "@howdah/hadoop/jobs/job-description";
import type { CacheFile } from "@howdah/hadoop/tasks/context";
import type { Observer } from "../observe/observer.ts";
import { TaskOutputs } from "../output/task-outputs.ts";
import type { TaskPort } from "../port.ts";
import type { TaskVariation } from "../variation/task-variation.ts";
import type { TaskDescription, TaskJob } from "./task-description.ts";

const REPORT_INTERVAL_MS = 100;
/** The clock is read at most this many records apart, and at every record while they are slow. */
const MAX_CLOCK_STRIDE = 128;
/** More output than this from one record can only be an endless loop. */
const MAX_OUTPUT_BYTES_PER_INPUT = 1024 << 20;

const { now } = Date;

/** The record or key that a failed task was working on. */
export interface FailurePlace {
  readonly input?: { readonly path: string; readonly offset: number; readonly record: string };
  readonly key?: string;
}

export interface TaskEnvironment {
  readonly port: TaskPort;
  readonly cacheFiles: CacheFile[];
  readonly observer?: Observer | undefined;
  /** Tells of a mistake that does not fail the attempt. */
  advise?(diagnosis: Diagnosis): void;
  /** Throws, and fails the attempt even if the program catches that. */
  fail(error: unknown, place: FailurePlace): never;
}

/** What the stages of one attempt share. */
export class TaskScope {
  readonly api: Api;
  readonly reducers: number;
  readonly variation: TaskVariation;
  readonly port: TaskPort;
  readonly counters = new CounterSet(MAX_PROGRAM_COUNTERS);
  readonly outputs: TaskOutputs;
  status = "";
  failedAt: FailurePlace | undefined;
  /** How much of its input the task has read, from 0 to 1. */
  fractionDone: () => number = () => 0;
  /** Any number that grows while the task consumes input. */
  inputConsumed: () => number = () => 0;

  /**
   * How many records to take before the next `reportIfDue`. A loop that returns for that is also compiled only
   * once, not anew in every task, provided that it looks nothing up on the program's classes.
   */
  stride = 1;

  private countdown = 1;
  private clockReadAtMs = now();
  private reportedAtMs = this.clockReadAtMs;
  private inputAtLastOutput = 0;
  private outputSinceInput = 0;

  constructor(
    job: TaskJob,
    readonly task: TaskDescription,
    readonly conf: Configuration,
    readonly environment: TaskEnvironment,
  ) {
    this.api = job.api;
    this.reducers = job.reducers;
    this.variation = job.variation ?? {};
    this.port = environment.port;
    this.outputs = new TaskOutputs(task, conf, (name) => {
      const sink = this.port.createOutput(name);
      return (bytes) => {
        this.noteOutput(bytes.length);
        sink(bytes);
      };
    });
  }

  /** For a loop that does not count its own records. */
  tick(): void {
    if (--this.countdown === 0) this.reportIfDue();
  }

  /** So that the host sees a slow task move, and can tell it from a stuck one. */
  reportIfDue(): void {
    const nowMs = now();
    this.stride = nowMs - this.clockReadAtMs > 10 ? 1 : Math.min(MAX_CLOCK_STRIDE, this.stride * 2);
    this.countdown = this.stride;
    this.clockReadAtMs = nowMs;
    if (nowMs - this.reportedAtMs < REPORT_INTERVAL_MS) return;
    this.reportedAtMs = nowMs;
    this.port.reportProgress(Math.min(1, this.fractionDone()), this.status);
  }

  noteOutput(bytes: number): void {
    const consumed = this.inputConsumed();
    this.outputSinceInput = consumed === this.inputAtLastOutput ? this.outputSinceInput + bytes : 0;
    this.inputAtLastOutput = consumed;
    if (this.outputSinceInput <= MAX_OUTPUT_BYTES_PER_INPUT) return;
    const megabytes = MAX_OUTPUT_BYTES_PER_INPUT >> 20;
    this.abort(
      new IOException(
        `The task wrote more than ${megabytes} MB without reading any more input. Look for an endless loop around context.write.`,
      ).diagnosed("output-limit", { megabytes }),
    );
  }

  abort(error: unknown): never {
    return this.environment.fail(error, this.failedAt ?? {});
  }
}
