import { isDeepStrictEqual } from "node:util";
import {
  DoubleWritable,
  IntSumReducer,
  IntWritable,
  Mapper,
  NullWritable,
  Partitioner,
  Reducer,
  Text,
  tokenize,
  WritableComparator,
} from "@howdah/hadoop";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyString, anyTypeWithValues } from "../testing/any-writable.ts";
import { runInMemory } from "../testing/run-in-memory.ts";

const seeded = { seed: 20270101, numRuns: 150 };

/** Splits of a few bytes, buffers of a few records and merges of two or three runs. */
const anyTuning = fc
  .record({
    splitBytes: fc.constantFrom(1, 7, 64, 1 << 30),
    reducers: fc.integer({ min: 1, max: 3 }),
    spillPercent: fc.constantFrom(0.000001, 0.0001, 0.8),
    factor: fc.constantFrom(2, 3, 100),
  })
  .map(({ spillPercent, factor, ...rest }) => ({
    ...rest,
    settings: {
      "io.sort.mb": "1",
      "io.sort.spill.percent": `${spillPercent}`,
      "io.sort.factor": `${factor}`,
    },
  }));

/** MapReduce with arrays: what the engine must agree with. */
function naively(records, { reducers, partitionOf, compare, sameGroup = compare, print }) {
  return Array.from({ length: reducers }, (_, partition) => {
    const groups = [];
    const own = records.filter(([key, value]) => partitionOf(key, value) === partition);
    for (const record of own.sort((a, b) => compare(a[0], b[0]))) {
      if (groups.length > 0 && sameGroup(groups.at(-1).at(-1)[0], record[0]) === 0)
        groups.at(-1).push(record);
      else groups.push([record]);
    }
    return groups
      .map((group) =>
        print(
          group[0][0],
          group.map(([, value]) => value),
        ),
      )
      .join("");
  });
}

const byHash = (type, reducers) => (key) => (type.hashCode(key) & 0x7fffffff) % reducers;

/** A job whose input has one line for each of `records`, which the mapper looks up. */
function emitting(records) {
  class Emit extends Mapper {
    map(_offset, line, context) {
      context.write(...records[Number(line)]);
    }
  }
  return { text: records.map((_, index) => `${index}\n`).join(""), mapper: Emit };
}

class ListValues extends Reducer {
  reduce(key, values, context) {
    context.write(key, [...values].join());
  }
}

class Words extends Mapper {
  map(_offset, line, context) {
    for (const word of tokenize(line)) context.write(word, 1);
  }
}

test("word counts do not depend on splits, buffer size, merge passes or the combiner", () => {
  const anyText = fc.array(fc.oneof(anyString, fc.constantFrom(" ", "\n", "\r\n")), { maxLength: 30 });
  fc.assert(
    fc.property(anyText, anyTuning, fc.boolean(), (pieces, tuning, combines) => {
      const text = pieces.map((piece) => piece.slice(-20).toWellFormed()).join(" ");
      const classes = { mapper: Words, combiner: combines && IntSumReducer, reducer: IntSumReducer };
      const { parts, count } = runInMemory({ text, ...tuning, classes, key: Text, value: IntWritable });
      const records = text
        .split(/[ \r\n]/)
        .filter(Boolean)
        .map((word) => [word, 1]);
      const print = (word, ones) => `${word}\t${ones.length}\n`;
      const compare = (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b));
      expect(parts).toEqual(
        naively(records, { ...tuning, partitionOf: byHash(Text, tuning.reducers), compare, print }),
      );
      expect(count("MAP_OUTPUT_RECORDS")).toBe(records.length);
    }),
    seeded,
  );
});

test("keys of every type are partitioned, sorted and grouped, with values in input order", () => {
  fc.assert(
    fc.property(
      anyTypeWithValues,
      fc.array(fc.nat(), { maxLength: 120, size: "max" }),
      anyTuning,
      ({ type, values: keys }, picks, tuning) => {
        const records = picks.map((pick, index) => [keys[pick % keys.length], index]);
        const { text, mapper } = emitting(records);
        const classes = { mapper, reducer: ListValues };
        const { parts } = runInMemory({
          text,
          ...tuning,
          classes,
          key: type,
          value: IntWritable,
          outputValue: Text,
        });
        const isNull = /^(descending\()*NullWritable/.test(type.name);
        const print = (key, values) => `${isNull ? "" : `${type.format(key)}\t`}${values}\n`;
        expect(parts).toEqual(
          naively(records, {
            ...tuning,
            partitionOf: byHash(type, tuning.reducers),
            compare: type.compare,
            print,
          }),
        );
      },
    ),
    seeded,
  );
});

test("values of every type arrive as written, also when one is written many times in a row", () => {
  const anyRuns = fc.array(fc.tuple(fc.nat(), fc.constantFrom(1, 2, 3, 2500)), {
    minLength: 1,
    maxLength: 4,
  });
  const zeros = fc.constant({ type: DoubleWritable, values: [0, -0, Number.NaN] });
  fc.assert(
    fc.property(fc.oneof(anyTypeWithValues, zeros), anyRuns, ({ type, values }, runs) => {
      const written = runs.flatMap(([pick, count]) => new Array(count).fill(values[pick % values.length]));
      const arrived = [];
      class Emit extends Mapper {
        map(_offset, _line, context) {
          for (const value of written) context.write("key", value);
        }
      }
      class Collect extends Reducer {
        reduce(_key, all) {
          arrived.push(...all);
        }
      }
      runInMemory({ text: "x", classes: { mapper: Emit, reducer: Collect }, key: Text, value: type });
      expect(isDeepStrictEqual(arrived, written)).toBe(true);
    }),
    { ...seeded, numRuns: 60 },
  );
});

test("an input line that is written as it is, now or later, keeps its text", () => {
  class WriteThisAndLast extends Mapper {
    last = "";
    map(_offset, line, context) {
      context.write(line, this.last);
      this.last = line;
    }
    cleanup = (context) => context.write(this.last, "end");
  }
  const job = { reducers: 0, classes: { mapper: WriteThisAndLast }, key: Text, value: Text };
  const lines = Array.from(
    { length: 3000 },
    (_, index) => `line number ${index}${index % 700 ? "" : "西😀"}`,
  );
  const expected = `${lines.map((line, index) => `${line}\t${lines[index - 1] ?? ""}\n`).join("")}${lines.at(-1)}\tend\n`;
  for (const end of ["\n", "\r\n"]) {
    expect(runInMemory({ ...job, text: `\ufeff${lines.join(end)}${end}` }).parts[0] === expected).toBe(true);
  }
  const settings = { "howdah.input.malformed": "replace" };
  const { parts } = runInMemory({ ...job, settings, text: Buffer.from("a long line, caf\xe9", "latin1") });
  expect(parts[0]).toBe("a long line, caf\ufffd\t\na long line, caf\ufffd\tend\n");
});

test("a program's partitioner sees every record, and its comparators decide order and groups", () => {
  class ByValue extends Partitioner {
    getPartition = (_key, value, count) => value % count;
  }
  class LongestFirst extends WritableComparator {
    compare = (a, b) => b.length - a.length;
  }
  class SameHalfLength extends WritableComparator {
    compare = (a, b) => (a.length >> 1) - (b.length >> 1);
  }
  fc.assert(
    fc.property(
      fc.array(anyString, { maxLength: 60, size: "max" }),
      anyTuning,
      fc.boolean(),
      fc.boolean(),
      (keys, tuning, sorts, groups) => {
        const records = keys.map((key, index) => [key, index]);
        const { text, mapper } = emitting(records);
        const classes = {
          mapper,
          reducer: ListValues,
          partitioner: ByValue,
          sortComparator: sorts && LongestFirst,
          groupingComparator: groups && SameHalfLength,
        };
        const { parts } = runInMemory({
          text,
          ...tuning,
          classes,
          key: Text,
          value: IntWritable,
          outputValue: Text,
        });
        const compare = sorts ? new LongestFirst().compare : Text.compare;
        expect(parts).toEqual(
          naively(records, {
            ...tuning,
            partitionOf: (_key, value) => value % tuning.reducers,
            compare,
            sameGroup: groups ? new SameHalfLength().compare : compare,
            print: (key, values) => `${key}\t${values}\n`,
          }),
        );
      },
    ),
    seeded,
  );
});

test.each([
  ["nearly all distinct", 200_000, 1 << 30],
  ["a few, each with more values than a chunk holds", 2, 1 << 30],
  ["many, over many splits", 30_000, 50_000],
])("150,000 lines sort correctly when their keys are %s", (_name, distinct, splitBytes) => {
  class LineAsKey extends Mapper {
    map = (_offset, line, context) => context.write(line, null);
  }
  const lines = Array.from({ length: 150_000 }, (_, index) => {
    const number = (index * 7919) % distinct;
    return `${" ".repeat(number % 9)}${number.toString(7)}${"\0".repeat(number % 3)}`;
  });
  const { parts, count } = runInMemory({
    text: lines.join("\n"),
    splitBytes,
    classes: { mapper: LineAsKey },
    key: Text,
    value: NullWritable,
  });
  expect(parts[0] === `${lines.sort().join("\n")}\n`).toBe(true);
  expect(count("REDUCE_INPUT_GROUPS")).toBe(new Set(lines).size);
});

test.each([
  ["bytes", undefined],
  ["a comparator", (a, b) => b.length - a.length || Text.compare(b, a)],
])("a combiner keeps each of 60,000 keys, over many blocks, in the order of %s", (_name, compare) => {
  class Order extends WritableComparator {
    compare = compare;
  }
  const words = Array.from({ length: 60_000 }, (_, index) => `a-rather-long-word-that-fills-blocks-${index}`);
  // One line, which also has more tokens than one block of them holds.
  const text = `${words.join(" ")} ${words.join(" ")}\n`;
  const classes = {
    mapper: Words,
    combiner: IntSumReducer,
    reducer: IntSumReducer,
    sortComparator: compare && Order,
  };
  const { parts } = runInMemory({ text, reducers: 1, classes, key: Text, value: IntWritable });
  expect(parts[0]).toBe(
    words
      .toSorted(compare)
      .map((word) => `${word}\t2\n`)
      .join(""),
  );
});

test("a comparator without a compare method is named", () => {
  class Misspelt extends WritableComparator {}
  const classes = { mapper: Words, sortComparator: Misspelt };
  expect(() => runInMemory({ text: "a b", classes, key: Text, value: IntWritable })).toThrow(
    "Misspelt has no method named compare",
  );
});
