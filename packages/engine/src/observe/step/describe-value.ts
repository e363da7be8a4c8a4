import { Configuration } from "@howdah/hadoop/conf/configuration";
import { type Counter, CounterSet } from "@howdah/hadoop/jobs/counters";
import { CollectorAndReporter } from "@howdah/hadoop/tasks/stages";
import { cut, MAX_TEXT_CHARS } from "../call-log.ts";
import { WatchedContext } from "../watched-context.ts";
import { WatchedValues } from "../watched-values.ts";
import type { ReadVariables } from "./call-stack.ts";

const MAX_ITEMS = 20;
const MAX_DEPTH = 3;
/** The class is not exported, so it is not closed like Hadoop's others. */
const COUNTER_PROTOTYPE = Object.getPrototypeOf(new CounterSet().findCounter("group", "name"));

function isContext(value: unknown): boolean {
  return value instanceof WatchedContext || value instanceof CollectorAndReporter;
}

/** Without the getters, which would run the program's code and might change what it does. */
function* fieldsOf(holder: object, names: readonly string[]): Iterable<[string, unknown]> {
  for (const name of names) {
    const field = Object.getOwnPropertyDescriptor(holder, name)!;
    if ("value" in field) yield [name, field.value];
  }
}

function listed<Item>(
  items: Iterable<Item>,
  count: number,
  depth: number,
  show: (item: Item) => string,
): string {
  const texts: string[] = [];
  let chars = 0;
  for (const item of items) {
    if (depth >= MAX_DEPTH || texts.length >= MAX_ITEMS || chars > MAX_TEXT_CHARS) {
      texts.push(`… +${count - texts.length}`);
      break;
    }
    texts.push(show(item));
    chars += texts.at(-1)!.length;
  }
  return texts.join(", ");
}

function describeObject(value: object, depth: number): string {
  const inner = (part: unknown): string => describe(part, depth + 1);
  if (isContext(value)) return "Context";
  if (value instanceof WatchedValues) return `Values {read: ${value.count}}`;
  if (value instanceof Map)
    return `Map {${listed(value, value.size, depth, ([key, item]) => `${inner(key)} => ${inner(item)}`)}}`;
  if (value instanceof Set) return `Set {${listed(value, value.size, depth, inner)}}`;
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) {
    const items = value as unknown[];
    return `[${listed(items, items.length, depth, inner)}]`;
  }
  if (value instanceof Date) return `Date ${value.toJSON() ?? "NaN"}`;
  if (value instanceof RegExp) return `/${value.source}/${value.flags}`;
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  const prototype = Object.getPrototypeOf(value);
  if (prototype === COUNTER_PROTOTYPE) return `Counter ${(value as Counter).getValue()}`;
  // The bundler puts an underscore before a class that mentions itself. Only a program's top-level ones lose it again.
  const className =
    prototype && prototype !== Object.prototype && prototype.constructor.name.replace(/^_/, "");
  // JavaScript's and Hadoop's classes are closed to additions, and their fields are not the program's business.
  if (className && !Object.isExtensible(prototype)) {
    if (prototype.toString === Object.prototype.toString) return className;
    return value instanceof Configuration ? String(value) : `${className} ${value}`;
  }
  const names = Object.keys(value);
  const fields = listed(
    fieldsOf(value, names),
    names.length,
    depth,
    ([name, field]) => `${name}: ${inner(field)}`,
  );
  return className ? `${className} {${fields}}` : `{${fields}}`;
}

function describe(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(cut(value));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "function";
  if (typeof value === "object" && value !== null) return describeObject(value, depth);
  return Object.is(value, -0) ? "-0" : String(value);
}

/** Much as it would be typed. What is left out is marked with an ellipsis. */
export function describeValue(value: unknown): string {
  try {
    return cut(describe(value, 0));
  } catch {
    // A proxy can refuse to be looked at.
    return "?";
  }
}

/** The variables that hold data, with the fields of `this` among them. */
export function describeVariables(variables: ReadVariables): [name: string, text: string][] {
  return variables()
    .flatMap(([name, read]): [string, unknown][] => {
      try {
        const value = read();
        if (name !== "this") return [[name, value]];
        const fields = [...fieldsOf(value as object, Object.keys(value as object))];
        return fields.map(([field, item]) => [`this.${field}`, item]);
      } catch {
        // It has no value yet.
        return [];
      }
    })
    .filter(([, value]) => typeof value !== "function" && !isContext(value))
    .map(([name, value]) => [name, describeValue(value)]);
}
