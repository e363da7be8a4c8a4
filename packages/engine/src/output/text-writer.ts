import type { KnownWritable } from "@howdah/hadoop/writables/writable";
import { ByteWriter } from "../bytes/byte-writer.ts";
import { writeUtf8 } from "../bytes/utf8.ts";
import type { ByteSink } from "../port.ts";
import type { RunCursor } from "../runs/run-cursor.ts";
import type { RecordTypes } from "../sequence-file/header.ts";
import type { RecordWriter } from "./record-writer.ts";

const LINE_FEED = 10;

function isPrinted({ shape }: KnownWritable): boolean {
  return shape.kind === "descending" ? isPrinted(shape.item) : shape.kind !== "NullWritable";
}

/** Whether the type's bytes in the shuffle are what it prints. */
export function printsItsBytes({ shape }: KnownWritable): boolean {
  return shape.kind === "Text" || shape.kind === "NullWritable";
}

/** Hadoop's TextOutputFormat. */
export class TextWriter implements RecordWriter {
  private readonly out = new ByteWriter();
  private readonly separator = new ByteWriter();
  private readonly printsKey: boolean;
  private readonly printsValue: boolean;

  constructor(
    private readonly sink: ByteSink,
    private readonly types: RecordTypes,
    separator: string,
    private readonly flushBytes: number,
  ) {
    this.printsKey = isPrinted(types.key);
    this.printsValue = isPrinted(types.value);
    if (this.printsKey && this.printsValue) writeUtf8(this.separator, separator);
  }

  write(key: unknown, value: unknown): void {
    const { out, separator } = this;
    // Both first: a struct's own format function may throw, and must not leave half a line.
    const keyText = this.printsKey ? this.types.key.format(key) : "";
    const valueText = this.printsValue ? this.types.value.format(value) : "";
    writeUtf8(out, keyText);
    out.copy(separator, 0, separator.position);
    writeUtf8(out, valueText);
    this.endLine();
  }

  /** Prints a chunk's records without decoding them. Both types must pass `printsItsBytes`. */
  writeChunk(chunk: RunCursor): void {
    const { out, separator } = this;
    const { buffer, reader } = chunk;
    reader.position = chunk.keyEnd;
    for (let remaining = chunk.count; remaining > 0; remaining--) {
      out.copy(buffer, chunk.keyStart, chunk.keyEnd - chunk.keyStart);
      if (this.printsValue) {
        out.copy(separator, 0, separator.position);
        const length = reader.vint();
        out.copy(buffer, reader.skip(length), length);
      }
      this.endLine();
    }
  }

  close(): void {
    if (this.out.position > 0) this.sink(this.out.take());
  }

  private endLine(): void {
    if (this.printsKey || this.printsValue) this.out.byte(LINE_FEED);
    if (this.out.position >= this.flushBytes) this.sink(this.out.take());
  }
}
