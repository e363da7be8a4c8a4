import { ArithmeticException, type HadoopException, IOException } from "../errors.ts";
import type { Any } from "../types.ts";
import type { KnownWritable } from "./writable.ts";

export interface WritePlace {
  readonly role: "key" | "value";
  readonly from: "map" | "combine" | "reduce" | "the program";
  /** The Job method that declares the type, if one does. */
  readonly setter?: string;
}

interface Misfit {
  readonly type: KnownWritable;
  readonly value: unknown;
  /** The way from the whole key or value to this part, such as `.counts[2]`. */
  readonly path: string;
}

const PREVIEW_CHARS = 200;

/** A value as a student would type it, cut to fit in a message. */
export function preview(value: unknown): string {
  const readable = (_name: string, part: unknown): unknown =>
    typeof part === "bigint" ? `${part}n` : part instanceof Map ? [...part] : part;
  let text: string;
  try {
    const isData = typeof value === "string" || typeof value === "object";
    text = isData ? JSON.stringify(value, readable) : String(readable("", value));
  } catch {
    text = "an object that contains itself";
  }
  return text.length > PREVIEW_CHARS ? `${text.slice(0, PREVIEW_CHARS)}…` : text;
}

function partsOf({ type: { shape }, value, path }: Misfit): Misfit[] {
  if (shape.kind === "descending") return [{ type: shape.item, value, path }];
  if (shape.kind === "array" && Array.isArray(value)) {
    return Array.from(value, (item, index) => ({ type: shape.item, value: item, path: `${path}[${index}]` }));
  }
  if (shape.kind === "map" && value instanceof Map) {
    return [...value].flatMap(([key, item]) => [
      { type: shape.key, value: key, path: `${path}.keys()` },
      { type: shape.value, value: item, path: `${path}.get(${preview(key)})` },
    ]);
  }
  if (shape.kind === "struct" && typeof value === "object" && value !== null) {
    return shape.fields.map(([name, type]) => ({
      type,
      value: (value as Any)[name],
      path: `${path}.${name}`,
    }));
  }
  return [];
}

function innermost(misfit: Misfit): Misfit {
  const part = partsOf(misfit).find(({ type, value }) => !type.fits(value));
  return part ? innermost(part) : misfit;
}

/** The Hadoop class that a Java program would have written this value as. */
function classOf(value: unknown): string {
  if (value === null) return "NullWritable";
  if (value instanceof Uint8Array) return "BytesWritable";
  if (value instanceof Map) return "a Map";
  if (Array.isArray(value)) return "an array";
  switch (typeof value) {
    case "string":
      return "Text";
    case "number":
      if ((value | 0) === value) return "IntWritable";
      return Number.isInteger(value) ? "LongWritable" : "DoubleWritable";
    case "bigint":
      return "BigLongWritable";
    case "boolean":
      return "BooleanWritable";
    case "undefined":
      return "undefined";
    default:
      return typeof value === "object" ? "an object" : `a ${typeof value}`;
  }
}

function rangeFault({ type: { shape }, value }: Misfit): string | undefined {
  if (shape.kind === "BigLongWritable" && typeof value === "bigint") {
    return "it is past 64 bits. Write it as Text";
  }
  if ((shape.kind !== "IntWritable" && shape.kind !== "LongWritable") || typeof value !== "number") {
    return undefined;
  }
  if (Number.isNaN(value)) {
    return "it is not a number. Number() gives NaN for text such as a header line, and so does arithmetic on undefined: check for such a record, and skip it";
  }
  if (!Number.isFinite(value))
    return "it is infinite. Look for a division by zero, or a minimum of no values";
  if (!Number.isInteger(value)) {
    return "it has a fraction. Declare DoubleWritable, or cut it with Math.trunc, as Java's integer division does";
  }
  return shape.kind === "IntWritable"
    ? "it is past 32 bits. Declare LongWritable"
    : "it is past 2^53, where JavaScript's numbers lose digits. Declare BigLongWritable, and compute with bigint";
}

/** The error for a value that `type.fits` turned down. */
export function misfitError(type: KnownWritable, value: unknown, place: WritePlace): HadoopException {
  const misfit = innermost({ type, value, path: "" });
  const what = `${place.role}${misfit.path}`;
  const shown = preview(misfit.value);
  const fault = rangeFault(misfit);
  if (fault) {
    return new ArithmeticException(
      `The ${what} ${shown} from ${place.from} does not fit ${misfit.type.name}: ${fault}.`,
    ).diagnosed("number-out-of-range", { type: misfit.type.name, value: shown });
  }
  const isUndeclared = misfit.type.shape.kind === "StringOrNumber";
  const expected = isUndeclared ? "a string or a number" : misfit.type.name;
  const received = classOf(misfit.value);
  const cure =
    place.setter && !isUndeclared ? ` Write that type, or declare another with job.${place.setter}.` : "";
  return new IOException(
    `Type mismatch in ${what} from ${place.from}: expected ${expected}, received ${received}${misfit.value === undefined ? "" : ` (${shown})`}.${cure}`,
  ).diagnosed("type-mismatch", { role: place.role, expected, received });
}
