import type { RecordReader } from "@howdah/engine/input/record-reader";
import { recordText } from "@howdah/engine/task/record-text";
import type { TaskContext } from "@howdah/engine/task/task-context";
import type { FailurePlace } from "@howdah/engine/task/task-scope";
import type { MapStage } from "@howdah/hadoop/tasks/stages";
import { StreamProperty, TEXT_INPUT_FORMAT } from "../settings.ts";
import type { Batch, Feed } from "./feed.ts";
import { HeldWrites } from "./held-writes.ts";

interface InputLine {
  readonly offset: number;
  readonly start: string;
  readonly value: string;
}

export class MapFeed implements Feed<InputLine> {
  recordCount = 0;
  private hasEnded = false;
  /** Undefined if the command gets values alone. */
  private readonly separator: string | undefined;

  constructor(
    protected readonly records: RecordReader,
    protected readonly context: TaskContext,
    private readonly path: string,
  ) {
    const conf = context.getConfiguration();
    const ignoresKey = conf.getBoolean(
      StreamProperty.ignoreKey,
      conf.get(StreamProperty.inputFormat) === TEXT_INPUT_FORMAT,
    );
    this.separator = ignoresKey ? undefined : conf.get("stream.map.input.field.separator", "\t");
  }

  fill(batch: Batch<InputLine>, wantedBytes: number): void {
    while (this.addRecord(batch) && batch.bytes.position < wantedBytes);
  }

  write(key: string, value: string): void {
    this.context.write(key, value);
  }

  finish(): void {}

  placeOf({ offset, start, value }: InputLine): FailurePlace {
    return { input: { path: this.path, offset, record: recordText(start + value) } };
  }

  protected addRecord(batch: Batch<InputLine>): boolean {
    const { records, separator } = this;
    this.hasEnded ||= !records.next();
    if (this.hasEnded) return false;
    const start = separator === undefined ? "" : `${records.key}${separator}`;
    const value = records.value as string;
    batch.add(start, value, { offset: records.offset, start, value });
    this.recordCount++;
    return true;
  }
}

/**
 * Shows a command to an observer as a Mapper. It gives out one line at a time, and makes that line's
 * call of `map` when the command asks for the next, and so has written what came of it.
 */
export class ObservedMapFeed extends MapFeed {
  private readonly held = new HeldWrites();
  private stage!: MapStage;
  private method: "setup" | "map" | "cleanup" = "setup";

  observeWith(observe: (stage: MapStage) => MapStage): this {
    this.stage = observe(this.held);
    return this;
  }

  override fill(batch: Batch<InputLine>): void {
    const { stage, records, context, method } = this;
    if (method === "cleanup") return;
    if (method === "setup") stage.setup(context);
    else stage.map(records.key, records.value, context);
    this.method = this.addRecord(batch) ? "map" : "cleanup";
  }

  override write(key: string, value: string): void {
    this.held.records.push([key, value]);
  }

  override finish(): void {
    this.stage.cleanup(this.context);
  }
}
