import { InvalidJobConfException } from "../errors.ts";
import type { Any } from "../types.ts";
import { arrayOf, descending, mapOf, struct } from "./composites.ts";
import { BigLongWritable, DoubleWritable, FloatWritable, IntWritable, LongWritable } from "./numbers.ts";
import { BooleanWritable, BytesWritable, NullWritable, StringOrNumber } from "./others.ts";
import { Text } from "./text.ts";
import { type KnownWritable, known, type PlainKind, type Shape, type Writable } from "./writable.ts";

/** A Writable as plain JSON. One that prints through the program's own code also carries an `id`. */
export type TypeTree = Shape<TypeNode> & { readonly id?: string };
interface TypeNode {
  readonly type: TypeTree;
}

export const plainWritables: Readonly<Record<PlainKind, Writable<Any>>> = {
  Text,
  IntWritable,
  LongWritable,
  BigLongWritable,
  FloatWritable,
  DoubleWritable,
  BooleanWritable,
  BytesWritable,
  NullWritable,
  StringOrNumber,
};

function mapShape<From, To>(shape: Shape<From>, convert: (part: From) => To): Shape<To> {
  switch (shape.kind) {
    case "struct":
      return { kind: "struct", fields: shape.fields.map(([name, field]) => [name, convert(field)]) };
    case "descending":
    case "array":
      return { kind: shape.kind, item: convert(shape.item) };
    case "map":
      return { kind: "map", key: convert(shape.key), value: convert(shape.value) };
    default:
      return { kind: shape.kind };
  }
}

/** The structure alone, which is all that reading and writing bytes needs. */
export function structureOf(type: KnownWritable): TypeTree {
  return mapShape(type.shape, (part) => ({ type: structureOf(part) }));
}

export function describeType(type: KnownWritable, idOf: (value: unknown) => string | undefined): TypeTree {
  const id = idOf(type);
  if (id !== undefined) return { ...structureOf(type), id };
  if (type.hasOwnFormat) {
    throw new InvalidJobConfException(
      `${type.name} has a format function, so tasks must be able to find it: assign it to a constant at the top level of a module.`,
    ).diagnosed("class-not-top-level", { name: type.name });
  }
  return mapShape(type.shape, (part) => ({ type: describeType(part, idOf) }));
}

export function buildType(tree: TypeTree, lookUp?: (id: string) => unknown): KnownWritable {
  if (tree.id !== undefined && lookUp) return known(lookUp(tree.id) as Writable<unknown>);
  const shape = mapShape(tree, (part) => buildType(part.type, lookUp));
  switch (shape.kind) {
    case "struct":
      return known(struct(Object.fromEntries(shape.fields)));
    case "descending":
      return known(descending(shape.item));
    case "array":
      return known(arrayOf(shape.item));
    case "map":
      return known(mapOf(shape.key, shape.value));
    default:
      return known(plainWritables[shape.kind]);
  }
}
