import { IllegalStateException, NoSuchElementException } from "@howdah/hadoop/errors";
import { printedAs } from "@howdah/hadoop/printed-as";
import type { Values } from "@howdah/hadoop/tasks/context";
import type { ByteWriter } from "../bytes/byte-writer.ts";

/** To show the values themselves would use them up. */
export const VALUES_TEXT =
  "[Values: they stream past once. To use them as an array: const all = [...values]]";

interface Groups {
  readonly groupCount: number;
  readonly copiesTexts: boolean;
  hasValue(): boolean;
  readValue(): unknown;
  copyTexts(out: ByteWriter, separator: ByteWriter): void;
}

function readTwice(reason: string): Error {
  return new IllegalStateException(
    `${reason} A key's values stream past once, and on Hadoop this loop would be empty. To keep them: const all = [...values];`,
  ).diagnosed("values-read-twice");
}

export class GroupValues implements Values<unknown> {
  loopHasEnded = false;

  constructor(
    readonly groups: Groups,
    private readonly group: number,
  ) {}

  hasNext(): boolean {
    if (this.group === this.groups.groupCount) return this.groups.hasValue();
    throw readTwice("These are the values of an earlier call of reduce.");
  }

  next(): unknown {
    if (this.hasNext()) return this.groups.readValue();
    throw new NoSuchElementException("iterate past last value");
  }

  [Symbol.iterator](): IterableIterator<unknown> {
    this.startLoop();
    return new ValueLoop(this);
  }

  startLoop(): void {
    if (this.loopHasEnded) throw readTwice("The values were looped over a second time.");
  }
}

class ValueLoop implements IterableIterator<unknown> {
  constructor(private readonly values: GroupValues) {}

  next(): IteratorResult<unknown> {
    const { values } = this;
    const done = !values.hasNext();
    if (done) values.loopHasEnded = true;
    // One object literal for both outcomes, which lets the compiler leave it unallocated.
    return { value: done ? undefined : values.groups.readValue(), done } as IteratorResult<unknown>;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

for (const { prototype } of [GroupValues, ValueLoop]) printedAs(VALUES_TEXT, prototype);
