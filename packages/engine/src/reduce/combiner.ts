import { IllegalStateException } from "@howdah/hadoop/errors";
import { preview } from "@howdah/hadoop/writables/misfit";
import { ByteWriter } from "../bytes/byte-writer.ts";
import type { ByteSink, ByteSource } from "../port.ts";
import { mergeRuns } from "../runs/merger.ts";
import { RunCursor } from "../runs/run-cursor.ts";
import { RunWriter } from "../runs/run-writer.ts";
import type { RecordLayout } from "../task/record-layout.ts";
import { TaskContext } from "../task/task-context.ts";
import type { TaskScope } from "../task/task-scope.ts";
import { openGroups } from "../variation/open-groups.ts";
import type { GroupReader } from "./group-reader.ts";
import { reduceGroups } from "./reduce-groups.ts";

const NO_KEY = Symbol("no key");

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
  inputCount = 0;
  outputCount = 0;

  private readonly writer = new RunWriter();
  private readonly record = new ByteWriter();
  private sink: ByteSink = () => {};
  private cursor: RunCursor | undefined = undefined;
  private groups: GroupReader | undefined = undefined;
  // The last write, for a program's own comparator.
  private lastKey: unknown = NO_KEY;
  private wasGiven = false;

  constructor(
    scope: TaskScope,
    private readonly layout: RecordLayout,
  ) {
    super(scope);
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
    this.cursor = cursor;
    this.groups = groups;
    this.sink = sink;
    this.lastKey = NO_KEY;
    writer.restart();
    this.inputCount += reduceGroups(scope.conf.classes.combiner, groups, this, scope);
    sink(writer.take());
  }

  write(key: unknown, value: unknown): void {
    const { record, writer, layout } = this;
    const cursor = this.cursor!;
    // Nearly every combiner writes the key that it was given, whose bytes are at hand.
    const isGiven = typeof key === "string" && key === this.groups!.key && cursor.markedEnd >= 0;
    record.position = 0;
    if (!isGiven && layout.keyCodec.write(record, key) < 0) throw layout.misfit("key", key, "combine");
    const keyBytes = record.position;
    if (layout.valueCodec.write(record, value) < 0) throw layout.misfit("value", value, "combine");
    const keyStart = isGiven ? cursor.markedStart : 0;
    const keyEnd = isGiven ? cursor.markedEnd : keyBytes;
    let isInOrder = writer.startKey(isGiven ? cursor.reader : record, keyStart, keyEnd - keyStart);
    if (layout.compare) {
      isInOrder =
        this.lastKey === NO_KEY || (isGiven && this.wasGiven) || layout.compare(this.lastKey, key) <= 0;
      this.lastKey = key;
      this.wasGiven = isGiven;
    }
    if (!isInOrder) this.scope.abort(outOfOrder(key));
    writer.addValue(record, keyBytes, record.position - keyBytes);
    this.outputCount++;
    if (writer.isFull) {
      const block = writer.take();
      this.scope.noteOutput(block.length);
      this.sink(block);
    }
  }
}

function outOfOrder(key: unknown): Error {
  return new IllegalStateException(
    `The combiner wrote the key ${preview(key)} out of order. Hadoop does not sort a combiner's output again, so it must write the key that it was given. Change keys in the mapper or the reducer.`,
  ).diagnosed("combiner-changed-key");
}
