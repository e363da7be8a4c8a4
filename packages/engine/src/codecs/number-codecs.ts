import { ArithmeticException } from "@howdah/hadoop/errors";
import { BigLongWritable, IntWritable, LongWritable } from "@howdah/hadoop/writables/numbers";
import { known } from "@howdah/hadoop/writables/writable";
import type { ByteReader } from "../bytes/byte-reader.ts";
import type { ByteWriter } from "../bytes/byte-writer.ts";
import { type Codec, MISFIT } from "./codec.ts";

// Numbers are big-endian, as in Java. `flip` is SIGN_BIT to make the bytes sort as the numbers do, else 0.

export const SIGN_BIT = 1 << 31;
const TWO_TO_32 = 2 ** 32;
const NAN_HIGH_BITS = { 4: 0x7fc00000, 8: 0x7ff80000 };
const scratch = new DataView(new ArrayBuffer(8));

const fitsInt = known(IntWritable).fits;
const fitsLong = known(LongWritable).fits;
const fitsBigLong = known(BigLongWritable).fits;

class IntCodec implements Codec {
  constructor(private readonly flip: number) {}

  write(out: ByteWriter, value: unknown): number {
    if (!fitsInt(value)) return MISFIT;
    out.int32((value as number) ^ this.flip);
    return 4;
  }

  read(input: ByteReader): number {
    return input.view.getInt32(input.skip(4)) ^ this.flip;
  }
}

export const descendingIntCodec: Codec = new IntCodec(~SIGN_BIT);

class LongCodec implements Codec {
  constructor(private readonly flip: number) {}

  write(out: ByteWriter, value: unknown): number {
    if (!fitsLong(value)) return MISFIT;
    out.int32(Math.floor((value as number) / TWO_TO_32) ^ this.flip);
    out.int32((value as number) | 0);
    return 8;
  }

  read(input: ByteReader): number {
    const start = input.skip(8);
    const high = input.view.getInt32(start) ^ this.flip;
    const low = input.view.getInt32(start + 4);
    if (high === low >> 31) return low;
    const value = high * TWO_TO_32 + (low >>> 0);
    if (fitsLong(value)) return value;
    throw new ArithmeticException(
      `A LongWritable of about ${value} is past 2^53, where JavaScript's numbers lose digits. Read it as BigLongWritable: see SequenceFileInputFormat.setTypes.`,
    ).diagnosed("number-out-of-range", { type: "LongWritable", value: String(value) });
  }
}

class BigLongCodec implements Codec {
  constructor(private readonly flip: number) {}

  write(out: ByteWriter, value: unknown): number {
    if (!fitsBigLong(value)) return MISFIT;
    scratch.setBigInt64(0, value as bigint);
    out.int32(scratch.getInt32(0) ^ this.flip);
    out.int32(scratch.getInt32(4));
    return 8;
  }

  read(input: ByteReader): bigint {
    const start = input.skip(8);
    scratch.setInt32(0, input.view.getInt32(start) ^ this.flip);
    scratch.setInt32(4, input.view.getInt32(start + 4));
    return scratch.getBigInt64(0);
  }
}

/** To sort, a negative number has all its bits inverted, since larger bits there mean smaller. */
class FloatingCodec implements Codec {
  constructor(
    private readonly flip: number,
    private readonly size: 4 | 8,
  ) {}

  write(out: ByteWriter, value: unknown): number {
    if (typeof value !== "number") return MISFIT;
    if (Number.isNaN(value)) {
      // A NaN's bits vary with how it came about. Java writes this one, which sorts last.
      scratch.setInt32(0, NAN_HIGH_BITS[this.size]);
      scratch.setInt32(4, 0);
    } else if (this.size === 8) scratch.setFloat64(0, value);
    else scratch.setFloat32(0, value);
    const high = scratch.getInt32(0);
    const inversion = (high & this.flip) >> 31;
    out.int32(high ^ (inversion | this.flip));
    if (this.size === 8) out.int32(scratch.getInt32(4) ^ inversion);
    return this.size;
  }

  read(input: ByteReader): number {
    const start = input.skip(this.size);
    const high = input.view.getInt32(start);
    const inversion = (~high & this.flip) >> 31;
    scratch.setInt32(0, high ^ (inversion | this.flip));
    if (this.size === 4) return scratch.getFloat32(0);
    scratch.setInt32(4, input.view.getInt32(start + 4) ^ inversion);
    return scratch.getFloat64(0);
  }
}

const booleanCodec: Codec = {
  write(out, value) {
    if (typeof value !== "boolean") return MISFIT;
    out.byte(Number(value));
    return 1;
  },
  read: (input) => input.bytes[input.position++] !== 0,
};

const nullCodec: Codec = {
  write: (_out, value) => (value === null ? 0 : MISFIT),
  read: () => null,
};

type FixedKind = `${"Int" | "Long" | "BigLong" | "Float" | "Double" | "Boolean" | "Null"}Writable`;

/** The codecs of the types whose values all have one size. */
export function fixedSizeCodecs(flip: number): Record<FixedKind, Codec> {
  return {
    IntWritable: new IntCodec(flip),
    LongWritable: new LongCodec(flip),
    BigLongWritable: new BigLongCodec(flip),
    FloatWritable: new FloatingCodec(flip, 4),
    DoubleWritable: new FloatingCodec(flip, 8),
    BooleanWritable: booleanCodec,
    NullWritable: nullCodec,
  };
}
