import { IllegalStateException } from "@howdah/hadoop/errors";
import { preview } from "@howdah/hadoop/writables/misfit";
import { ByteWriter } from "../bytes/byte-writer.ts";
import type { Bytes } from "../bytes/bytes.ts";
import type { ByteSink, ByteSource } from "../port.ts";
import { mergeRuns } from "../runs/merger.ts";
import { RunCursor } from "../runs/run-cursor.ts";
import { RunWriter } from "../runs/run-writer.ts";
import type { RecordLayout } from "../task/record-layout.ts";
import { TaskContext } from "../task/task-context.ts";
import type { TaskScope } from "../task/task-scope.ts";
import { openGroups } from "../variation/open-groups.ts";
import type { GroupReader } from "./group-reader.ts";
import { countedInput, reduceGroups } from "./reduce-groups.ts";

const NO_KEY = Symbol("no key");
const NOT_GIVEN = -1;

function blockSource(first: Uint8Array, nextBlock: () => Uint8Array): ByteSource {
  let block = first;
  return (target) => {
    if (block.length === 0) block = nextBlock();
    const count = Math.min(target.length, block.length);
    target.set(block.subarray(0, count));
    block = block.subarray(count);
    return count;
  };
}

/** The context of a job's combiner: it turns one sorted run into a shorter one. */
export class Combiner extends TaskContext {
  outputCount = 0;

  private earlierInputCount = 0;
  private readonly writer = new RunWriter();
  private readonly record = new ByteWriter();
  private sink: ByteSink = () => {};
  private cursor: RunCursor | undefined = undefined;
  private groups: GroupReader | undefined = undefined;
  /** The key last written, for a program's own comparator. */
  private lastKey: unknown = NO_KEY;
  /** The group whose key was last written. */
  private givenGroup = 0;

  constructor(
    scope: TaskScope,
    private readonly layout: RecordLayout,
  ) {
    super(scope);
  }

  get inputCount(): number {
    const { groups, scope } = this;
    return this.earlierInputCount + (groups ? countedInput(scope.conf.classes.combiner, groups, scope) : 0);
  }

  combine(nextBlock: () => Uint8Array, sink: ByteSink): void {
    if (this.scope.variation.combinerPasses !== 2) {
      this.pass(nextBlock, sink);
      return;
    }
    const blocks: Uint8Array[] = [];
    this.pass(nextBlock, (block) => blocks.push(block.slice()));
    if (blocks[0]!.length > 0) this.pass(() => blocks.shift() ?? new Uint8Array(0), sink);
  }

  private pass(nextBlock: () => Uint8Array, sink: ByteSink): void {
    const { scope, layout, writer } = this;
    const first = nextBlock();
    const cursor = new RunCursor(blockSource(first, nextBlock), Number.POSITIVE_INFINITY, first.length);
    const groups = openGroups(
      mergeRuns([cursor], layout.keyCodec, layout.compare),
      layout,
      layout.compare,
      scope.variation,
    );
    this.earlierInputCount = this.inputCount;
    this.cursor = cursor;
    this.groups = groups;
    this.sink = sink;
    this.lastKey = NO_KEY;
    this.givenGroup = 0;
    writer.restart();
    reduceGroups(scope.conf.classes.combiner, groups, this, scope);
    sink(writer.take());
  }

  write(key: unknown, value: unknown): void {
    const { record, writer, layout } = this;
    const groups = this.groups!;
    const cursor = this.cursor!;
    // Nearly every combiner writes the key that it was given, whose bytes are at hand.
    const isGiven = typeof key === "string" && key === groups.key && cursor.markedEnd >= 0;
    record.position = 0;
    if (!isGiven && layout.keyCodec.write(record, key) < 0) throw layout.misfit("key", key, "combine");
    const keyBytes = record.position;
    if (layout.valueCodec.write(record, value) < 0) throw layout.misfit("value", value, "combine");
    if (!isGiven) this.startKey(key, record, 0, keyBytes, NOT_GIVEN);
    else if (groups.groupCount === this.givenGroup + 1 && layout.compare === undefined) {
      const { buffer, markedStart, markedEnd, markedShared } = cursor;
      writer.startNewKey(buffer, markedStart, (markedEnd - markedStart) | 0, markedShared);
      this.givenGroup++;
    } else {
      const { buffer, markedStart, markedEnd } = cursor;
      this.startKey(key, buffer, markedStart, markedEnd - markedStart, groups.groupCount);
    }
    writer.addValue(record, keyBytes, (record.position - keyBytes) | 0);
    this.outputCount++;
    if (writer.isFull) this.flush();
  }

  private startKey(key: unknown, source: Bytes, start: number, length: number, givenGroup: number): void {
    const { writer, lastKey } = this;
    const { compare } = this.layout;
    if (givenGroup === NOT_GIVEN || this.givenGroup === NOT_GIVEN) {
      const isOutOfOrder = compare
        ? lastKey !== NO_KEY && compare(lastKey, key) > 0
        : writer.isPast(source, start, length);
      if (isOutOfOrder) this.scope.abort(outOfOrder(key));
    }
    writer.startKey(source, start, length);
    this.lastKey = key;
    this.givenGroup = givenGroup;
  }

  private flush(): void {
    const block = this.writer.take();
    this.scope.noteOutput(block.length);
    this.sink(block);
  }
}

function outOfOrder(key: unknown): Error {
  return new IllegalStateException(
    `The combiner wrote the key ${preview(key)} out of order. Hadoop does not sort a combiner's output again, so it must write the key that it was given. Change keys in the mapper or the reducer.`,
  ).diagnosed("combiner-changed-key");
}
