import { ByteWriter } from "@howdah/engine/bytes/byte-writer";
import { writeUtf8 } from "@howdah/engine/bytes/utf8";
import type { FailurePlace } from "@howdah/engine/task/task-scope";

const LINE_FEED = 10;

/** The lines that a command gets in one read. Each has a mark, by which a failure can name its record. */
export class Batch<Mark> {
  readonly bytes = new ByteWriter();
  private readonly ends: number[] = [];
  private readonly marks: Mark[] = [];
  private count = 0;

  clear(): void {
    this.bytes.position = this.count = 0;
  }

  /** `start` is the key with its separator, if the command gets one. */
  add(start: string, value: string, mark: Mark): void {
    const { bytes } = this;
    writeUtf8(bytes, start);
    writeUtf8(bytes, value);
    bytes.byte(LINE_FEED);
    this.ends[this.count] = bytes.position;
    this.marks[this.count++] = mark;
  }

  /** The mark of the line that was read last, by a command that has left `unreadBytes`. */
  lastRead(unreadBytes: number): Mark | undefined {
    const readBytes = this.bytes.position - unreadBytes;
    return readBytes > 0 ? this.marks[this.ends.findIndex((end) => end >= readBytes)] : undefined;
  }
}

/** Stands between a command and its task. A command asks for its input, where a Mapper is called with it. */
export interface Feed<Mark> {
  /** Adds the next lines, at least one if any is left. */
  fill(batch: Batch<Mark>, wantedBytes: number): void;
  write(key: string, value: string): void;
  /** Called when the command has ended well, and all of the input has been taken. */
  finish(): void;
  placeOf(mark: Mark): FailurePlace;
}
