import { HadoopException, IOException } from "@howdah/hadoop/errors";
import { ByteReader } from "../bytes/byte-reader.ts";
import { ByteWriter } from "../bytes/byte-writer.ts";
import type { Decode } from "../bytes/utf8.ts";
import type { Codec } from "../codecs/codec.ts";
import { wireCodec } from "../codecs/wire-codecs.ts";
import { MAX_RECORD_BYTES } from "../input/input-window.ts";
import { compressors, unpackInto } from "./compression.ts";
import { type Header, MAGIC, type RecordTypes, SYNC_BYTES, SYNC_ESCAPE, typesInHeader } from "./header.ts";

export type Step = "header" | "sync" | "record" | "needs-bytes";

const NEEDS_BYTES = Symbol("needs bytes");
const MAX_HEADER_BYTES = 1 << 20;

/** One of a compressed block's four parts, or a compressed record's value. */
class Unpacked {
  private readonly buffer = new ByteWriter();
  readonly reader: ByteReader;

  constructor(decode: Decode) {
    this.reader = new ByteReader(this.buffer, decode);
  }

  load(packed: Uint8Array, codec: string): void {
    this.buffer.position = 0;
    unpackInto(this.buffer, packed, codec);
    this.reader.reload(this.buffer, this.buffer.position);
    this.reader.position = 0;
    this.reader.end = this.buffer.position;
  }
}

/**
 * Takes a SequenceFile apart as its bytes are pushed in. It does no I/O, so that a task's blocking
 * reads and the server's streams can both drive it.
 */
export class SequenceFileParser {
  header: Header | undefined;
  types: RecordTypes | undefined;
  key: unknown;
  value: unknown;
  /** Where the last step started in the file. */
  offset = 0;

  private readonly buffer = new ByteWriter();
  private readonly input: ByteReader;
  private bufferOffset = 0;
  private keyCodec!: Codec;
  private valueCodec!: Codec;
  private readonly parts: Unpacked[];
  private blockRecords = 0;

  constructor(
    private readonly path: string,
    decode: Decode,
    private readonly declared?: RecordTypes,
  ) {
    const decodeHere: Decode = (bytes) => decode(bytes, this.offset);
    this.input = new ByteReader(this.buffer, decodeHere);
    this.parts = Array.from({ length: 4 }, () => new Unpacked(decodeHere));
  }

  /** Where the next pushed byte belongs in the file. */
  get pushedOffset(): number {
    return this.bufferOffset + this.buffer.position;
  }

  /** Where the next step starts in the file. */
  get nextOffset(): number {
    return this.bufferOffset + this.input.position;
  }

  push(bytes: Uint8Array): void {
    if (this.input.position > 0) this.buffer.drop(this.input.position);
    this.bufferOffset += this.input.position;
    this.buffer.append(bytes);
    this.input.reload(this.buffer, this.buffer.position);
    this.input.position = 0;
  }

  /** Drops what was pushed. The next bytes are those at `offset`, which must be a sync marker's. */
  seek(offset: number): void {
    this.bufferOffset = offset;
    this.buffer.position = this.input.position = 0;
  }

  /** To be called at the end of the file, after "needs-bytes". */
  finish(): void {
    if (!this.header) throw this.damaged("it is not a SequenceFile");
    if (this.input.position < this.buffer.position) throw this.damaged("it ends in the middle of a record");
  }

  step(): Step {
    const start = this.input.position;
    try {
      if (this.blockRecords > 0) return this.readBlockRecord();
      this.offset = this.bufferOffset + start;
      if (!this.header) return this.readHeader();
      return this.readSync() ? "sync" : this.readRecordOrBlock();
    } catch (error) {
      if (error instanceof HadoopException) throw error;
      if (error !== NEEDS_BYTES) throw this.damaged(`it is damaged near offset ${this.offset}`);
      this.input.position = start;
      return "needs-bytes";
    }
  }

  private damaged(reason: string): Error {
    return new IOException(`Cannot read ${this.path}: ${reason}.`).diagnosed("input-corrupt", {
      path: this.path,
    });
  }

  private need(count: number): number {
    if (count < 0 || count > MAX_RECORD_BYTES) throw this.wrongLength(count);
    if (this.input.position + count > this.buffer.position) throw NEEDS_BYTES;
    return count;
  }

  private wrongLength(count: number): Error {
    if (count < 0) return new RangeError("An impossible length");
    const megabytes = MAX_RECORD_BYTES >> 20;
    return this.damaged(
      `it is damaged near offset ${this.offset}, or has a record there of over ${megabytes} MB`,
    );
  }

  private take(count: number): Uint8Array {
    const start = this.input.skip(this.need(count));
    return this.buffer.bytes.subarray(start, start + count);
  }

  private int32(): number {
    return this.input.view.getInt32(this.input.skip(this.need(4)));
  }

  private vint(): number {
    this.need(1);
    const value = this.input.vint();
    this.need(0);
    return value;
  }

  private text(): string {
    if (this.input.position > MAX_HEADER_BYTES) throw new RangeError("An endless header");
    return this.input.text(this.need(this.vint()));
  }

  private readHeader(): Step {
    const magic = this.take(MAGIC.length);
    if (!MAGIC.every((byte, index) => magic[index] === byte)) throw this.damaged("it is not a SequenceFile");
    const classNames = [this.text(), this.text()];
    const [isCompressed, isBlock] = this.take(2);
    const compression = isCompressed
      ? ({ codec: this.text(), type: isBlock ? "BLOCK" : "RECORD" } as const)
      : undefined;
    if (compression && !compressors.has(compression.codec)) {
      throw this.damaged(
        `it is compressed with ${compression.codec}, and only zlib, gzip and bzip2 can be unpacked`,
      );
    }
    const metadata = new Map<string, string>();
    for (let count = this.int32(); count > 0; count--) metadata.set(this.text(), this.text());
    const header = { classNames, compression, metadata, sync: this.take(SYNC_BYTES).slice() };
    this.types = typesInHeader(header, this.path, this.declared);
    this.keyCodec = wireCodec(this.types.key);
    this.valueCodec = wireCodec(this.types.value);
    this.header = header;
    return "header";
  }

  private readSync(): boolean {
    this.need(4);
    if (this.input.view.getInt32(this.input.position) !== SYNC_ESCAPE) return false;
    const marker = this.take(4 + SYNC_BYTES);
    if (this.header!.sync.every((byte, index) => marker[4 + index] === byte)) return true;
    throw new RangeError("Another file's sync marker");
  }

  private readRecordOrBlock(): Step {
    const { compression } = this.header!;
    if (compression?.type === "BLOCK") {
      const records = this.vint();
      const packed = this.parts.map(() => this.take(this.vint()));
      if (records <= 0) throw new RangeError("An empty block");
      for (const [index, part] of this.parts.entries()) part.load(packed[index]!, compression.codec);
      this.blockRecords = records;
      return this.readBlockRecord();
    }
    const length = this.int32();
    const keyLength = this.int32();
    this.input.end = this.input.position + this.need(length);
    this.key = readExactly(this.keyCodec, this.input, keyLength);
    if (compression) this.parts[0]!.load(this.take(length - keyLength), compression.codec);
    const values = compression ? this.parts[0]!.reader : this.input;
    this.value = readExactly(this.valueCodec, values, values.end - values.position);
    return "record";
  }

  private readBlockRecord(): Step {
    const { parts } = this;
    this.key = readExactly(this.keyCodec, parts[1]!.reader, nextLength(parts[0]!.reader));
    this.value = readExactly(this.valueCodec, parts[3]!.reader, nextLength(parts[2]!.reader));
    this.blockRecords--;
    return "record";
  }
}

function nextLength(lengths: ByteReader): number {
  lengths.checkedCount(1);
  return lengths.vint();
}

function readExactly(codec: Codec, input: ByteReader, length: number): unknown {
  const end = input.position + input.checkedCount(length);
  const value = codec.read(input);
  if (input.position !== end) throw new RangeError("A record of another type");
  return value;
}
