import { ScriptPromise } from "./jobs.ts";

type Items = Partial<AsyncIterable<unknown>> & ArrayLike<unknown> & Partial<Iterable<unknown>>;
type MapItem = (item: unknown, index: number) => unknown;

function fromAsync(items: Items, map?: MapItem, thisArgument?: unknown): Promise<unknown[]> {
  return new ScriptPromise((resolve, reject) => {
    const all: unknown[] = [];
    const iterator =
      items[Symbol.asyncIterator]?.() ?? items[Symbol.iterator]?.() ?? Array.from(items).values();
    const add = (item: unknown): void => {
      all.push(item);
      takeNext();
    };
    const take = ({ done, value }: IteratorResult<unknown>): unknown => {
      if (done) return resolve(all);
      const item = ScriptPromise.resolve(value);
      return (map ? item.then((settled) => map.call(thisArgument, settled, all.length)) : item).then(add);
    };
    // Each item has a chain of its own: a single one would grow with the input.
    const takeNext = (): void => void ScriptPromise.resolve(iterator.next()).then(take).catch(reject);
    takeNext();
  });
}

/** V8's `Array.fromAsync` waits on V8's own promises, which never settle here. Gives what puts it back. */
export function replaceFromAsync(): () => void {
  const builtIn = Reflect.get(Array, "fromAsync");
  Reflect.set(Array, "fromAsync", fromAsync);
  return () => Reflect.set(Array, "fromAsync", builtIn);
}
