import { Property } from "@howdah/hadoop/conf/properties";
import { IOException } from "@howdah/hadoop/errors";
import { HashPartitioner } from "@howdah/hadoop/tasks/partitioners";
import { makePartitioner } from "@howdah/hadoop/tasks/stages";
import { preview } from "@howdah/hadoop/writables/misfit";
import { isImmutable } from "../codecs/codec.ts";
import { Combiner } from "../reduce/combiner.ts";
import type { RecordLayout } from "../task/record-layout.ts";
import { TaskContext } from "../task/task-context.ts";
import type { TaskScope } from "../task/task-scope.ts";
import type { GroupTable } from "./group-table.ts";
import { partitionByHash } from "./hash-partitions.ts";
import { BATCH_KEYS, batchPartitions, batchValuePlaces, KeyBatch } from "./key-batch.ts";
import { type RecordStore, VALUE_LENGTH_BYTES } from "./record-store.ts";
import type { SortMemory } from "./sort-memory.ts";
import { adviseOnSplitGroup } from "./split-group.ts";

/** Hadoop's default of 80% of 100 MB. A job's settings can only lower it. */
const MAX_SPILL_BYTES = 80 << 20;
/** A comparator needs every key of a spill as an object on the heap. */
const MAX_DECODED_KEYS = 1 << 20;

/** The context of a mapper that has reducers: it collects records, and spills them sorted. */
export class MapOutputBuffer extends TaskContext {
  wireBytes = 0;
  readonly combiner: Combiner | undefined;

  private readonly store: RecordStore;
  private readonly table: GroupTable;
  private readonly batch: KeyBatch;
  private readonly partitioner: ReturnType<typeof makePartitioner> | undefined;
  private readonly partitionCount: number;
  private readonly spillBytes: number;
  private readonly spillGroups: number;
  private segmentCount = 0;
  private spilledCount = 0;
  /** What is left of `spillBytes`, if every key of the batch is a new one. */
  private roomBytes = 0;

  // Mappers tend to write one value many times over, such as 1, or the place of a line's words.
  private readonly sharesValues: boolean;
  private hasLastValue = false;
  private lastValue: unknown = undefined;
  private lastValuePlace = 0;
  private lastValueBytes = 0;

  constructor(
    scope: TaskScope,
    private readonly layout: RecordLayout,
    private readonly memory: SortMemory,
    inputBytes: number,
  ) {
    super(scope);
    const { conf } = scope;
    const { partitioner, combiner } = conf.classes;
    this.batch = new KeyBatch(layout);
    this.store = memory.store;
    this.table = memory.table;
    this.partitionCount = scope.reducers;
    const hasOwnPartitioner =
      partitioner !== undefined && partitioner !== HashPartitioner && scope.reducers > 1;
    this.partitioner = hasOwnPartitioner ? makePartitioner(partitioner, conf) : undefined;
    this.combiner = combiner === undefined ? undefined : new Combiner(scope, layout);
    const askedBytes =
      conf.getInt(Property.sortBufferMegabytes, 0) * 2 ** 20 * conf.getDouble(Property.spillPercent, 0);
    this.spillBytes = Math.min(askedBytes, MAX_SPILL_BYTES) | 0 || MAX_SPILL_BYTES;
    this.spillGroups = layout.compare ? MAX_DECODED_KEYS : MAX_SPILL_BYTES;
    this.sharesValues = isImmutable(layout.valueType);
    this.store.expect(Math.min(inputBytes, this.spillBytes));
    this.clear();
  }

  get recordCount(): number {
    return this.spilledCount + this.store.recordCount + this.batch.count;
  }

  write(key: unknown, value: unknown): void {
    const { batch } = this;
    const keyBytes = batch.setKey(key);
    if (keyBytes < 0) throw this.layout.misfit("key", key, "map");
    if (!this.hasLastValue || value !== this.lastValue) this.storeValue(value);
    if (this.partitioner !== undefined) batchPartitions[batch.count] = this.askPartitioner(key, value);
    batchValuePlaces[batch.count] = this.lastValuePlace;
    this.wireBytes += keyBytes + this.lastValueBytes;
    this.roomBytes -= batch.keyLength;
    if (++batch.count === BATCH_KEYS || this.roomBytes <= 0) this.endBatch();
  }

  private endBatch(): void {
    const { store } = this;
    this.table.absorb(this.batch, this.partitioner !== undefined);
    this.roomBytes = this.spillBytes - store.usedBytes;
    if (this.roomBytes <= 0 || store.groupCount >= this.spillGroups) this.spill();
  }

  /** Spills what is left. */
  close(): void {
    this.endBatch();
    this.spill();
  }

  private spill(): void {
    const { store, scope, combiner } = this;
    const { sorted } = this.memory;
    if (store.recordCount === 0) return;
    try {
      scope.noteOutput(store.usedBytes);
      if (!this.partitioner && this.partitionCount > 1)
        partitionByHash(store, this.layout, this.partitionCount);
      if (this.segmentCount === 0) adviseOnSplitGroup(scope, this.layout, store);
      const nextBlock = (): Uint8Array => sorted.nextBlock(combiner !== undefined);
      sorted.forEachPartition(this.layout, this.partitionCount, (partition) => {
        const sink = scope.port.writeSegment(this.segmentCount++, partition);
        if (combiner) combiner.combine(nextBlock, sink);
        else for (let block = nextBlock(); block.length > 0; block = nextBlock()) sink(block);
      });
    } catch (error) {
      // The mapper may have a try around its write, and must not go on with half a spill lost.
      scope.abort(error);
    } finally {
      this.spilledCount += store.recordCount;
      this.clear();
    }
  }

  private clear(): void {
    this.store.clear();
    this.table.clear();
    this.hasLastValue = false;
    this.roomBytes = this.spillBytes;
  }

  private storeValue(value: unknown): void {
    const { values } = this.store;
    const place = values.position;
    values.int32(0);
    const wireBytes = this.layout.valueCodec.write(values, value);
    if (wireBytes < 0) {
      values.position = place;
      throw this.layout.misfit("value", value, "map");
    }
    values.view.setInt32(place, values.position - place - VALUE_LENGTH_BYTES, true);
    this.roomBytes -= values.position - place;
    // 0 and -0 are equal, but as doubles their bytes are not.
    this.hasLastValue = this.sharesValues && value !== 0;
    this.lastValue = value;
    this.lastValuePlace = place;
    this.lastValueBytes = wireBytes;
  }

  private askPartitioner(key: unknown, value: unknown): number {
    const { partitionCount } = this;
    const partition = this.partitioner!.getPartition(key, value, partitionCount);
    if (Number.isInteger(partition) && partition >= 0 && partition < partitionCount) return partition | 0;
    throw new IOException(
      `Illegal partition for ${this.layout.keyType.format(key).slice(0, 200)} (${preview(partition)}): with ${partitionCount} reducers, getPartition must return a whole number from 0 to ${partitionCount - 1}.`,
    ).diagnosed("illegal-partition", { partition: preview(partition), reducers: partitionCount });
  }
}
