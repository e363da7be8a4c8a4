import type { Context, Values } from "@howdah/hadoop/tasks/context";
import type { MapStage, ReduceStage, Stage } from "@howdah/hadoop/tasks/stages";
import type { RecordReader } from "../../input/record-reader.ts";
import type { TaskScope } from "../../task/task-scope.ts";
import { firstRecords } from "../first-records.ts";
import type { Observer } from "../observer.ts";
import { WatchedContext } from "../watched-context.ts";

type AnyContext = Context<unknown, unknown>;

export interface CallName {
  readonly stage: "map" | "combine" | "reduce";
  readonly task: number;
  /** Among the stage's calls in that task. `setup` is 0, and `cleanup` counts too. */
  readonly number: number;
}

export interface WatchedCall extends CallName {
  readonly method: "setup" | "call" | "cleanup";
  /** Of a call of `map`: the reader, which stands at its record. */
  readonly record?: RecordReader;
  readonly key?: unknown;
  readonly values?: Values<unknown>;
  run(values?: Values<unknown>): unknown;
}

export function isSameCall(a: CallName, b: CallName | undefined): boolean {
  return a.number === b?.number && a.stage === b.stage && a.task === b.task;
}

/** Tells of a write once the engine has taken it, so that a record that was refused is not shown as written. */
class ConfirmingContext extends WatchedContext {
  constructor(
    inner: AnyContext,
    private readonly onWritten: (key: unknown, value: unknown, basePath?: string) => void,
  ) {
    super(inner, () => {});
  }

  override write(key: unknown, value: unknown): void {
    super.write(key, value);
    this.onWritten(key, value);
  }

  override writeNamed(key: unknown, value: unknown, basePath: string): void {
    super.writeNamed(key, value, basePath);
    this.onWritten(key, value, basePath);
  }
}

/** Numbers the calls of a task's stages, and lets a subclass run each. */
export abstract class CallWatcher implements Observer {
  protected scope!: TaskScope;
  private readonly counts = { map: 0, combine: 0, reduce: 0 };

  /** With `recordLimit`, a map task ends after that many. */
  constructor(private readonly recordLimit: number | undefined) {}

  abstract report(): unknown;

  protected abstract watch(call: WatchedCall): unknown;

  protected written?(stage: CallName["stage"], key: unknown, value: unknown, basePath?: string): void;

  begin(scope: TaskScope): void {
    this.scope = scope;
  }

  records(inner: RecordReader): RecordReader {
    return this.recordLimit === undefined ? inner : firstRecords(inner, this.recordLimit);
  }

  mapper(mapper: MapStage, record: RecordReader): MapStage {
    const { hooks, call, context } = this.follow("map", mapper);
    return {
      ...hooks,
      map: (key, value) => call("call", () => mapper.map(key, value, context()), { record }),
    };
  }

  reducer(reducer: ReduceStage): ReduceStage {
    const { hooks, call, context } = this.follow(
      this.scope.task.kind === "map" ? "combine" : "reduce",
      reducer,
    );
    return {
      ...hooks,
      reduce: (key, values) =>
        call("call", (given = values) => reducer.reduce(key, given, context()), { key, values }),
    };
  }

  /** Ends the attempt, once all that was wanted has been seen. */
  protected stop(): never {
    return this.scope.abort(new Error("The task was run only as far as one call."));
  }

  private follow(stage: CallName["stage"], inner: Stage) {
    let context: AnyContext;
    const call = (
      method: WatchedCall["method"],
      run: WatchedCall["run"],
      given?: Pick<WatchedCall, "record" | "key" | "values">,
    ): unknown =>
      this.watch({ stage, task: this.scope.task.index, number: this.counts[stage]++, method, run, ...given });
    const hooks: Stage = {
      setup: (own) => {
        context = new ConfirmingContext(own, (key, value, path) => this.written?.(stage, key, value, path));
        return call("setup", () => inner.setup(context));
      },
      cleanup: () => call("cleanup", () => inner.cleanup(context)),
    };
    return { hooks, call, context: (): AnyContext => context };
  }
}
