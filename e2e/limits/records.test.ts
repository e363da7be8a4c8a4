import { open } from "node:fs/promises";
import { join } from "node:path";
import { decodeReplacing } from "@howdah/engine/bytes/utf8";
import { openSplit } from "@howdah/engine/input/open-split";
import { SequenceFileWriter } from "@howdah/engine/sequence-file/sequence-file-writer";
import { sourceOver } from "@howdah/engine/testing/run-in-memory";
import { Configuration, NullWritable, Text } from "@howdah/hadoop";
import { known } from "@howdah/hadoop/writables/writable";
import { Segment, ShuffleStore } from "@howdah/jobs/built-in/shuffle-store";
import { DEFAULT_LIMITS } from "@howdah/jobs/run/limits";
import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { LineSplitter } from "@howdah/streaming/pipe/line-splitter";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { MB, testBothSides } from "./both-sides.ts";

const between = (before: string, size: number, after: string) =>
  Buffer.concat([Buffer.from(before), Buffer.alloc(size, "x"), Buffer.from(after)]);

function lengthsIn(bytes: Buffer, format: "text" | "wholeFile" | "sequenceFile", settings = {}) {
  const split = { path: "/in", isCompressed: false, format, start: 0, length: bytes.length };
  const reader = openSplit(sourceOver(bytes), split, Configuration.fromRecord(settings));
  const lengths: number[] = [];
  while (reader.next()) lengths.push(String(reader.value).length);
  return lengths;
}

function printedLengths(...writes: Buffer[]) {
  const lengths: number[] = [];
  const splitter = new LineSplitter(decodeReplacing, (line) => lengths.push(line.length));
  for (const bytes of writes) {
    splitter.add(bytes);
    splitter.drain();
  }
  return lengths;
}

testBothSides(() => {}, [
  [
    "bytes of a line",
    128 * MB,
    /offset 5002 of \/in is larger than 128 MB/,
    (size) =>
      expect(lengthsIn(between(`${"a".repeat(5000)}\r\n`, size, "\r\nb"), "text")).toEqual([5000, size, 1]),
  ],
  [
    "bytes between delimiters",
    128 * MB,
    /offset 3 of \/in is larger than 128 MB/,
    (size) => {
      const settings = { "textinputformat.record.delimiter": "\n\n" };
      expect(lengthsIn(between("a\n\n", size, "\r\n\r\nb"), "text", settings)).toEqual([1, size, 1]);
    },
  ],
  [
    "bytes of a whole file",
    128 * MB,
    /larger than 128 MB/,
    (size) => expect(lengthsIn(between("\ufeff", size, ""), "wholeFile")).toEqual([size]),
  ],
  [
    "bytes of a SequenceFile's record",
    128 * MB,
    /record there of over 128 MB/,
    (size) => {
      const pieces: Buffer[] = [];
      const types = { key: known(NullWritable), value: known(Text) };
      const options = { compression: undefined, seed: "s", flushBytes: MB };
      const writer = new SequenceFileWriter((bytes) => void pieces.push(Buffer.from(bytes)), types, options);
      // The text's length takes five bytes.
      writer.write(null, "x".repeat(size - 5));
      writer.close();
      expect(lengthsIn(Buffer.concat(pieces), "sequenceFile")).toEqual([size - 5]);
    },
  ],
  [
    "bytes of a line that a script prints",
    128 * MB,
    /128 MB without ending a line/,
    (size) => expect(printedLengths(between("a\n", size, "\nb\n"))).toEqual([1, size, 1]),
  ],
]);

test("a script's lines that end in \\r do not pile up, and \\r\\n across two writes is one end", () => {
  expect(printedLengths(Buffer.from("a\rbb\r"))).toEqual([1]);
  expect(printedLengths(Buffer.from("a\rbb\r"), Buffer.from("\nccc\n"))).toEqual([1, 2, 3]);
});

describe("a job's map output", () => {
  /** The disk is spared: each write is only said to have been made. */
  async function spill(bytes: number) {
    const path = temporaryPath();
    const probe = await open(join(path, "probe"), "w");
    const writev = vi.spyOn(Object.getPrototypeOf(probe), "writev");
    await probe.close();
    const store = new ShuffleStore(async () => ({ path, remove: async () => {} }), {
      ...DEFAULT_LIMITS,
      freeDiskBytes: 0,
    });
    onTestFinished(() => store.close().finally(() => writev.mockRestore()));
    const segment = new Segment(0);
    for (const bytesWritten of [1024 * MB, bytes - 1024 * MB]) {
      writev.mockResolvedValue({ bytesWritten });
      await store.append(segment, 0, [], bytesWritten);
    }
    expect(segment.lengthBytes).toBe(bytes);
  }
  testBothSides(() => {}, [["bytes", 32 * 1024 * MB, /larger than 32768 MB/, spill]]);
});
