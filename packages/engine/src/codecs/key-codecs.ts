import { takeToken } from "@howdah/hadoop/text/last-line";
import type { KnownWritable } from "@howdah/hadoop/writables/writable";
import { ByteReader } from "../bytes/byte-reader.ts";
import { ByteWriter, vintBytes } from "../bytes/byte-writer.ts";
import { decodeTrusted, writeToken } from "../bytes/utf8.ts";
import { type Codec, MISFIT, structCodec } from "./codec.ts";
import { arrayCodec, type ListMarks, mapCodec } from "./list-codecs.ts";
import { descendingIntCodec, fixedSizeCodecs, SIGN_BIT } from "./number-codecs.ts";
import { stringOrNumberCodec } from "./short-form-codec.ts";

// Keys are encoded so that their bytes sort as the keys do. One sort and one merge then serve every type.

const fixedSize = fixedSizeCodecs(SIGN_BIT);

/** Ends a string or a list inside a key, and sorts before anything that could go on. */
const END = 0;
/** Stands before a byte 0 or 1, which is then written one higher; and before each item of a list. */
const MORE = 1;

/** A key that is one string needs no end mark: its length is kept beside it. */
const wholeTextCodec: Codec = {
  write(out, value) {
    if (typeof value !== "string") return MISFIT;
    const start = out.position;
    writeToken(out, value, takeToken(value));
    return vintBytes(out.position - start) + out.position - start;
  },
  read: (input) => input.text(input.end - input.position),
};

/** Escapes and ends what was written since `start`. */
function terminate(out: ByteWriter, start: number): void {
  const { bytes, position } = out;
  let index = start;
  while (index < position && bytes[index]! > MORE) index++;
  if (index < position) {
    out.position = index;
    for (const byte of bytes.slice(index, position)) {
      if (byte <= MORE) out.byte(MORE);
      out.byte(byte <= MORE ? byte + 1 : byte);
    }
  }
  out.byte(END);
}

function readTerminated(input: ByteReader): Uint8Array {
  const plain: number[] = [];
  for (let byte = input.bytes[input.position++]!; byte !== END; byte = input.bytes[input.position++]!) {
    plain.push(byte === MORE ? input.bytes[input.position++]! - 1 : byte);
  }
  return Uint8Array.from(plain);
}

const textCodec: Codec = {
  write(out, value) {
    const start = out.position;
    const size = wholeTextCodec.write(out, value);
    terminate(out, start);
    return size;
  },
  read(input) {
    const { bytes } = input;
    let end = input.position;
    while (bytes[end]! > MORE) end++;
    if (bytes[end] === MORE) return decodeTrusted(readTerminated(input), 0);
    const text = input.text(end - input.position);
    input.position++;
    return text;
  },
};

const bytesCodec: Codec = {
  write(out, value) {
    if (!(value instanceof Uint8Array)) return MISFIT;
    const start = out.position;
    out.append(value);
    terminate(out, start);
    return 4 + value.length;
  },
  read: readTerminated,
};

const listMarks: ListMarks = {
  write: (out, index, count) => out.byte(index < count ? MORE : END),
  open: (input) => input.end - input.position,
  goesOn: (input) => input.bytes[input.position++] === MORE,
};

function invert(bytes: Uint8Array, start: number, end: number): void {
  for (let index = start; index < end; index++) bytes[index]! ^= 0xff;
}

/** Inverting every byte reverses the order, because no part's encoding is a prefix of another's. */
function descendingCodec(item: Codec): Codec {
  const upright = new ByteWriter();
  const reader = new ByteReader(upright);
  return {
    write(out, value) {
      const start = out.position;
      const size = item.write(out, value);
      invert(out.bytes, start, out.position);
      return size;
    },
    read(input) {
      upright.position = 0;
      upright.copy(input, input.position, input.end - input.position);
      invert(upright.bytes, 0, upright.position);
      reader.reload(upright, upright.position);
      reader.position = 0;
      reader.end = upright.position;
      const value = item.read(reader);
      input.position += reader.position;
      return value;
    },
  };
}

function partCodec({ shape }: KnownWritable): Codec {
  switch (shape.kind) {
    case "Text":
      return textCodec;
    case "BytesWritable":
      return bytesCodec;
    case "StringOrNumber":
      // Only ever a whole key.
      return stringOrNumberCodec(wholeTextCodec, fixedSize.DoubleWritable);
    case "struct":
      return structCodec(shape.fields.map(([name, field]) => [name, partCodec(field)]));
    case "descending":
      return shape.item.shape.kind === "IntWritable"
        ? descendingIntCodec
        : descendingCodec(partCodec(shape.item));
    case "array":
      return arrayCodec(partCodec(shape.item), listMarks);
    case "map":
      return mapCodec(() => keyCodec(shape.key), partCodec(shape.key), partCodec(shape.value), listMarks);
    default:
      return fixedSize[shape.kind];
  }
}

/** To read with it, set the reader's `end` to the end of the key. */
export function keyCodec(type: KnownWritable): Codec {
  return type.shape.kind === "Text" ? wholeTextCodec : partCodec(type);
}
