import { IOException } from "@howdah/hadoop/errors";
import { seededRandom } from "@howdah/hadoop/jobs/seeded-random";
import { buildType, plainWritables, structureOf } from "@howdah/hadoop/writables/type-tree";
import type { KnownWritable, PlainKind } from "@howdah/hadoop/writables/writable";
import type { ByteWriter } from "../bytes/byte-writer.ts";
import { wireCodec } from "../codecs/wire-codecs.ts";

export const MAGIC = Uint8Array.of(0x53, 0x45, 0x51, 6);
export const SYNC_BYTES = 16;
/** Stands where a record's length would, before a sync marker. */
export const SYNC_ESCAPE = -1;
/** Hadoop writes a marker about this often, and makes no smaller split. */
export const SYNC_INTERVAL_BYTES = 5 * 1024 * (4 + SYNC_BYTES);

const HADOOP_PACKAGE = "org.apache.hadoop.io.";
/** The class name of a type that Java has no class for. Its structure is in the file's metadata. */
const OWN_CLASS = "howdah.Writable";
/**
 * Java has one LongWritable, and we have two. The marker's bytes are the only free ones in a file
 * that is otherwise Hadoop's own, so a marker that starts like this goes on to say which are bigints.
 */
const BIG_LONG_TAG = [0x62, 0x69, 0x67, 0x69, 0x6e, 0x74];

const roles = ["key", "value"] as const;
export type RecordTypes = Readonly<Record<(typeof roles)[number], KnownWritable>>;

export interface Compression {
  readonly codec: string;
  readonly type: "RECORD" | "BLOCK";
}

export interface Header {
  readonly classNames: readonly string[];
  readonly compression: Compression | undefined;
  readonly metadata: ReadonlyMap<string, string>;
  readonly sync: Uint8Array;
}

function ascending(type: KnownWritable): KnownWritable {
  return type.shape.kind === "descending" ? ascending(type.shape.item) : type;
}

export function classNameOf(type: KnownWritable): string {
  const { kind } = ascending(type).shape;
  const isJavas = Object.hasOwn(plainWritables, kind) && kind !== "StringOrNumber";
  return isJavas ? HADOOP_PACKAGE + kind.replace("BigLong", "Long") : OWN_CLASS;
}

export function headerFor(types: RecordTypes, compression: Compression | undefined, seed: string): Header {
  const random = seededRandom(seed);
  const sync = Uint8Array.from({ length: SYNC_BYTES }, () => random() * 256);
  const isBig = roles.map((role) => Number(ascending(types[role]).shape.kind === "BigLongWritable"));
  if (isBig.includes(1)) sync.set([...BIG_LONG_TAG, ...isBig]);
  const ownRoles = roles.filter((role) => classNameOf(types[role]) === OWN_CLASS);
  return {
    classNames: roles.map((role) => classNameOf(types[role])),
    compression,
    metadata: new Map(ownRoles.map((role) => [`howdah.${role}`, JSON.stringify(structureOf(types[role]))])),
    sync,
  };
}

export function writeHeader(out: ByteWriter, { classNames, compression, metadata, sync }: Header): void {
  const text = wireCodec(buildType({ kind: "Text" }));
  out.append(MAGIC);
  for (const name of classNames) text.write(out, name);
  out.byte(Number(compression !== undefined));
  out.byte(Number(compression?.type === "BLOCK"));
  if (compression) text.write(out, compression.codec);
  out.int32(metadata.size);
  for (const part of [...metadata].flat()) text.write(out, part);
  out.append(sync);
}

function typeInHeader(header: Header, index: number, path: string, declared?: KnownWritable): KnownWritable {
  const role = roles[index]!;
  const className = header.classNames[index]!;
  const kind = className.replace(HADOOP_PACKAGE, "");
  const isBig =
    BIG_LONG_TAG.every((byte, at) => header.sync[at] === byte) && header.sync[BIG_LONG_TAG.length + index];
  let stored: KnownWritable | undefined;
  if (className === OWN_CLASS) stored = buildType(JSON.parse(header.metadata.get(`howdah.${role}`) ?? ""));
  else if (kind !== className && Object.hasOwn(plainWritables, kind)) {
    stored = buildType({ kind: isBig ? "BigLongWritable" : (kind as PlainKind) });
  }
  if (stored && declared && layoutOf(stored) !== layoutOf(declared)) {
    throw new IOException(`wrong ${role} class: ${path} holds ${stored.name}, not ${declared.name}`);
  }
  const type = declared ?? stored;
  if (type) return type;
  throw new IOException(
    `The ${role}s of ${path} have the Java class ${className}. Describe its fields as a struct: see SequenceFileInputFormat.setTypes.`,
  );
}

/** Equal for types that are written as the same bytes. */
function layoutOf(type: KnownWritable): string {
  const { shape } = ascending(type);
  if (shape.kind === "struct") return `{${shape.fields.map(([, field]) => layoutOf(field))}}`;
  if (shape.kind === "array") return `[${layoutOf(shape.item)}]`;
  return shape.kind === "map" ? `[${layoutOf(shape.key)}:${layoutOf(shape.value)}]` : classNameOf(type);
}

export function typesInHeader(header: Header, path: string, declared?: RecordTypes): RecordTypes {
  return {
    key: typeInHeader(header, 0, path, declared?.key),
    value: typeInHeader(header, 1, path, declared?.value),
  };
}
