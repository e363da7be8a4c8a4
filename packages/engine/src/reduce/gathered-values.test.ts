import { DoubleWritable, IntWritable, Mapper, Reducer, Text, tokenize } from "@howdah/hadoop";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runInMemory } from "../testing/run-in-memory.ts";
import { joinOf, listOf } from "./gathered-values.ts";

test.each([1, 8191, 8192, 8193, 20_000])(
  "a list of %i values has those that were not yet read, once",
  (count) => {
    class Numbers extends Mapper {
      map(_offset, _line, context) {
        for (let number = -1; number < count; number++) context.write("key", number);
      }
    }
    let listed: unknown;
    class Lister extends Reducer {
      reduce(_key, numbers) {
        numbers.next();
        listed = listOf(numbers);
        expect(() => listOf(numbers)).toThrow("looped over a second time");
      }
    }
    runInMemory({ text: "a", classes: { mapper: Numbers, reducer: Lister }, key: Text, value: IntWritable });
    expect(listed).toEqual(Array.from({ length: count }, (_, index) => index));
  },
);

test("joining values in the engine gives what joining their array gives", () => {
  const anyValue = fc.constantFrom("", "a", "é", "😀", "\ufeffb", "c".repeat(200), "d".repeat(20_000));
  const anyJob = fc.record({
    records: fc.array(fc.tuple(fc.constantFrom("a1", "a2", "b1"), anyValue), { maxLength: 30, size: "max" }),
    separator: fc.constantFrom(undefined, "", ", ", "、", "😀"),
    alreadyRead: fc.nat(2),
    hasOneValue: fc.boolean(),
    combines: fc.boolean(),
    groupsByLetter: fc.boolean(),
    splitBytes: fc.constantFrom(7, 1000),
  });
  fc.assert(
    fc.property(
      anyJob,
      ({ records, separator, alreadyRead, hasOneValue, combines, groupsByLetter, splitBytes }) => {
        class Records extends Mapper {
          map(_offset, line, context) {
            const [key, value] = records[Number(line)];
            context.write(key, hasOneValue ? records[0][1] : value);
          }
        }
        class ByLetter {
          compare = (a, b) => Text.compare(a[0], b[0]);
        }
        const outcomeOf = (join) => {
          class Join extends Reducer {
            reduce(key, values, context) {
              for (let left = alreadyRead; left > 0 && values.hasNext(); left--) values.next();
              context.write(key, `${join(values, separator)}@${context.getCurrentKey()}`);
              expect(() => join(values, separator)).toThrow("looped over a second time");
            }
          }
          const { parts, count } = runInMemory({
            text: [...records.keys()].join("\n"),
            splitBytes,
            classes: {
              mapper: Records,
              combiner: combines && Join,
              reducer: Join,
              groupingComparator: groupsByLetter && ByLetter,
            },
            key: Text,
            value: Text,
          });
          return [parts, count("COMBINE_INPUT_RECORDS"), count("REDUCE_INPUT_RECORDS")];
        };
        expect(outcomeOf(joinOf)).toEqual(outcomeOf((values) => [...values].join(separator)));
      },
    ),
    { seed: 20270104, numRuns: 200 },
  );
});

test("values that are not texts are joined as they print", () => {
  class Numbers extends Mapper {
    map(_offset, line, context) {
      for (const word of tokenize(line)) context.write("key", Number(word));
    }
  }
  class Join extends Reducer {
    reduce = (key, values, context) => context.write(key, joinOf(values, "+"));
  }
  const job = { classes: { mapper: Numbers, reducer: Join }, key: Text, outputValue: Text };
  expect(runInMemory({ ...job, text: "1 2.5", value: DoubleWritable }).parts).toEqual(["key\t1+2.5\n"]);
});
