import { peekToken } from "@howdah/hadoop/text/last-line";
import type { KnownWritable } from "@howdah/hadoop/writables/writable";
import { type ByteWriter, vintBytes } from "../bytes/byte-writer.ts";
import { writeToken } from "../bytes/utf8.ts";
import { type Codec, MISFIT, structCodec } from "./codec.ts";
import { keyCodec } from "./key-codecs.ts";
import { arrayCodec, type KeyCopier, type ListMarks, mapCodec } from "./list-codecs.ts";
import { fixedSizeCodecs } from "./number-codecs.ts";
import { stringOrNumberCodec } from "./short-form-codec.ts";

const fixedSize = fixedSizeCodecs(0);

/** Items of no bytes, such as nulls, cannot be checked against the size of their record. */
const MAX_EMPTY_ITEMS = 1 << 20;

/** Puts the length at `start`, before a text for which `guessed` bytes were left. Gives the size of both. */
function writeLongLength(out: ByteWriter, start: number, guessed: number): number {
  const length = out.position - start - guessed;
  const needed = vintBytes(length);
  out.reserve(needed - guessed);
  if (needed > guessed) out.bytes.copyWithin(start + needed, start + guessed, out.position);
  out.position = start;
  out.vint(length);
  out.position += length;
  return needed + length;
}

const textCodec: Codec = {
  write(out, value) {
    if (typeof value !== "string") return MISFIT;
    // The length comes first but is known only afterwards. Guess its size from ASCII.
    const start = out.position;
    const guessed = vintBytes(value.length);
    out.reserve(guessed);
    out.position += guessed;
    writeToken(out, value, peekToken(value));
    const length = out.position - start - guessed;
    if (length >= 128) return writeLongLength(out, start, guessed);
    out.bytes[start] = length;
    return length + 1;
  },
  read: (input) => input.text(input.checkedCount(input.vint())),
};

const copyText: KeyCopier = (out, sorted, start, end) => {
  const length = end - start;
  out.vint(length);
  out.copy(sorted, start, length);
  return vintBytes(length) + length;
};

const bytesCodec: Codec = {
  write(out, value) {
    if (!(value instanceof Uint8Array)) return MISFIT;
    out.int32(value.length);
    out.append(value);
    return 4 + value.length;
  },
  read(input) {
    const start = input.skip(input.checkedCount(input.view.getInt32(input.skip(4))));
    return input.bytes.slice(start, input.position);
  },
};

const listMarks: ListMarks = {
  write(out, index, count) {
    if (index === 0) out.int32(count);
  },
  open(input) {
    const count = input.view.getInt32(input.skip(4));
    return count < 0 || count > MAX_EMPTY_ITEMS ? input.checkedCount(count) : count;
  },
  goesOn: () => true,
};

/** Hadoop's own serialisation: for values in the shuffle, and for SequenceFiles. */
export function wireCodec({ shape }: KnownWritable): Codec {
  switch (shape.kind) {
    case "Text":
      return textCodec;
    case "BytesWritable":
      return bytesCodec;
    case "StringOrNumber":
      return stringOrNumberCodec(textCodec, fixedSize.DoubleWritable);
    case "struct":
      return structCodec(shape.fields.map(([name, field]) => [name, wireCodec(field)]));
    case "descending":
      return wireCodec(shape.item);
    case "array":
      return arrayCodec(wireCodec(shape.item), listMarks);
    case "map":
      return mapCodec(
        () => keyCodec(shape.key),
        wireCodec(shape.key),
        wireCodec(shape.value),
        listMarks,
        shape.key.shape.kind === "Text" ? copyText : undefined,
      );
    default:
      return fixedSize[shape.kind];
  }
}
