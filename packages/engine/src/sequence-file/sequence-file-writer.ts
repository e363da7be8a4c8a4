import { ByteWriter } from "../bytes/byte-writer.ts";
import type { Codec } from "../codecs/codec.ts";
import { wireCodec } from "../codecs/wire-codecs.ts";
import type { RecordWriter } from "../output/record-writer.ts";
import type { ByteSink } from "../port.ts";
import { compressors } from "./compression.ts";
import {
  type Compression,
  type Header,
  headerFor,
  type RecordTypes,
  SYNC_ESCAPE,
  SYNC_INTERVAL_BYTES,
  writeHeader,
} from "./header.ts";

export interface SequenceFileOptions {
  readonly compression?: (Compression & { readonly blockBytes: number }) | undefined;
  /** The sync marker is drawn from this, so that the same attempt writes the same bytes again. */
  readonly seed: string;
  readonly flushBytes: number;
}

/** Writes version 6 of Hadoop's SequenceFile. */
export class SequenceFileWriter implements RecordWriter {
  private readonly out = new ByteWriter();
  private readonly header: Header;
  private readonly keyCodec: Codec;
  private readonly valueCodec: Codec;
  private flushedBytes = 0;
  private lastSyncOffset = 0;

  // The current record or, under block compression, the current block.
  private readonly keyLengths = new ByteWriter();
  private readonly keys = new ByteWriter();
  private readonly valueLengths = new ByteWriter();
  private readonly values = new ByteWriter();
  private blockRecords = 0;

  constructor(
    private readonly sink: ByteSink,
    types: RecordTypes,
    private readonly options: SequenceFileOptions,
  ) {
    this.keyCodec = wireCodec(types.key);
    this.valueCodec = wireCodec(types.value);
    this.header = headerFor(types, options.compression, options.seed);
    writeHeader(this.out, this.header);
  }

  write(key: unknown, value: unknown): void {
    const { keys, values } = this;
    const { compression, flushBytes } = this.options;
    const keyStart = keys.position;
    const valueStart = values.position;
    this.keyCodec.write(keys, key);
    this.valueCodec.write(values, value);
    if (compression?.type === "BLOCK") {
      this.keyLengths.vint(keys.position - keyStart);
      this.valueLengths.vint(values.position - valueStart);
      this.blockRecords++;
      if (keys.position + values.position >= compression.blockBytes) this.writeBlock();
    } else {
      if (compression) values.append(this.compress(values));
      this.writeRecord();
    }
    if (this.out.position >= flushBytes) this.flush();
  }

  close(): void {
    if (this.blockRecords > 0) this.writeBlock();
    this.flush();
  }

  private writeRecord(): void {
    const { out, keys, values } = this;
    if (this.flushedBytes + out.position >= this.lastSyncOffset + SYNC_INTERVAL_BYTES) this.writeSync();
    out.int32(keys.position + values.position);
    out.int32(keys.position);
    out.copy(keys, 0, keys.position);
    out.copy(values, 0, values.position);
    keys.position = values.position = 0;
  }

  private writeBlock(): void {
    this.writeSync();
    this.out.vint(this.blockRecords);
    for (const part of [this.keyLengths, this.keys, this.valueLengths, this.values]) {
      const packed = this.compress(part);
      this.out.vint(packed.length);
      this.out.append(packed);
    }
    this.blockRecords = 0;
  }

  private compress(part: ByteWriter): Uint8Array {
    return compressors.get(this.options.compression!.codec)!(part.take());
  }

  private writeSync(): void {
    this.out.int32(SYNC_ESCAPE);
    this.out.append(this.header.sync);
    this.lastSyncOffset = this.flushedBytes + this.out.position;
  }

  private flush(): void {
    this.flushedBytes += this.out.position;
    this.sink(this.out.take());
  }
}
