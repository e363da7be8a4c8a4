import { AVERAGE, READINGS, SUM } from "../programs.ts";
import { GROUPED, type Mistake, SECONDARY_SORT } from "./mistake.ts";

/** Right in one run on a small file, or at least silent. */
export const SEEN_BY_SHAKE: Mistake[] = [
  {
    name: "an averaging reducer as the combiner",
    id: "reducer-as-combiner",
    both: { reduce: AVERAGE },
    wrong: { job: "job.setCombinerClass(Totals);" },
  },
  {
    name: "a combiner that must run exactly once",
    id: "combiner-changes-answer",
    both: { map: "context.write(city, 1);", job: "job.setCombinerClass(Early);" },
    wrong: {
      top: "class Early extends Reducer { reduce(key, values, context) { context.write(key, [...values].length); } }",
    },
    right: { top: `class Early extends Reducer { reduce(key, values, context) { ${SUM} } }` },
  },
  {
    name: "one mapper expected to see all input",
    id: "depends-on-splits",
    both: { reduce: "context.write(key, Math.max(...values));" },
    wrong: { mapper: "lines = 0;", map: 'context.write("lines", ++this.lines);' },
    right: { map: 'context.write("last line at", offset);' },
  },
  {
    name: "values expected in order",
    id: "depends-on-value-order",
    wrong: { reduce: "context.write(key, values.next());" },
    right: { ...SECONDARY_SORT, job: `${GROUPED} job.setPartitionerClass(ByCity);` },
  },
  {
    name: "values listed as they come",
    id: "order-inside-line",
    both: { job: "job.setMapOutputValueClass(DoubleWritable); job.setOutputValueClass(Text);" },
    wrong: { reduce: 'context.write(key, [...values].join(" "));' },
    right: { reduce: 'context.write(key, [...values].sort((a, b) => a - b).join(" "));' },
  },
  {
    name: "one total expected of any number of reducers",
    id: "depends-on-reducer-count",
    wrong: {
      reducer: 'cities = 0; cleanup(context) { context.write("cities", this.cities); }',
      reduce: "this.cities++;",
    },
    right: {
      map: 'context.write("cities", city);',
      job: "job.setMapOutputValueClass(Text);",
      reduce: "context.write(key, new Set(values).size);",
    },
  },
  {
    name: "an unstable hash",
    id: "random-answer",
    both: {
      job: "job.setPartitionerClass(Spread); job.setNumReduceTasks(8);",
      files: { "input/a": READINGS.repeat(50) },
    },
    wrong: {
      top: "class Spread extends Partitioner { getPartition(key, value, count) { return Math.floor(Math.random() * count); } }",
    },
    right: {
      top: "class Spread extends Partitioner { getPartition(key, value, count) { return key.length % count; } }",
    },
  },
];
