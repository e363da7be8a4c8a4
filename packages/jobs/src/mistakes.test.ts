import { expect, test } from "vitest";
import { consolePrinter } from "./console-text.ts";
import { leftovers, NOTHING } from "./testing/leftovers.ts";
import { driver, IMPORTS, job, NOT_UBER } from "./testing/programs.ts";
import { runProgram } from "./testing/run-program.ts";

const files = { "input/a": "西 b\nbad c\n" };

test.each([[[]], [[NOT_UBER]]])(
  "a mapper's error names its line, task and record, and is not retried (%j)",
  async (args) => {
    const map = `if (line.startsWith("bad")) throw new RangeError("no");`;
    const run = await runProgram({
      source: job({ map, after: "console.log('main goes on');" }),
      args,
      files,
    });
    expect(run.problems).toMatchObject([
      {
        errorName: "RangeError",
        message: "no",
        attemptId: "attempt_1_0001_m_000000_0",
        input: { path: "/user/student/input/a", offset: 6, record: "bad c" },
      },
    ]);
    expect(run.problems[0].stack).toMatchObject([{ file: "Main.ts", line: 2, functionName: "map" }]);
    expect(run.eventsOf("attempt-started")).toHaveLength(1);
    expect(run.stdout).toBe("main goes on\n");
    const print = consolePrinter();
    expect(run.events.map((event) => print(event)?.text ?? "").join("")).toContain(
      "Status : FAILED\nRangeError: no\n\tat map (Main.ts:2",
    );
    expect(await leftovers(run)).toEqual(NOTHING);
  },
);

test("a reducer's error names its key, and the other reducers' files are not left", async () => {
  const reduce = `context.write(key, 1); if (key === "c") null.x;`;
  const run = await runProgram({ source: job({ reduce, setUp: "job.setNumReduceTasks(5);" }), files });
  expect(run.problems).toMatchObject([{ errorName: "TypeError", key: "c", stack: [{ line: 3 }] }]);
  expect(await leftovers(run)).toEqual(NOTHING);
});

const withCombiner = (body: string) => ({
  top: `class Combine extends Reducer { reduce(key, values, context) { ${body} } }`,
  setUp: "job.setCombinerClass(Combine);",
});

test.each([
  ["number-out-of-range", "past 32 bits", job({ reduce: "context.write(key, 2 ** 31);" })],
  ["number-out-of-range", "not a number", job({ map: "context.write(line, Number(line));" })],
  [
    "type-mismatch",
    "value from reduce: expected IntWritable, received Text",
    job({ reduce: "context.write(key, '1');" }),
  ],
  ["type-mismatch", "value from combine", job(withCombiner("context.write(key, 'x');"))],
  [
    "type-mismatch",
    "key.pages[1] from map: expected Text, received undefined",
    job({
      setUp: "job.setMapOutputKeyClass(struct({ pages: arrayOf(Text) }));",
      map: "context.write({ pages: ['a', undefined] }, 1);",
    }),
  ],
  ["combiner-changed-key", "out of order", job(withCombiner("context.write(key === 'b' ? 'z' : key, 1);"))],
  ["values-read-twice", "second time", job({ reduce: "[...values]; [...values];" })],
  [
    "values-read-twice",
    "earlier call",
    job({ top: "let kept;", reduce: "kept ??= values; kept.hasNext();" }),
  ],
  ["method-returns-value", "map returned [", job({ map: "return [line, 1];" })],
  [
    "async-method",
    "map is async",
    "export async function map(offset, line, context) { context.write(line, 1); }",
  ],
  ["async-method", "main is async", "export async function main() { throw new Error('lost'); }"],
  ["method-returns-value", "map yields", "export function* map(offset, line) { yield [line, 1]; }"],
  [
    "method-missing",
    "only Reduce",
    job({ top: "class Odd extends Reducer { Reduce() {} }", setUp: "job.setReducerClass(Odd);" }),
  ],
  [
    "old-api-parameters",
    "older API",
    job({ top: "class Old extends Reducer { reduce(k, v, o, r) {} }", setUp: "job.setReducerClass(Old);" }),
  ],
  [
    "class-not-top-level",
    "Inner",
    job({ setUp: "class Inner extends TheMapper {} job.setMapperClass(Inner);" }),
  ],
  [
    "class-not-top-level",
    "top level",
    job({ top: "let Late;", setUp: "Late = class extends TheMapper {}; job.setMapperClass(Late);" }),
  ],
  [
    "class-not-top-level",
    "format function",
    job({ setUp: "job.setOutputKeyClass(struct({ a: Text }, { format: () => '' }));" }),
  ],
  ["invalid-job", "Only main can start a job", `${job()} main([]);`],
  ["invalid-job", "Only main can call exit", job({ map: "exit(0);" })],
  ["invalid-job", "Output directory not set", driver("new Job().waitForCompletion();")],
  [
    "program-error",
    "Sample overrides run",
    job({
      top: "class Sample extends Mapper { run(context) { if (context.nextKeyValue()) this.map(); } map() {} }",
      setUp: "job.setMapperClass(Sample);",
    }),
  ],
  [
    "program-error",
    "ByYear has no method named getPartition",
    job({
      top: "class ByYear extends Partitioner { partition() {} }",
      setUp: "job.setPartitionerClass(ByYear); job.setNumReduceTasks(2);",
    }),
  ],
  [
    "program-error",
    'add numbers, but were given "1"',
    job({
      map: "context.write(line, '1');",
      setUp: "job.setOutputValueClass(Text); job.setReducerClass(IntSumReducer);",
    }),
  ],
  [
    "program-error",
    "members text values",
    job({ top: "enum Bad { ONE }", map: "context.getCounter(Bad.ONE);" }),
  ],
  ["program-error", "needs a number to add", job({ map: "context.getCounter('a').increment();" })],
  ["program-error", "Path from an object", driver("hdfs.delete(hdfs.listStatus('input')[0], true);")],
  ["program-error", "Path from an array", driver("FileInputFormat.setInputPaths(new Job(), args);")],
  ["program-error", "Set JSON.stringify", driver("new Configuration().set('centres', [{ x: 1 }]);")],
  ["no-entry-point", "nothing to run", IMPORTS],
  ["program-error", "An exit code is a whole number", driver("return false;")],
])("%s: %s", async (id, words, source) => {
  const run = await runProgram({ source, files });
  expect(run.problems).toMatchObject([{ id, message: expect.stringContaining(words) }]);
  expect(run.exitCode).toBe(1);
  expect(await leftovers(run)).toEqual(NOTHING);
});

const loose = (owner: string, method: string) =>
  `${method} was called without its object. Call it as ${owner}.${method}(…): a method stops working once it is taken out, as in { ${method} }, or passed on as ${owner}.${method}.`;
const CONTEXT_METHODS =
  "write getConfiguration getCounter getCacheFiles getCacheFile getNumReduceTasks getInputSplit getCurrentKey setStatus progress";

test.each([
  ...CONTEXT_METHODS.split(" ").map((name) => [
    loose("context", name),
    job({ map: `const { ${name} } = context; ${name}("a", 1);` }),
  ]),
  [loose("context", "write"), "export function map(offset, line, { write }) { write(line, 1); }"],
  [loose("context", "write"), job({ reduce: "[...values].forEach(context.write);" })],
  [loose("context", "write"), job(withCombiner("const { write } = context; write(key, 1);"))],
  [loose("context", "write"), job({ map: "this.emit = context.write; this.emit(line, 1);" })],
  [
    loose("outputs", "write"),
    job({ map: "const { write } = new MultipleOutputs(context); write(line, 1, 'a');" }),
  ],
  [loose("values", "next"), job({ reduce: "const { next } = values; next();" })],
  [loose("counter", "increment"), job({ map: "[1].forEach(context.getCounter('a').increment);" })],
  [loose("conf", "get"), driver("const { get } = new Configuration(); get('a');")],
  [
    "Cannot read properties of undefined (reading 'scope')",
    job({ map: "function write(own) { own.scope; } write();" }),
  ],
  [
    "Text is not a constructor. Text only names a type here: write the plain value, a string.",
    job({ map: "new Text(line);" }),
  ],
  [
    "IntWritable is not a function. IntWritable only names a type here: write the plain value, a number.",
    job({ map: "IntWritable(1);" }),
  ],
  [
    "NullWritable.get is not a function. NullWritable only names a type here: write the plain value, null.",
    job({ map: "NullWritable.get();" }),
  ],
  [
    "Text is not a constructor. Text only names a type here: write the plain value, a string.",
    'import * as all from "hadoop"; export function main() { console.log(Object.keys(all).length); new all.Text(""); }',
  ],
  ["tokenize(...).nextToken is not a function", job({ map: "tokenize(line).nextToken();" })],
  [
    "JobClient.run is not a function",
    'import { JobClient } from "hadoop/mapred"; export const main = () => JobClient.run();',
  ],
])("an error of V8's is put in the program's words: %s", async (message, source) => {
  expect((await runProgram({ source, files })).problems).toMatchObject([{ message }]);
});

test("a combiner's error fails the job even though the mapper catches it", async () => {
  const source = job({
    ...withCombiner("throw new Error('lost spill');"),
    map: "try { context.write(line, 1); } catch {}",
  });
  const run = await runProgram({ source, args: ["-Dio.sort.spill.percent=0.00000001"], files });
  expect(run.problems).toMatchObject([{ message: "lost spill", key: "西 b" }]);
});

test.each([
  [
    "input/latin1.txt",
    Buffer.from("ok\ncaf\xe9\n", "latin1"),
    { id: "input-not-utf8", details: { offset: 6 } },
  ],
  ["input/cut.gz", Buffer.from([0x1f, 0x8b, 8, 0]), { id: "input-corrupt" }],
])("%s fails the job, naming the file", async (name, bytes, problem) => {
  const { problems } = await runProgram({ source: job(), files: { [name]: bytes } });
  expect(problems).toMatchObject([{ ...problem, stack: [] }]);
  expect(problems[0].details.path).toBe(`/user/student/${name}`);
});

test("a class that only a setting names is refused, and one that main sets wins over the setting", async () => {
  const runWith = (name: string) => runProgram({ source: job(), args: [`-D${name}=org.example.Own`], files });
  expect((await runWith("mapred.output.key.comparator.class")).problems).toMatchObject([
    { id: "invalid-job", message: expect.stringContaining("key.comparator.class is org.example.Own") },
  ]);
  expect(await runWith("mapreduce.job.reduce.class")).toMatchObject({ exitCode: 0, problems: [] });
});

test.each([
  ["mapreduce.combine.class", "mapreduce.job.combine.class"],
  ["mapreduce.partitioner.class", "mapreduce.job.partitioner.class"],
  ["mapreduce.inputformat.class", "mapreduce.job.inputformat.class"],
  ["mapred.mapoutput.key.class", "mapreduce.map.output.key.class"],
  ["mapred.input.pathFilter.class", "mapreduce.input.pathFilter.class"],
])("a class under the deprecated name %s is refused too", async (name, current) => {
  const { problems } = await runProgram({ source: job(), args: [`-D${name}=org.example.Own`], files });
  expect(problems).toMatchObject([
    { id: "invalid-job", message: expect.stringContaining(`${current} is org.example.Own`) },
  ]);
});
