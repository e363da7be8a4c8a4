import { Configuration } from "@howdah/hadoop";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cutEvery, sourceOver } from "../testing/run-in-memory.ts";
import { openSplit } from "./open-split.ts";

const seeded = { seed: 20270101, numRuns: 300 };

function readAll(text, { splitBytes = 1 << 30, maxRead = 1 << 30, settings = {} } = {}) {
  const bytes = Buffer.from(text);
  return cutEvery(bytes.length, splitBytes).flatMap((cut) => {
    const split = { path: "/in", isCompressed: false, format: "text", ...cut } as const;
    const reader = openSplit(sourceOver(bytes, maxRead), split, Configuration.fromRecord(settings));
    const records = [];
    while (reader.next()) records.push([reader.key, reader.value]);
    return records;
  });
}

function cutNaively(text: string, delimiter: RegExp) {
  const pieces = text.split(delimiter);
  const records = [];
  for (let index = 0, offset = 0; index < pieces.length; index += 2) {
    if (index < pieces.length - 1 || pieces[index] !== "") records.push([offset, pieces[index]]);
    offset += Buffer.byteLength(pieces[index] + (pieces[index + 1] ?? ""));
  }
  return records;
}

const anySize = fc.integer({ min: 1, max: 40 });
const textOf = (...units) =>
  fc.array(fc.constantFrom(...units), { maxLength: 60 }).map((all) => all.join(""));

test("every line is read once, with its byte offset, wherever splits and reads end", () => {
  fc.assert(
    fc.property(
      textOf("a", "西", "😀", "\n", "\r", "\r\n"),
      anySize,
      anySize,
      (text, splitBytes, maxRead) => {
        expect(readAll(text, { splitBytes, maxRead })).toEqual(cutNaively(text, /(\r\n|\n|\r)/));
      },
    ),
    seeded,
  );
});

test("lines longer than a chunk, and line ends on a chunk's edge, are read whole", () => {
  fc.assert(
    fc.property(
      fc.array(
        fc.tuple(
          fc.constantFrom(0, 32766, 32767, 32768, 70000),
          fc.constantFrom("", "é"),
          fc.constantFrom("\n", "\r", "\r\n"),
        ),
        { maxLength: 6 },
      ),
      fc.constantFrom(20000, 32768, 1 << 30),
      (lines, splitBytes) => {
        const text = lines.map(([length, last, end]) => "x".repeat(length) + last + end).join("");
        expect(readAll(text, { splitBytes })).toEqual(cutNaively(text, /(\r\n|\n|\r)/));
      },
    ),
    { ...seeded, numRuns: 60 },
  );
});

test("a delimiter of several bytes gives the same records wherever the splits end", () => {
  fc.assert(
    fc.property(textOf("a", "西", "<", "|", ">", "<|>"), anySize, anySize, (text, splitBytes, maxRead) => {
      const settings = { "textinputformat.record.delimiter": "<|>" };
      expect(readAll(text, { splitBytes, maxRead, settings })).toEqual(cutNaively(text, /(<\|>)/));
    }),
    seeded,
  );
});

test("a blank line ends a paragraph in a file saved with CRLF too, wherever the splits end", () => {
  fc.assert(
    fc.property(textOf("a", "b\r\n", "c\r\n\r\nd", "e\n\nf"), anySize, (text, splitBytes) => {
      const settings = { "textinputformat.record.delimiter": "\n\n" };
      expect(readAll(text, { splitBytes, settings })).toEqual(cutNaively(text, /(\r?\n\r?\n)/));
    }),
    seeded,
  );
});

test.each([
  [[0x61, 0x0a, 0x62, 0xe9, 0x0a], 3],
  [[0xef, 0xbf, 0xbd, 0xff], 3],
  [[0x61, 0xef, 0xbf, 0x0a], 1],
  [[0x61, 0xef, 0xbf], 1],
])("bytes that are not UTF-8 are an error that names their offset (%#)", (bytes, offset) => {
  expect(() => readAll(bytes)).toThrow(`/in is not UTF-8: the bytes at offset ${offset} `);
});

test("when told to replace, an encoded surrogate becomes one U+FFFD, as in Java", () => {
  const settings = { "howdah.input.malformed": "replace" };
  expect(readAll([0xed, 0xa0, 0x80, 0x61, 0x0a, 0xff, 0x0a, 0x62], { settings })).toEqual([
    [0, "\ufffda"],
    [5, "\ufffd"],
    [7, "b"],
  ]);
});
