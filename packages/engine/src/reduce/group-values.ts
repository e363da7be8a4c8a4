import { BLOCK_ITEMS, joinBlocks } from "@howdah/hadoop/blocks";
import { IllegalStateException, NoSuchElementException } from "@howdah/hadoop/errors";
import { printedAs } from "@howdah/hadoop/printed-as";
import type { Values } from "@howdah/hadoop/tasks/context";

/** To show the values themselves would use them up. */
export const VALUES_TEXT =
  "[Values: they stream past once. To use them as an array: const all = [...values]]";

interface Groups {
  readonly groupCount: number;
  hasValue(): boolean;
  readValue(): unknown;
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

/** What the compiler makes of a reducer's `[...values]`. */
export function listOf(values: Iterable<unknown>): unknown[] {
  if (!(values instanceof GroupValues)) return [...values];
  values.startLoop();
  const blocks: unknown[][] = [];
  let block = nextBlock(values);
  for (; block.length === BLOCK_ITEMS; block = nextBlock(values)) blocks.push(block);
  values.loopHasEnded = true;
  return joinBlocks(blocks, block);
}

function nextBlock(values: GroupValues): unknown[] {
  const block: unknown[] = [];
  while (block.length < BLOCK_ITEMS && values.hasNext()) block[block.length] = values.groups.readValue();
  return block;
}
