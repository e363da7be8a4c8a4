import type { Decode } from "../bytes/utf8.ts";
import { InputWindow, type Range } from "../input/input-window.ts";
import type { RecordReader } from "../input/record-reader.ts";
import type { ByteSource } from "../port.ts";
import type { RecordTypes } from "./header.ts";
import { SequenceFileParser, type Step } from "./sequence-file-parser.ts";

const READ_BYTES = 256 * 1024;
const ESCAPE_BYTES = 4;

/** A split of a SequenceFile: from the first sync marker in its range to the first one past it. */
export class SequenceFileReader implements RecordReader {
  private readonly parser: SequenceFileParser;
  private readonly chunk = new Uint8Array(READ_BYTES);
  private ended = false;

  constructor(
    private readonly source: ByteSource,
    private readonly range: Range,
    decode: Decode,
    declared?: RecordTypes,
  ) {
    this.parser = new SequenceFileParser(range.path, decode, declared);
    this.step();
    if (range.start >= this.parser.nextOffset) this.seekToSync();
  }

  get key(): unknown {
    return this.parser.key;
  }

  get value(): unknown {
    return this.parser.value;
  }

  get offset(): number {
    return this.parser.offset;
  }

  next(): boolean {
    while (!this.ended) {
      const step = this.step();
      if (step === "record") return true;
      this.ended = step !== "sync" || this.parser.offset >= this.range.end;
    }
    return false;
  }

  /** Gives "needs-bytes" only at the end of the file. */
  private step(): Step {
    for (;;) {
      const step = this.parser.step();
      if (step !== "needs-bytes") return step;
      const count = this.source(this.chunk, this.parser.pushedOffset);
      if (count === 0) {
        this.parser.finish();
        return step;
      }
      this.parser.push(this.chunk.subarray(0, count));
    }
  }

  private seekToSync(): void {
    const { sync } = this.parser.header!;
    const window = new InputWindow(this.source, this.range);
    for (; window.offset < this.range.end && window.has(ESCAPE_BYTES + sync.length); window.position++) {
      if (
        window.at(ESCAPE_BYTES) === sync[0] &&
        sync.every((byte, at) => window.at(ESCAPE_BYTES + at) === byte)
      ) {
        this.parser.seek(window.offset);
        return;
      }
    }
    this.ended = true;
  }
}
