import type { GroupReader } from "@howdah/engine/reduce/group-reader";
import { recordText } from "@howdah/engine/task/record-text";
import type { TaskContext } from "@howdah/engine/task/task-context";
import type { FailurePlace } from "@howdah/engine/task/task-scope";
import type { Batch, Feed } from "./feed.ts";

/** Gives a reducer or a combiner one line for each value. A line's mark is its key. */
export class ReduceFeed implements Feed<string> {
  /** Hadoop still runs the command then, but throws away all that it writes and reports. */
  readonly isEmpty: boolean;
  protected readonly separator: string;
  protected hasGroup: boolean;

  constructor(
    protected readonly groups: GroupReader,
    protected readonly context: TaskContext,
  ) {
    this.separator = context.getConfiguration().get("stream.reduce.input.field.separator", "\t");
    this.hasGroup = groups.nextGroup() !== undefined;
    this.isEmpty = !this.hasGroup;
  }

  fill(batch: Batch<string>, wantedBytes: number): void {
    const { groups, separator } = this;
    let key: unknown;
    let start = "";
    while (this.hasGroup && batch.bytes.position < wantedBytes) {
      if (!groups.hasValue()) {
        this.hasGroup = groups.nextGroup() !== undefined;
        continue;
      }
      const value = groups.readValue() as string;
      if (groups.currentKey !== key) {
        key = groups.currentKey;
        start = `${key}${separator}`;
      }
      batch.add(start, value, key as string);
    }
  }

  write(key: string, value: string): void {
    if (!this.isEmpty) this.context.write(key, value);
  }

  finish(): void {}

  placeOf(key: string): FailurePlace {
    return { key: recordText(key) };
  }
}
