import {
  arrayOf,
  BigLongWritable,
  BooleanWritable,
  BytesWritable,
  DoubleWritable,
  descending,
  FloatWritable,
  IntWritable,
  LongWritable,
  mapOf,
  NullWritable,
  struct,
  Text,
  Writable,
} from "hadoop";

/** A type named in prefix notation, such as "struct-2-text-desc-array-int", and a reader of its values. */
export interface Shape {
  type: Writable<unknown>;
  parse(words: string[]): unknown;
}

function plain<T>(type: Writable<T>, parse: (word: string) => T): Shape {
  return { type, parse: (words) => parse(words.shift()!.replace(/^-$/, "")) };
}

const PLAIN: Record<string, Shape> = {
  text: plain(Text, decodeURIComponent),
  int: plain(IntWritable, Number),
  long: plain(LongWritable, Number),
  biglong: plain(BigLongWritable, BigInt),
  float: plain(FloatWritable, Number),
  double: plain(DoubleWritable, Number),
  boolean: plain(BooleanWritable, (word) => word === "true"),
  bytes: plain(BytesWritable, (hex) =>
    Uint8Array.from(hex.match(/../g) ?? [], (byte) => Number(`0x${byte}`)),
  ),
  null: { type: NullWritable, parse: () => null },
};

function counted<T>(words: string[], item: () => T): T[] {
  return Array.from({ length: Number(words.shift()) }, item);
}

export function readShape(name: string[]): Shape {
  const kind = name.shift()!;
  if (kind in PLAIN) return PLAIN[kind];
  if (kind === "struct") {
    const fields = counted(name, () => readShape(name));
    const record = <T>(part: (field: Shape) => T) =>
      Object.fromEntries(fields.map((field, i) => [`f${i}`, part(field)]));
    return {
      type: struct(record(({ type }) => type)),
      parse: (words) => record(({ parse }) => parse(words)),
    };
  }
  const item = readShape(name);
  if (kind === "desc") return { type: descending(item.type), parse: item.parse };
  if (kind === "array")
    return { type: arrayOf(item.type), parse: (words) => counted(words, () => item.parse(words)) };
  const value = readShape(name);
  return {
    type: mapOf(item.type, value.type),
    // Reversed, because the order of insertion must not matter.
    parse: (words) =>
      new Map(counted(words, () => [item.parse(words), value.parse(words)] as const).reverse()),
  };
}
