import { IntSumReducer, IntWritable, Mapper, NullWritable, Reducer, Text, tokenize } from "@howdah/hadoop";
import fc from "fast-check";
import { expect, test } from "vitest";
import { KeyBatch } from "../sort/key-batch.ts";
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
    (words) => words.map((word, index) => (index % 2 ? word : `${word}!`)),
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
  ["no combiner", false, 4 * 70_000 * 4],
  ["a combiner", IntSumReducer, 4 * 4],
])(
  "a map's one value counts as often as it was written, also in the shuffle's size, with %s",
  (_name, combiner, valueBytes) => {
    class Repeat extends Mapper {
      map(_offset, line, context) {
        for (let count = 0; count < 70_000; count++) context.write("key", Number(line));
      }
    }
    const { parts, count } = runInMemory({
      text: "1\n20\n300\n4000",
      splitBytes: 1,
      settings: { "io.sort.factor": "2" },
      classes: { mapper: Repeat, combiner, reducer: IntSumReducer },
      key: Text,
      value: IntWritable,
    });
    expect(parts).toEqual([`key\t${4321 * 70_000}\n`]);
    expect(count("REDUCE_SHUFFLE_BYTES")).toBeGreaterThan(valueBytes);
    expect(count("REDUCE_SHUFFLE_BYTES")).toBeLessThan(valueBytes + 1000);
  },
);

test.each([8191, 8192, 8193, 20_000])("a text of %i tokens gives them all, in order", (count) => {
  const tokens = Array.from({ length: count }, (_, index) => `${index}`);
  expect(tokenize(tokens.join("  "))).toEqual(tokens);
  expect(tokenize(`${tokens.join(" ")} `)).toEqual(tokens);
});

test("a write that throws loses no other record, whichever of its parts is at fault", () => {
  class Careless extends Mapper {
    map(_offset, line, context) {
      for (const word of tokenize(line)) {
        try {
          context.write(word === "key" ? 7 : word, word.startsWith("value") ? "one" : 1);
        } catch {
          context.write(`${word}?`, 1);
        }
      }
    }
  }
  const { parts } = runInMemory({
    text: "a value1 b key value1 a\nvalue2 é key\n".repeat(3000),
    classes: { mapper: Careless, reducer: IntSumReducer },
    key: Text,
    value: IntWritable,
  });
  expect(parts).toEqual(["a\t6000\nb\t3000\nkey?\t6000\nvalue1?\t6000\nvalue2?\t3000\né\t3000\n"]);
});

test("the keys of writes that threw do not pile up", () => {
  const batch = new KeyBatch({ keyType: Text });
  for (const key of ["first", "second", "third"]) batch.setKey(key);
  expect(Buffer.from(batch.keys.take()).toString()).toBe("third");
});

test("a combiner may skip keys, repeat them, and write keys of its own that keep the order", () => {
  class Words extends Mapper {
    map(_offset, line, context) {
      for (const word of tokenize(line)) context.write(word, 1);
    }
  }
  const outputsFor = (word) => [[word], [], [word, word], [word, `${word}!`], [`${word}!`]][word.length % 5];
  class Fickle extends Reducer {
    reduce(word, _counts, context) {
      for (const key of outputsFor(word)) context.write(key, 1);
    }
  }
  const anyWord = fc.string({
    unit: fc.constantFrom("a", "b", "é", "m".repeat(63)),
    minLength: 1,
    maxLength: 6,
  });
  fc.assert(
    fc.property(fc.array(fc.array(anyWord), { maxLength: 4 }), (lines) => {
      const texts = lines.map((words) => words.join(" ").padEnd(10_000));
      const { parts } = runInMemory({
        text: texts.map((line) => `${line}${" ".repeat(20_000 - Buffer.byteLength(line))}\n`).join(""),
        splitBytes: 20_000,
        classes: { mapper: Words, combiner: Fickle },
        key: Text,
        value: IntWritable,
      });
      const written = lines.flatMap((words) => [...new Set(words)].flatMap(outputsFor));
      expect(parts[0].replaceAll("\t1", "")).toBe(sortedLines(written));
    }),
    seeded,
  );
});
