import { program, READINGS, SUM } from "../programs.ts";
import { type Mistake, SHORT_SUM, shortForm } from "./mistake.ts";

const median = (sort: string) => `const all = [...values].${sort}; context.write(key, all[all.length >> 1]);`;
const shortTotal = (term: string) =>
  `export function reduce(key, values, context) { let sum = 0; for (const each in values) sum += ${term}; context.write(key, sum); }`;

/** Those that a Java program cannot make. They too are caught in the source or by one run. */
export const OF_JAVASCRIPT: Mistake[] = [
  {
    name: "+ on text",
    id: "plus-joins-text",
    wrong: shortForm("fields[1]", SHORT_SUM),
    right: shortForm("Number(fields[1])", SHORT_SUM),
  },
  {
    name: "NaN from a field that is no number",
    id: "nan-in-output",
    both: { files: { "input/a": `${READINGS}Taipei,n/a\n` } },
    wrong: {},
    right: { map: "if (!Number.isNaN(Number(degrees))) context.write(city, Number(degrees));" },
  },
  {
    name: "sort() on numbers",
    id: "sort-as-text",
    wrong: { reduce: median("sort()") },
    right: { reduce: median("sort((a, b) => a - b)") },
  },
  {
    name: "sort() on numbers, where the source does not tell",
    id: "sort-as-text",
    both: { valuesType: "any" },
    wrong: { reduce: median("toSorted()") },
    right: { reduce: median("toSorted((a, b) => a - b)") },
  },
  {
    name: "for…in over the values",
    id: "for-in-loop",
    wrong: { reduce: "let count = 0; for (const value in values) count++; context.write(key, count);" },
  },
  {
    name: "for…in over the short form's values",
    id: "for-in-loop",
    wrong: shortForm("1", shortTotal("Number(each)")),
    right: shortForm("1", shortTotal("values[each]")),
  },
  {
    name: "for…in over a line's words",
    id: "for-in-loop",
    wrong: { map: "for (const word in tokenize(city)) context.write('w' + word, 1);" },
    right: { map: "const words = tokenize(city); for (const at in words) context.write(words[at], 1);" },
  },
  {
    name: "the values as an array",
    id: "values-as-array",
    wrong: {
      reduce:
        "let sum = 0; for (let at = 0; at < values.length; at++) sum += values[at]; context.write(key, sum);",
    },
    right: { reduce: "context.write(key, values[Symbol.iterator]().next().value);" },
  },
  {
    name: "Java's pattern in split",
    id: "pattern-as-text",
    wrong: { map: String.raw`context.write(city.split("\\s+")[0], 1);` },
    right: { map: String.raw`context.write(city.split(/\s+/)[0].split("\t")[0].split("|")[0], 1);` },
  },
  {
    name: "Java's pattern in replaceAll",
    id: "pattern-as-text",
    wrong: { map: `context.write(city.replaceAll("[^a-zA-Z]", ""), 1);` },
    right: { map: String.raw`context.write(city.replaceAll("[name]", "").replaceAll("\\t", " "), 1);` },
  },
  {
    name: "a write after a promise",
    id: "write-after-promise",
    wrong: { map: "Promise.resolve(1).then((one) => context.write(city, one));" },
  },
  {
    name: "an async mapper",
    id: "async-method",
    wrong: { source: program().replace("  map(", "  async map(") },
  },
  {
    name: "a mapper that returns its result",
    id: "method-returns-value",
    wrong: { map: "return [city, 1];" },
  },
  {
    name: "a sum past 2^53",
    id: "number-out-of-range",
    wrong: { map: "context.write(city, 2 ** 52);", job: "job.setOutputValueClass(LongWritable);" },
    right: {
      map: "context.write(city, 2n ** 52n);",
      reduce: SUM.replace("0", "0n"),
      job: "job.setOutputValueClass(BigLongWritable);",
    },
  },
  {
    name: "a literal past 2^53",
    id: "integer-too-large",
    wrong: { top: "const LARGEST = 9223372036854775807;" },
    right: { top: "const LARGEST = 9223372036854775807n;" },
  },
  {
    name: "UTF-16 order",
    id: "utf16-order",
    both: {
      files: { "input/a": "marks,😀\nmarks,！\n" },
      map: "context.write(city, degrees);",
      job: "job.setOutputValueClass(Text);",
      valuesType: "Text",
    },
    wrong: { reduce: "context.write(key, [...values].sort().join());" },
    right: { reduce: "context.write(key, [...values].sort(Text.compare).join());" },
  },
];
