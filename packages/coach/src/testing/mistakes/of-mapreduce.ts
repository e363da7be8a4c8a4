import { program, READINGS, SUM } from "../programs.ts";
import { GROUPED, type Mistake, SECONDARY_SORT, SHORT_SUM, shortForm, type Twin } from "./mistake.ts";

const WITH_HEADER = { "input/a.csv": `city,degrees\n${READINGS}` };
const SKIP_HEADER = "if (offset === 0) return; context.write(city, Number(degrees));";
const PAIRS: Twin = {
  top: "const Pair = struct({ city: Text, degrees: IntWritable });",
  map: "context.write(city, { city, degrees: Number(degrees) });",
  job: "job.setMapOutputValueClass(Pair);",
  valuesType: "Pair",
};
const LIMIT = "if (Number(degrees) > this.limit) context.write(city, 1);";
const READ_LIMIT = 'setup(context) { this.limit = context.getConfiguration().getInt("limit", 0); }';

/** Caught in the source, and so in the editor too, or by one run. */
export const OF_MAPREDUCE: Mistake[] = [
  {
    name: "reduce misnamed",
    id: "method-missing",
    wrong: { source: program().replace("  reduce(", "  Reduce(") },
  },
  {
    name: "reduce with the older API's parameters",
    id: "old-api-parameters",
    wrong: { source: program().replace("number>, context)", "number>, context, reporter)") },
  },
  {
    name: "reduce misnamed in the short form",
    id: "method-never-called",
    wrong: shortForm("1", SHORT_SUM.replace("reduce", "reducer")),
    right: shortForm("1", SHORT_SUM),
  },
  {
    name: "cleanup misnamed",
    id: "method-never-called",
    wrong: { mapper: "cleanUp() {}" },
    right: { mapper: "cleanup() {}" },
  },
  {
    name: "the older API's close on a Reducer",
    id: "other-api-method",
    wrong: { reducer: "close() { this.outputs?.close(); }" },
    right: { reducer: "close() { this.outputs?.close(); } cleanup() { this.close(); }" },
  },
  {
    name: "the older API's configure on a Mapper",
    id: "other-api-method",
    wrong: { mapper: "configure() {}" },
    right: { mapper: "setup() {}" },
  },
  {
    name: "the newer API's cleanup on a MapReduceBase",
    id: "other-api-method",
    wrong: {
      top: 'import { MapReduceBase } from "hadoop/mapred"; class Older extends MapReduceBase { cleanup() {} }',
    },
    right: {
      top: 'import { MapReduceBase } from "hadoop/mapred"; class Older extends MapReduceBase { close() {} }',
    },
  },
  {
    name: "the output folder exists",
    id: "output-exists",
    both: { files: { "input/a": READINGS, "output/_SUCCESS": "" } },
    wrong: {},
    right: { before: "FileSystem.get(conf).delete(output, true);" },
  },
  {
    name: "two loops over the values",
    id: "values-read-twice",
    wrong: { reduce: `let count = 0; for (const value of values) count++; ${SUM}` },
    right: { reduce: `values = [...values]; let count = 0; for (const value of values) count++; ${SUM}` },
  },
  {
    name: "two loops over the values, by hasNext",
    id: "values-read-twice",
    wrong: {
      reduce:
        "while (values.hasNext()) values.next(); while (values.hasNext()) context.write(key, values.next());",
    },
    right: {
      reduce:
        "while (values.hasNext()) { if (values.next()) break; } while (values.hasNext()) context.write(key, values.next());",
    },
  },
  {
    name: "value objects kept",
    id: "value-object-kept",
    both: PAIRS,
    wrong: {
      reduce: "const all = []; for (const pair of values) all.push(pair); context.write(key, all.length);",
    },
    right: {
      reduce:
        "const all = []; for (const pair of values) all.push({ ...pair }); context.write(key, all.length);",
    },
  },
  {
    name: "one object filled and stored again and again",
    id: "object-reused",
    wrong: {
      reduce: "const all = [], one = {}; for (const value of values) { one.value = value; all.push(one); }",
    },
    right: {
      reduce:
        "const all = []; for (const value of values) { const one = {}; one.value = value; all.push(one); }",
    },
  },
  {
    name: "a combiner that changes the value's type",
    id: "type-mismatch",
    both: { job: "job.setCombinerClass(Early);" },
    wrong: {
      top: "class Early extends Reducer { reduce(key, values, context) { context.write(key, [...values].join()); } }",
    },
    right: { top: `class Early extends Reducer { reduce(key, values, context) { ${SUM} } }` },
  },
  {
    name: "another type written than declared",
    id: "type-mismatch",
    wrong: { map: "context.write(city, degrees);" },
  },
  {
    name: "the offset taken for a line number",
    id: "offset-as-line-number",
    wrong: { map: "if (offset === 1) return; context.write(city, 1);" },
    right: { map: "if (offset === 0) return; context.write(city, 1);" },
  },
  {
    name: "the offset taken for a field",
    id: "offset-as-text",
    wrong: { map: "if (degrees === undefined) context.write(offset.trim(), 1);" },
  },
  {
    name: "a variable set by the driver",
    id: "driver-variable",
    wrong: {
      top: "let limit = 0;",
      before: "limit = 20;",
      map: "if (Number(degrees) > limit) context.write(city, 1);",
    },
    right: { mapper: READ_LIMIT, before: 'conf.setInt("limit", 20);', map: LIMIT },
  },
  {
    name: "a static filled by the driver",
    id: "driver-variable",
    both: { map: "if (!Readings.skipped.has(city)) context.write(city, 1);" },
    wrong: { mapper: "static skipped = new Set();", before: 'Readings.skipped.add("Taipei");' },
    right: { mapper: 'static skipped = new Set(); setup() { Readings.skipped.add("Taipei"); }' },
  },
  {
    name: "a variable counted by the tasks",
    id: "task-variable",
    wrong: { top: "let lines = 0;", map: "lines++; context.write(city, 1);", after: "console.log(lines);" },
    right: {
      map: 'context.getCounter("My", "LINES").increment(1); context.write(city, 1);',
      after: 'console.log(job.getCounters().findCounter("My", "LINES").getValue());',
    },
  },
  {
    name: "a setting made after the Job",
    id: "late-setting",
    both: { mapper: READ_LIMIT, map: LIMIT },
    wrong: { job: 'conf.setInt("limit", 20);' },
    right: { job: 'job.getConfiguration().setInt("limit", 20);' },
  },
  {
    name: "a setting read under another name",
    id: "setting-misspelt",
    both: { mapper: READ_LIMIT, map: LIMIT },
    wrong: { before: 'conf.setInt("Limit", 20);' },
    right: { before: 'conf.setInt("limit", 20);' },
  },
  {
    name: "results printed instead of written",
    id: "print-not-write",
    wrong: { reduce: "console.log(key, [...values].length);" },
    right: { reduce: `console.log(key); ${SUM}` },
  },
  {
    name: "a header that fails the job",
    id: "header-as-data",
    both: { files: WITH_HEADER, job: "job.setOutputValueClass(IntWritable);" },
    wrong: {},
    right: { map: SKIP_HEADER },
  },
  {
    name: "a header that becomes NaN",
    id: "header-as-data",
    both: { files: WITH_HEADER },
    wrong: {},
    right: { map: SKIP_HEADER },
  },
  {
    name: "a header that is counted",
    id: "header-as-data",
    both: { files: WITH_HEADER },
    wrong: { map: "context.write(city, 1);", job: "job.setOutputValueClass(IntWritable);" },
    right: { map: "if (offset > 0) context.write(city, 1);", job: "job.setOutputValueClass(IntWritable);" },
  },
  {
    name: "the first line of every split skipped",
    id: "header-skipped-per-split",
    both: { files: WITH_HEADER },
    wrong: {
      mapper: "isFirst = true;",
      map: "if (this.isFirst) { this.isFirst = false; return; } context.write(city, 1);",
    },
    right: { map: SKIP_HEADER },
  },
  {
    name: "one malformed record",
    id: "malformed-record",
    both: { files: { "input/a": `${READINGS}Taitung\n` } },
    wrong: { map: "context.write(city, Number(degrees.trim()));" },
    right: { map: "if (degrees !== undefined) context.write(city, Number(degrees.trim()));" },
  },
  {
    name: "one sorted result expected of several reducers",
    id: "parts-not-sorted",
    both: { map: "context.write(Number(degrees), 1);" },
    wrong: { job: "job.setOutputKeyClass(descending(IntWritable)); job.setNumReduceTasks(2);" },
    right: { job: "job.setOutputKeyClass(descending(IntWritable));" },
  },
  {
    name: "numbers as text keys",
    id: "numbers-sorted-as-text",
    wrong: { map: "context.write(degrees, 1);" },
    right: { map: "context.write(Number(degrees), 1);", job: "job.setOutputKeyClass(IntWritable);" },
  },
  {
    name: "a composite key without its partitioner",
    id: "group-split",
    both: SECONDARY_SORT,
    wrong: { job: GROUPED },
    right: { job: `${GROUPED} job.setPartitionerClass(ByCity);` },
  },
  {
    name: "everything held in memory",
    id: "memory-limit",
    both: { pool: { memoryMegabytes: 192 } },
    wrong: { reduce: "const all = []; for (;;) all.push(new Array(100_000).fill(key));" },
  },
  {
    name: "one hot key",
    id: "reducer-skew",
    both: { files: { "input/a": `${READINGS}${"Taipei,1\n".repeat(60_000)}` } },
    wrong: { job: "job.setNumReduceTasks(3);" },
    right: { job: "job.setNumReduceTasks(3); job.setCombinerClass(Totals);" },
  },
  { name: "the input is missing", id: "input-missing", wrong: { args: ["elsewhere"] } },
  { name: "the input is misspelt", id: "input-near-name", wrong: { args: ["inputs"] } },
  {
    name: "the input holds a folder",
    id: "input-is-folder",
    both: { files: { "input/2026/a": READINGS } },
    wrong: {},
    right: { args: ["input/*"] },
  },
  {
    name: "an input file is hidden",
    id: "input-skipped",
    wrong: { files: { "input/a": READINGS, "input/_more": READINGS } },
    right: { files: { "input/a": READINGS, "input/more": READINGS, "input/.DS_Store": "?" } },
  },
];
