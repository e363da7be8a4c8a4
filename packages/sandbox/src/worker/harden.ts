// Deno's permissions are the boundary. This is the second line: it takes away what a program has no
// use for, and keeps one attempt from leaving things on the built-ins for the next.

const ALLOWED_GLOBALS = new Set(
  `globalThis undefined NaN Infinity eval isFinite isNaN parseFloat parseInt escape unescape
  decodeURI decodeURIComponent encodeURI encodeURIComponent
  Object Function Array Number Boolean String Symbol BigInt Date RegExp Promise Proxy Reflect JSON Math Intl
  Map Set WeakMap WeakSet WeakRef ArrayBuffer DataView
  Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
  Float32Array Float64Array BigInt64Array BigUint64Array
  Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError`.split(/\s+/),
);

/** V8 leaves its fast paths once one of their prototypes changes in any way: `split(/\s+/)` would be 20 times slower. */
function keepsOpenPrototype(value: unknown): boolean {
  return value === RegExp || value === Map || value === Set;
}

/** Not frozen: with a frozen Object.prototype, `counts["constructor"] = 1` would throw. */
export function preventAdditions(values: readonly unknown[]): void {
  for (const value of values) {
    if (Object(value) !== value) continue;
    Object.preventExtensions(value);
    if (typeof value !== "function" || keepsOpenPrototype(value)) continue;
    Object.preventExtensions(value.prototype);
  }
}

export function harden(console: object): void {
  const global = globalThis as Record<string | symbol, unknown>;
  for (let holder = global; holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    for (const name of Reflect.ownKeys(holder)) {
      // Deleting Deno's queueMicrotask uncovers V8's own.
      while (!ALLOWED_GLOBALS.has(name as string) && Object.hasOwn(holder, name)) delete holder[name];
    }
  }
  global.console = console;
  // Else `Deno.exit` first dispatches an event on what was just removed, and throws instead of exiting.
  Object.defineProperty(global, Symbol.for("Deno.isUnloadDispatched"), { value: true });
  preventAdditions([...ALLOWED_GLOBALS].map((name) => global[name]));
}
