import { mapKeyType, mapValueType } from "@howdah/hadoop/jobs/job-classes";
import { show, showInput } from "../call-log.ts";
import { showKey, showWrite } from "../show-write.ts";
import { WatchedValues } from "../watched-values.ts";
import { type CallName, CallWatcher, isSameCall, type WatchedCall } from "./call-watcher.ts";
import { listening } from "./step-hooks.ts";
import { StepLog } from "./step-log.ts";

export interface RecordProbe {
  readonly kind: "record-call";
  readonly records?: number | undefined;
  /** None in a job that comes before the call's own. */
  readonly call?: CallName | undefined;
  /** The first step to keep, and how many. */
  readonly from: number;
  readonly steps: number;
  /** How many of a group's values to keep. */
  readonly values: number;
}

interface Heading {
  readonly method: WatchedCall["method"];
  readonly input?: { readonly path: string; readonly offset: number };
  readonly key?: string | undefined;
  readonly values: string[];
}

/** Runs a task as far as one call, and keeps that call's steps. */
export class CallRecorder extends CallWatcher {
  private readonly log: StepLog;
  private heading: Heading | undefined;
  private valueCount = 0;
  private end: "returned" | "failed" | "more" | undefined;

  constructor(private readonly probe: RecordProbe) {
    super(probe.records);
    this.log = new StepLog(probe.from, probe.steps);
  }

  report(): object | undefined {
    const { steps, variables, writes, earlierWrites } = this.log;
    const hasMoreValues = this.valueCount > this.probe.values;
    const { heading, end } = this;
    return heading && { ...heading, hasMoreValues, steps, variables, writes, earlierWrites, end };
  }

  protected override written(
    stage: CallName["stage"],
    key: unknown,
    value: unknown,
    basePath?: string,
  ): void {
    if (!this.heading || this.end || stage !== this.probe.call?.stage) return;
    this.log.addWrite(() => listening(undefined, () => showWrite(this.scope, key, value, basePath)));
  }

  protected watch(call: WatchedCall): unknown {
    // A spill runs the combiner in the middle of a call of map.
    if (!isSameCall(call, this.probe.call)) return listening(undefined, call.run);
    const result = listening(undefined, () => this.record(call));
    // A failure is left to take its course, so that it is reported as in a run.
    return this.end === "failed" ? result : this.stop();
  }

  private record(call: WatchedCall): unknown {
    const { log, probe, scope } = this;
    const heading = this.headingOf(call);
    this.heading = heading;
    const values =
      call.values &&
      new WatchedValues(call.values, (value) => {
        if (this.valueCount++ >= probe.values) return;
        heading.values.push(listening(undefined, () => show(mapValueType(scope.conf), value)));
      });
    const onStep = (_site: number, result: unknown): void => {
      if (log.isFull) {
        this.end = "more";
        this.stop();
      }
      listening(undefined, () => log.add(result));
    };
    try {
      const result = listening({ stack: log.stack, onStep }, () => call.run(values));
      this.end ??= result === undefined ? "returned" : "failed";
      return result;
    } catch (error) {
      if (!this.end) log.addFailure();
      this.end ??= "failed";
      throw error;
    } finally {
      while (this.valueCount <= probe.values && values?.hasNext()) values.next();
    }
  }

  private headingOf({ method, record, key, values }: WatchedCall): Heading {
    const { task, conf } = this.scope;
    if (!record || task.kind !== "map")
      return { method, key: values && showKey(mapKeyType(conf), key), values: [] };
    return {
      method,
      input: { path: task.split.path, offset: record.offset },
      key: record.key === record.offset ? undefined : showInput(record.key),
      values: [showInput(record.value)],
    };
  }
}
