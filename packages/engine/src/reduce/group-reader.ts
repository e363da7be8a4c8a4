import type { KeyComparator } from "@howdah/hadoop/jobs/job-classes";
import type { Values } from "@howdah/hadoop/tasks/context";
import { ByteReader } from "../bytes/byte-reader.ts";
import { ByteWriter } from "../bytes/byte-writer.ts";
import { type Codec, isImmutable } from "../codecs/codec.ts";
import type { Merger } from "../runs/merger.ts";
import type { RunCursor } from "../runs/run-cursor.ts";
import type { RecordLayout } from "../task/record-layout.ts";
import { GroupValues } from "./group-values.ts";

/** Cuts merged chunks into the groups that `reduce` is called on. */
export class GroupReader {
  /** The first key of the current group. */
  key: unknown = undefined;
  /** The groups started so far, which also names the current one. */
  groupCount = 0;
  recordCount = 0;
  /** Of `recordCount`, those that the reducer left unread. */
  skippedCount = 0;
  /** The number of the current group's first record, from 1. */
  firstOfGroup = 0;
  /** Whether `copyTexts` may stand in for `readValue`. */
  copiesTexts: boolean;

  private readonly keyCodec: Codec;
  private readonly valueCodec: Codec;
  /** A key that the comparator will see again must not be one that the program can change. */
  private readonly reusesKey: boolean;
  private reader = new ByteReader(new ByteWriter(0));
  private chunk: RunCursor | undefined = undefined;
  private valuesStart = 0;
  private remaining = 0;
  // These two are kept only under a grouping comparator.
  protected valueKey: unknown = undefined;
  private chunkKey: unknown = undefined;
  /** Set once the current group has ended, with the first chunk of the next, if there is one. */
  private atBoundary = false;
  private upcoming: RunCursor | undefined = undefined;

  constructor(
    private readonly merger: Merger,
    layout: RecordLayout,
    private readonly grouping: KeyComparator | undefined,
  ) {
    this.keyCodec = layout.keyCodec;
    this.valueCodec = layout.valueCodec;
    this.copiesTexts = layout.valueType.shape.kind === "Text";
    this.reusesKey = grouping !== undefined && isImmutable(layout.keyType);
  }

  /** The key of the value last read. */
  get currentKey(): unknown {
    if (this.grouping === undefined) return this.key;
    if (!this.reusesKey && !this.atBoundary && this.valueKey === this.chunkKey) this.renewChunkKey();
    return this.valueKey;
  }

  /** Of `recordCount`, those that the reducer has yet to come to. */
  get waitingCount(): number {
    return this.remaining;
  }

  /** The values of the next group, or undefined after the last. */
  nextGroup(): Values<unknown> | undefined {
    if (!this.atBoundary) this.skipRest();
    const chunk = this.upcoming;
    if (chunk === undefined) return undefined;
    this.key = this.reusesKey ? this.chunkKey : chunk.readKey(this.keyCodec);
    if (this.grouping !== undefined) this.valueKey = this.key;
    this.atBoundary = false;
    this.firstOfGroup = this.recordCount + 1;
    chunk.markKey();
    this.enter(chunk);
    return new GroupValues(this, ++this.groupCount);
  }

  hasValue(): boolean {
    return this.remaining > 0 || this.nextChunk();
  }

  /** Only after `hasValue`. */
  readValue(): unknown {
    this.remaining--;
    if (this.grouping !== undefined) this.valueKey = this.chunkKey;
    const { reader } = this;
    if (reader.position === reader.end) reader.position = this.valuesStart;
    return this.valueCodec.read(reader);
  }

  /** Only after `hasValue`. Uses up the current chunk, putting `separator` before each value's bytes. */
  copyTexts(out: ByteWriter, separator: ByteWriter): void {
    const { reader, valuesStart } = this;
    const { buffer } = this.chunk!;
    for (let left = this.remaining; left > 0; left--) {
      if (reader.position === reader.end) reader.position = valuesStart;
      const length = reader.vint();
      out.copy(separator, 0, separator.position);
      out.copy(buffer, reader.skip(length), length);
    }
    this.remaining = 0;
    this.valueKey = this.chunkKey;
  }

  private skipRest(): void {
    do this.skippedCount += this.remaining;
    while (this.nextChunk());
  }

  private nextChunk(): boolean {
    this.remaining = 0;
    if (this.atBoundary) return false;
    const chunk = this.merger.next();
    if (chunk !== undefined && (this.merger.repeatsKey || this.joinsGroup(chunk))) {
      this.enter(chunk);
      return true;
    }
    this.atBoundary = true;
    this.upcoming = chunk;
    return false;
  }

  /** Like Hadoop, compares each key with the one before it, not with the group's first. */
  private joinsGroup(chunk: RunCursor): boolean {
    if (this.grouping === undefined) return false;
    const previous = this.chunkKey;
    this.chunkKey = chunk.readKey(this.keyCodec);
    return this.groupCount > 0 && this.grouping(previous, this.chunkKey) === 0;
  }

  private renewChunkKey(): void {
    const { reader } = this;
    const { position, end } = reader;
    this.chunkKey = this.chunk?.readKey(this.keyCodec);
    reader.position = position;
    reader.end = end;
  }

  private enter(chunk: RunCursor): void {
    this.chunk = chunk;
    this.reader = chunk.reader;
    this.reader.position = this.valuesStart = chunk.keyEnd;
    this.reader.end = chunk.valuesEnd;
    this.remaining = chunk.count;
    this.recordCount += chunk.count;
  }
}
