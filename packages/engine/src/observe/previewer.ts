import { mapKeyType, mapValueType } from "@howdah/hadoop/jobs/job-classes";
import type { MapStage, ReduceStage, Stage } from "@howdah/hadoop/tasks/stages";
import type { RecordReader } from "../input/record-reader.ts";
import type { TaskScope } from "../task/task-scope.ts";
import { show, showInput } from "./call-log.ts";
import { firstRecords } from "./first-records.ts";
import type { Observer } from "./observer.ts";
import { showKey, showWrite } from "./show-write.ts";
import type { Pair } from "./trace-report.ts";
import { WatchedContext } from "./watched-context.ts";
import { WatchedValues } from "./watched-values.ts";

export interface PreviewProbe {
  readonly kind: "preview";
  /** A map task ends after this many. */
  readonly records: number;
  /** How many calls of `reduce` to keep. */
  readonly groups: number;
  /** How many of a call's values, and of its writes, to keep. */
  readonly itemsPerCall: number;
}

export interface PreviewedCall {
  readonly method: "setup" | "call" | "cleanup";
  /** Among the task's calls, from 0 for `setup`. */
  readonly number: number;
  /** A map call's key is left out if it is only the line's offset. */
  readonly key?: string | undefined;
  readonly values: string[];
  valueCount: number;
  readonly writes: Pair[];
  writeCount: number;
  hasEnded: boolean;
}

/** Cuts a map task short, and keeps what each call of the mapper or the reducer was given and wrote. */
export class Previewer implements Observer {
  private readonly calls: PreviewedCall[] = [];
  private callCount = 0;
  private scope!: TaskScope;
  private context!: WatchedContext;
  private current: PreviewedCall | undefined;

  constructor(private readonly probe: PreviewProbe) {}

  begin(scope: TaskScope): void {
    this.scope = scope;
  }

  records(inner: RecordReader): RecordReader {
    return firstRecords(inner, this.probe.records);
  }

  mapper(mapper: MapStage, records: RecordReader): MapStage {
    return {
      ...this.hooks(mapper),
      map: (key, value) =>
        this.keep("call", key === records.offset ? undefined : showInput(key), (call) => {
          call.valueCount = call.values.push(showInput(value));
          return mapper.map(key, value, this.context);
        }),
    };
  }

  reducer(reducer: ReduceStage): ReduceStage {
    const { scope, probe } = this;
    if (scope.task.kind === "map") return reducer;
    let groupsLeft = probe.groups;
    return {
      ...this.hooks(reducer),
      reduce: (key, values) => {
        if (groupsLeft-- <= 0) {
          this.callCount++;
          return reducer.reduce(key, values, this.context);
        }
        return this.keep("call", showKey(mapKeyType(scope.conf), key), (call) => {
          const watched = new WatchedValues(values, (value) => {
            if (call.valueCount++ < probe.itemsPerCall)
              call.values.push(show(mapValueType(scope.conf), value));
          });
          try {
            return reducer.reduce(key, watched, this.context);
          } finally {
            watched.drain();
          }
        });
      },
    };
  }

  report(): PreviewedCall[] {
    return this.calls.filter((call) => call.method === "call" || call.writeCount > 0 || !call.hasEnded);
  }

  private hooks(stage: Stage): Stage {
    return {
      setup: (context) => {
        this.context = new WatchedContext(context, (key, value, basePath) => {
          const call = this.current;
          if (!call || call.writeCount++ >= this.probe.itemsPerCall) return;
          call.writes.push(showWrite(this.scope, key, value, basePath));
        });
        return this.keep("setup", undefined, () => stage.setup(this.context));
      },
      cleanup: () => this.keep("cleanup", undefined, () => stage.cleanup(this.context)),
    };
  }

  private keep(
    method: PreviewedCall["method"],
    key: string | undefined,
    work: (call: PreviewedCall) => unknown,
  ): unknown {
    const number = this.callCount++;
    const call = {
      method,
      number,
      key,
      values: [],
      valueCount: 0,
      writes: [],
      writeCount: 0,
      hasEnded: false,
    };
    this.calls.push(call);
    this.current = call;
    const result = work(call);
    this.current = undefined;
    call.hasEnded = result === undefined;
    return result;
  }
}
