/** Taken before the global is replaced. */
export const BuiltInMap = Map as MapConstructor & {
  groupBy(items: unknown, keyOf: unknown): Map<unknown, unknown>;
};

/** How `console.log` asks an object what to show in its place. */
export const INSPECT = Symbol.for("nodejs.util.inspect.custom");
