import { printedAs } from "@howdah/hadoop/printed-as";
import type { Values } from "@howdah/hadoop/tasks/context";
import { VALUES_TEXT } from "../reduce/group-values.ts";

/** A call's values, each told to `onValue` as it is read. */
export class WatchedValues implements Values<unknown> {
  count = 0;

  constructor(
    private readonly inner: Values<unknown>,
    private readonly onValue: (value: unknown, position: number) => void,
  ) {}

  hasNext(): boolean {
    return this.inner.hasNext();
  }

  next(): unknown {
    const value = this.inner.next();
    this.onValue(value, this.count++);
    return value;
  }

  [Symbol.iterator](): IterableIterator<unknown> {
    const loop = this.inner[Symbol.iterator]();
    return {
      next: () => {
        const step = loop.next();
        if (!step.done) this.onValue(step.value, this.count++);
        return step;
      },
      [Symbol.iterator]() {
        return this;
      },
    };
  }

  /** Reads what the program left unread. */
  drain(): void {
    while (this.hasNext()) this.next();
  }
}

printedAs(VALUES_TEXT, WatchedValues.prototype);
