import type { Values } from "@howdah/hadoop/tasks/context";
import type { ReduceStage } from "@howdah/hadoop/tasks/stages";
import type { Batch } from "./feed.ts";
import { HeldWrites, type TextRecord } from "./held-writes.ts";
import { ReduceFeed } from "./reduce-feed.ts";

class Call implements Values<unknown> {
  readonly input: TextRecord[] = [];
  readonly writes: TextRecord[] = [];
  currentKey: string | undefined;
  private position = 0;

  constructor(
    readonly method: "setup" | "reduce" | "cleanup",
    readonly key?: string,
  ) {}

  hasNext(): boolean {
    return this.position < this.input.length;
  }

  next(): string {
    const [key, value] = this.input[this.position++]!;
    this.currentKey = key;
    return value;
  }

  *[Symbol.iterator](): IterableIterator<unknown> {
    while (this.hasNext()) yield this.next();
  }
}

/**
 * Shows a command to an observer as a Reducer. A script learns that a key has ended only from the next
 * key's first line. So that line is given alone, and what follows it is shared between the two keys.
 */
export class ObservedReduceFeed extends ReduceFeed {
  private readonly held = new HeldWrites();
  private stage!: ReduceStage;
  private current = new Call("setup");
  /** The call before, until the command asks for more than the current one's first line. */
  private closing: Call | undefined;
  private hasWrittenLate = false;

  observeWith(observe: (stage: ReduceStage) => ReduceStage): this {
    this.stage = observe(this.held);
    return this;
  }

  override fill(batch: Batch<string>): void {
    const add = (records: readonly TextRecord[]): void => {
      for (const [key, value] of records) batch.add(key + this.separator, value, key);
    };
    if (this.current.method === "cleanup") return;
    if (this.closing) {
      this.close(this.closing);
      add(this.current.input.slice(1));
      if (batch.bytes.position > 0) return;
    }
    this.closing = this.current;
    this.current = this.nextCall();
    add(this.current.input.slice(0, 1));
  }

  override write(key: string, value: string): void {
    if (!this.isEmpty) this.current.writes.push([key, value]);
  }

  override finish(): void {
    this.close(this.closing!);
    this.show(this.current);
  }

  private nextCall(): Call {
    const { groups } = this;
    if (!this.hasGroup) return new Call("cleanup");
    const call = new Call("reduce", groups.key as string);
    while (groups.hasValue()) {
      const value = groups.readValue() as string;
      call.input.push([groups.currentKey as string, value]);
    }
    this.hasGroup = groups.nextGroup() !== undefined;
    return call;
  }

  /** A line goes to the key that it names. Failing that, to the earlier key if that has got none yet. */
  private close(closing: Call): void {
    const { current } = this;
    const isOwed = closing.writes.length === 0 && (current.method === "reduce" || this.hasWrittenLate);
    const isLate = ([key]: TextRecord): boolean =>
      closing.method === "reduce" && (key === closing.key || (isOwed && key !== current.key));
    const first = current.writes.findIndex((record) => !isLate(record));
    const late = current.writes.splice(0, first < 0 ? current.writes.length : first);
    for (const record of late) closing.writes.push(record);
    this.hasWrittenLate ||= late.length > 0;
    this.closing = undefined;
    this.show(closing);
  }

  private show(call: Call): void {
    const { stage, context } = this;
    this.held.records = call.writes;
    context.source = call;
    if (call.method === "reduce") stage.reduce(call.key, call, context);
    else stage[call.method](context);
  }
}
