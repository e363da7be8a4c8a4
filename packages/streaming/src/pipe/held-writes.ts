import type { Context, Values } from "@howdah/hadoop/tasks/context";
import type { MapStage, ReduceStage } from "@howdah/hadoop/tasks/stages";

export type TextRecord = readonly [key: string, value: string];
type AnyContext = Context<unknown, unknown>;

/** The stage that an observer wraps. Each of its calls writes what the command has already printed. */
export class HeldWrites implements MapStage, ReduceStage {
  records: TextRecord[] = [];

  setup(context: AnyContext): void {
    for (const [key, value] of this.records.splice(0)) context.write(key, value);
  }

  map(_key: unknown, _value: unknown, context: AnyContext): void {
    this.setup(context);
  }

  reduce(_key: unknown, values: Values<unknown>, context: AnyContext): void {
    while (values.hasNext()) values.next();
    this.setup(context);
  }

  cleanup(context: AnyContext): void {
    this.setup(context);
  }
}
