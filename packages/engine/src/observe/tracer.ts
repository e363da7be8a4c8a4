import { HashPartitioner, partitionOfHash } from "@howdah/hadoop/tasks/partitioners";
import { type MapStage, makePartitioner, type ReduceStage, type Stage } from "@howdah/hadoop/tasks/stages";
import { ByteWriter } from "../bytes/byte-writer.ts";
import type { Codec } from "../codecs/codec.ts";
import { keyCodec } from "../codecs/key-codecs.ts";
import { wireCodec } from "../codecs/wire-codecs.ts";
import type { RecordReader } from "../input/record-reader.ts";
import type { TaskScope } from "../task/task-scope.ts";
import { CallLog, show, showInput } from "./call-log.ts";
import { GroupWatcher } from "./group-watcher.ts";
import type { CodePlace, Observer } from "./observer.ts";
import { Occurrences } from "./occurrences.ts";
import { OutputLines } from "./output-lines.ts";
import type { TraceProbe, TraceReport, Volume } from "./trace-report.ts";
import { TraceState } from "./trace-state.ts";
import { WatchedContext, type WriteListener } from "./watched-context.ts";

const BY_KEY = -1;

/** Keeps the calls and records of a task that a probe asks for, and counts the rest. */
export class Tracer implements Observer {
  private state!: TraceState;
  private groups!: GroupWatcher;
  private lines!: OutputLines;
  private mapLog!: CallLog;
  private codecs!: { readonly key: Codec; readonly value: Codec };
  private hasCombiner = false;
  private hasPartitioner = false;
  private serial = 0;
  private readonly mapped = new Occurrences();
  private readonly combined = new Occurrences();
  private readonly sent = new Map<number, Volume>();
  private readonly scratch = new ByteWriter();

  constructor(
    private readonly probe: TraceProbe,
    private readonly callerPlace: () => CodePlace | undefined,
  ) {}

  begin(scope: TaskScope): void {
    this.state = new TraceState(this.probe, scope);
    this.groups = new GroupWatcher(this.state);
    this.lines = new OutputLines(scope, this.probe.measures);
    this.codecs = { key: keyCodec(this.state.keyType), value: wireCodec(this.state.valueType) };
    const { classes } = scope.conf;
    this.hasCombiner = classes.combiner !== undefined;
    const { partitioner } = classes;
    if (partitioner === undefined || partitioner === HashPartitioner || scope.reducers <= 1) return;
    // Only the program's partitioner knows a record's partition, and it must be asked only once.
    this.hasPartitioner = true;
    const onPartition = (key: unknown, value: unknown, partition: number): void =>
      this.shuffled(this.mapLog, key, value, partition);
    classes.partitioner = class {
      private readonly inner = makePartitioner(partitioner, scope.conf);

      getPartition(key: unknown, value: unknown, partitions: number): number {
        const partition = this.inner.getPartition(key, value, partitions);
        if (Number.isInteger(partition) && partition >= 0 && partition < partitions)
          onPartition(key, value, partition);
        return partition;
      }
    };
  }

  mapper(mapper: MapStage, records: RecordReader): MapStage {
    const { inputs } = this.probe;
    const chosen = inputs === "all" ? undefined : new Set(inputs);
    const writesOutput = this.state.scope.reducers === 0;
    let index = -1;
    let givenKey: unknown;
    let givenValue: unknown;
    const log = new CallLog("map", this.state.kept, () => ({
      input: { index, offset: records.offset, key: showInput(givenKey), value: showInput(givenValue) },
    }));
    this.mapLog = log;
    const { hooks, context } = this.watch(mapper, log, (key, value, basePath) => {
      if (writesOutput || basePath !== undefined) this.written(log, key, value, basePath);
      else if (!this.hasPartitioner) this.shuffled(log, key, value, BY_KEY);
    });
    return {
      ...hooks,
      map(key, value) {
        index++;
        // The call may be kept only at a write, by when the program may have changed an object.
        givenKey = typeof key === "object" ? showInput(key) : key;
        givenValue = typeof value === "object" ? showInput(value) : value;
        log.start("call", !chosen || chosen.has(index));
        return mapper.map(key, value, context());
      },
    };
  }

  reducer(reducer: ReduceStage): ReduceStage {
    const { groups } = this;
    const writesOutput = this.state.scope.task.kind === "reduce";
    const { hooks, context } = this.watch(reducer, groups.log, (key, value, basePath) => {
      if (writesOutput || basePath !== undefined) this.written(groups.log, key, value, basePath);
      else this.shuffled(groups.log, key, value, groups.partition);
    });
    return { ...hooks, reduce: (key, values) => groups.call(reducer, key, values, context()) };
  }

  segment(partition: number): void {
    if (this.state.scope.task.kind === "map") this.groups.partition = partition;
  }

  report(): TraceReport | undefined {
    if (!this.state) return undefined;
    const isReduce = this.state.scope.task.kind === "reduce";
    return {
      calls: this.state.kept.calls,
      counts: (isReduce ? this.groups.arrived : this.hasCombiner ? this.combined : this.mapped).rows(),
      sent: [...this.sent].map(([partition, volume]) => ({ partition, ...volume })),
      written: this.lines.written(),
      fingerprint: this.lines.fingerprint,
    };
  }

  private watch(
    stage: Stage,
    log: CallLog,
    onWrite: WriteListener,
  ): { hooks: Stage; context(): WatchedContext } {
    let watched: WatchedContext;
    const run = (hook: "setup" | "cleanup"): unknown => {
      log.start(hook, this.probe.isSample);
      return stage[hook](watched);
    };
    return {
      hooks: {
        setup(context) {
          watched = new WatchedContext(context, onWrite);
          return run("setup");
        },
        cleanup: () => run("cleanup"),
      },
      context: () => watched,
    };
  }

  /** A record on its way to a reducer. */
  private shuffled(log: CallLog, key: unknown, value: unknown, given: number): void {
    const { state, probe } = this;
    const isMapper = log === this.mapLog;
    const isLeaving = !isMapper || !this.hasCombiner;
    const isPartOfCall = log.countWrite();
    const keyId = state.watchedId(key);
    const isMeasured = probe.measures && isLeaving;
    if (keyId === undefined && !isPartOfCall && !isMeasured) return;
    // The engine is about to refuse such a record, and the program may catch that and go on.
    if (!state.keyType.fits(key) || !state.valueType.fits(value)) return;
    const partition =
      given === BY_KEY ? partitionOfHash(state.keyType.hashCode(key), state.scope.reducers) : given;
    if (isMeasured) this.measure(key, value, partition);
    const mark =
      keyId === undefined ? undefined : (isMapper ? this.mapped : this.combined).next(keyId, partition);
    // Counted from the combiner's last pass, so that each of its calls has some to show.
    const passed = mark && isMapper ? this.groups.arrived.count(mark.keyId, partition) : 0;
    const isFirst = mark !== undefined && mark.occurrence - passed < probe.firstWrites;
    if (!(isLeaving && state.isAsked(mark)) && !((isPartOfCall || isFirst) && state.kept.take())) return;
    if (mark && isMapper) state.followed.set(mark, true);
    log.addWrite({
      serial: this.serial++,
      key: show(state.keyType, key),
      value: show(state.valueType, value),
      partition,
      mark,
      isSought: false,
      place: this.callerPlace(),
    });
  }

  /** A record on its way to an output file. */
  private written(log: CallLog, key: unknown, value: unknown, basePath: string | undefined): void {
    const place = this.lines.add(key, value, basePath);
    if (!place) return;
    const { file, line, count } = place;
    const sought = this.probe.line;
    const isSought =
      sought !== undefined && sought.file === file && sought.line >= line && sought.line < line + count;
    const isWanted = log.countWrite() || this.groups.isAtMarkedValue;
    if (!(isWanted && this.state.kept.take()) && !isSought) return;
    const { types } = this.state.scope.outputs;
    const call = log.addWrite({
      serial: this.serial++,
      key: show(types.key, key),
      value: show(types.value, value),
      output: { file, line },
      isSought,
      place: this.callerPlace(),
    });
    if (isSought && call.stage === "reduce") call.readBeforeSought = this.groups.keepLastValue();
  }

  private measure(key: unknown, value: unknown, partition: number): void {
    const { scratch, codecs, sent } = this;
    let volume = sent.get(partition);
    if (!volume) {
      volume = { records: 0, bytes: 0 };
      sent.set(partition, volume);
    }
    scratch.position = 0;
    volume.records++;
    volume.bytes += codecs.key.write(scratch, key) + codecs.value.write(scratch, value);
  }
}
