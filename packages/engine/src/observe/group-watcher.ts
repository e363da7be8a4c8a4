import type { Context, Values } from "@howdah/hadoop/tasks/context";
import type { ReduceStage } from "@howdah/hadoop/tasks/stages";
import { CallLog, show } from "./call-log.ts";
import { groupsUnequalKeys } from "./observer.ts";
import { Occurrences } from "./occurrences.ts";
import type { TracedValue } from "./trace-report.ts";
import type { TraceState } from "./trace-state.ts";
import { WatchedValues } from "./watched-values.ts";

const FIRST_CALLS = 3;
/** Of a call in a sample whose every value has a watched key of its own. */
const MAX_VALUES_PER_CALL = 400;

interface Seen extends Omit<TracedValue, "key" | "value"> {
  readonly key: unknown;
  readonly value: unknown;
  readonly unwatchedKeyId: string | undefined;
}

/** Watches the values that a task's reducer or combiner is given. */
export class GroupWatcher {
  readonly log: CallLog;
  readonly arrived = new Occurrences();
  partition: number;
  /** Whether the value that the program read last is one that is being followed. */
  isAtMarkedValue = false;

  private readonly hasUnequalKeys: boolean;
  /** Whether any call may turn out to be the one that is sought, so that each must be watched. */
  private isSeeking: boolean;
  /** A reducer that gets none of a sample's records shows its first calls instead. */
  private earlyCalls: number;
  /** The call's key as it was given: the program may change an object once it has it. */
  private key: unknown;
  private seen: Seen[] = [];
  private last: Seen | undefined;

  constructor(private readonly state: TraceState) {
    const { conf, task } = state.scope;
    this.partition = task.index;
    const isInSample = state.probe.marks.some(({ partition }) => partition === task.index);
    this.earlyCalls = state.probe.isSample && task.kind === "reduce" && !isInSample ? FIRST_CALLS : 0;
    this.hasUnequalKeys = groupsUnequalKeys(conf, task.kind);
    this.isSeeking = task.kind === "reduce" && state.probe.line !== undefined;
    this.log = new CallLog(task.kind === "map" ? "combine" : "reduce", state.kept, () => ({
      key: textOf(this.key, state.keyType),
    }));
  }

  call(
    reducer: ReduceStage,
    key: unknown,
    values: Values<unknown>,
    context: Context<unknown, unknown>,
  ): unknown {
    const { state, log, isSeeking } = this;
    const groupId = state.idOf(key);
    const isEarly = this.earlyCalls-- > 0;
    this.key = settled(key, state.keyType);
    log.start("call", !isSeeking && (isEarly || state.isWatched(groupId)));
    if (!log.isWhole && !isSeeking && !this.hasUnequalKeys) {
      const result = reducer.reduce(key, values, context);
      log.current?.unwatchedKeyIds.push(groupId);
      return result;
    }

    this.seen = [];
    this.last = undefined;
    const watched = new WatchedValues(values, (value, position) => {
      if (!this.hasUnequalKeys) return this.see(this.key, groupId, value, position);
      const own = context.getCurrentKey();
      this.see(settled(own, state.keyType), state.idOf(own), value, position);
    });
    const result = reducer.reduce(key, watched, context);
    const readCount = watched.count;
    watched.drain();
    this.isAtMarkedValue = false;
    const call = log.current;
    if (call) {
      call.readCount = readCount;
      call.valueCount = watched.count;
      for (const seen of this.seen) {
        call.values.push(this.shown(seen));
        if (seen.unwatchedKeyId !== undefined) call.unwatchedKeyIds.push(seen.unwatchedKeyId);
      }
      this.isSeeking = false;
    } else if (isSeeking) {
      for (const { mark } of [...this.seen, this.last!]) this.arrived.forget(mark!.keyId, this.partition);
    }
    return result;
  }

  /** The sought line is being written: the value that was read last is likely to be in it. */
  keepLastValue(): number {
    const { last } = this;
    if (!last || this.log.method !== "call") return 0;
    if (!this.seen.includes(last)) this.seen.push(last);
    return last.position + 1;
  }

  private see(key: unknown, keyId: string, value: unknown, position: number): void {
    const { state, log, last, seen } = this;
    const mark =
      this.isSeeking || state.isWatched(keyId) ? this.arrived.next(keyId, this.partition) : undefined;
    const { from, count } = state.probe.values;
    const isMarked =
      mark !== undefined && (state.scope.task.kind === "map" ? state.followed : state.asked).get(mark);
    const isKept = isMarked ? seen.length < MAX_VALUES_PER_CALL : position >= from && position < from + count;
    if (!this.isSeeking) {
      this.isAtMarkedValue = isMarked === true;
      if (isMarked && !log.isWhole && !state.kept.isFull) {
        log.isWhole = true;
        log.keep();
      }
      if (isKept) seen.push(this.snapshot(key, keyId, value, position, mark));
      return;
    }
    // Counts are kept only for keys that may be shown, or a group of many keys would fill the memory.
    const lastId = last?.mark?.keyId;
    if (lastId !== undefined && lastId !== keyId && !seen.some((each) => each.mark!.keyId === lastId)) {
      this.arrived.forget(lastId, this.partition);
    }
    this.last = this.snapshot(key, keyId, value, position, mark);
    if (isKept) seen.push(this.last);
  }

  private snapshot(key: unknown, keyId: string, value: unknown, position: number, mark: Seen["mark"]): Seen {
    const unwatchedKeyId = mark ? undefined : keyId;
    return { key, value: settled(value, this.state.valueType), position, mark, unwatchedKeyId };
  }

  private shown({ key, value, position, mark }: Seen): TracedValue {
    const { keyType, valueType } = this.state;
    return { key: textOf(key, keyType), value: textOf(value, valueType), position, mark };
  }
}

type Type = TraceState["keyType"];

/** The program may change an object once it has it, so that is put into words at once. */
function settled(value: unknown, type: Type): unknown {
  return typeof value === "object" ? [show(type, value)] : value;
}

function textOf(value: unknown, type: Type): string {
  return Array.isArray(value) ? value[0] : show(type, value);
}
