import { IntWritable, Mapper, NullWritable, Reducer, Text, tokenize } from "@howdah/hadoop";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runInMemory } from "../testing/run-in-memory.ts";

const seeded = { seed: 20270102, numRuns: 100 };
const sortedLines = (keys) =>
  keys
    .sort(Text.compare)
    .map((key) => `${key}\n`)
    .join("");
const cutAt = (text, delimiters = " \t\f") => text.split(new RegExp(`[${delimiters}]`, "u")).filter(Boolean);

test("a line's tokens are written as the mapper has them, whatever it does to their array", () => {
  const changes = [
    (words) => words,
    (words) => words.reverse(),
    (words) => words.fill("ab", 1),
    (words) => words.slice(1),
    (words) => words.map((word) => word.toUpperCase()),
    (words) => [...words, ...words],
  ];
  const anyPiece = fc.constantFrom(
    "a",
    "b",
    "ab",
    " ",
    "\t",
    "\f",
    "\v",
    ",",
    "é",
    "😀",
    "c".repeat(17),
    "d ".repeat(2047),
  );
  const anyLines = fc.array(fc.array(anyPiece).map((pieces) => pieces.join("")));
  fc.assert(
    fc.property(
      anyLines,
      fc.constantFrom(...changes),
      fc.constantFrom(undefined, ",", "a😀"),
      fc.boolean(),
      (lines, change, delimiters, isLate) => {
        class Words extends Mapper {
          held = [];
          map(_offset, line, context) {
            if (isLate) this.cleanup(context);
            this.held = change(tokenize(line, delimiters));
            if (!isLate) this.cleanup(context);
          }
          cleanup(context) {
            for (const word of this.held.splice(0)) context.write(word, null);
          }
        }
        const text = lines.map((line) => `${line}\n`).join("");
        const { parts } = runInMemory({ text, classes: { mapper: Words }, key: Text, value: NullWritable });
        expect(parts[0] === sortedLines(lines.flatMap((line) => change(cutAt(line, delimiters))))).toBe(true);
      },
    ),
    seeded,
  );
});

test("keys that share more bytes than a merge's codes can count are still in order", () => {
  class LineAsKey extends Mapper {
    map = (_offset, line, context) => context.write(line, null);
  }
  const anyLine = fc
    .tuple(fc.integer({ min: 16_379, max: 16_386 }), fc.constantFrom("", "a", "z", "za", "\0"))
    .map(([length, ending]) => "m".repeat(length) + ending);
  fc.assert(
    fc.property(fc.array(anyLine, { maxLength: 25, size: "max" }), (lines) => {
      const job = { classes: { mapper: LineAsKey }, key: Text, value: NullWritable };
      const { parts, count } = runInMemory({ ...job, text: lines.join("\n"), splitBytes: 40_000 });
      expect(parts[0] === sortedLines(lines)).toBe(true);
      expect(count("REDUCE_INPUT_GROUPS")).toBe(new Set(lines).size);
    }),
    { ...seeded, numRuns: 30 },
  );
});

test.each([
  ["a reducer", IntWritable, (word) => word.length],
  ["none", Text, (word) => word],
])(
  "each map's one value comes through merge passes as often as it was written, with %s",
  (reducer, value, valueFor) => {
    const times = 70_000;
    class Repeat extends Mapper {
      map(_offset, line, context) {
        for (let count = 0; count < times; count++) context.write("key", valueFor(line));
      }
    }
    class Pass extends Reducer {
      reduce(key, values, context) {
        for (const each of values) context.write(key, each);
      }
    }
    const words = ["one", "three", "four", "eleven"];
    const { parts } = runInMemory({
      text: words.join("\n"),
      splitBytes: 1,
      settings: { "io.sort.factor": "2" },
      classes: { mapper: Repeat, reducer: reducer !== "none" && Pass },
      key: Text,
      value,
    });
    expect(parts[0] === words.map((word) => `key\t${valueFor(word)}\n`.repeat(times)).join("")).toBe(true);
  },
);
