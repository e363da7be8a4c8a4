import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readFiles } from "@howdah/hdfs/testing/files";
import { expect, test } from "vitest";
import { AVERAGE, IMPORTS, type Parts, program, READINGS, SUM } from "../testing/programs.ts";
import { shakeProgram } from "../testing/shake-program.ts";
import { reportText } from "./report-text.ts";

const files = { "input/a": READINGS };
const shakeParts = (parts: Parts, input = READINGS) =>
  shakeProgram({ source: program(parts), files: { "input/a": input } });
const outcomes = ({ trials }: { trials: { id: string; outcome: string }[] }) =>
  Object.fromEntries(trials.map(({ id, outcome }) => [id, outcome]));

test("a correct program holds through every trial, over its last output, and nothing is changed", async () => {
  const before = { ...files, "output/_SUCCESS": "", "output/part-r-00000": "old" };
  const job = "job.setCombinerClass(Totals); job.setNumReduceTasks(2);";
  const after =
    'FileSystem.get(conf).copyToLocalFile(output, "result"); FileSystem.get(conf).delete(input, true);';
  const report = await shakeProgram({ source: program({ job, after }), files: before });
  expect(report).toMatchObject({ verdict: "holds", ids: [] });
  expect(
    report.trials.map(({ id, outcome, maps, reduces }) => [id, outcome, maps, reduces].join(" ").trim()),
  ).toEqual([
    "first ran",
    "again same 1 2",
    "no-combiner same 1 2",
    "combiner-twice same 1 2",
    "reversed-values same 1 2",
    "shuffled-values same 1 2",
    "few-splits same 2 2",
    "more-splits same 3 2",
    "many-splits same 8 2",
    "more-reducers same 1 4",
    "one-reducer same 1 1",
  ]);
  expect(await readFiles(report.hdfs, ".")).toEqual(before);
  expect(await readFiles(report.localFiles, ".")).toEqual({});
  expect(readdirSync(join(report.folder.path, "temporary"))).toEqual([]);
});

test("an input that two counts of splits would cut in the same places is tried once", async () => {
  const report = await shakeProgram({ source: program(), files: { ...files, "input/b": READINGS } });
  expect(report.trials.filter(({ id }) => id.endsWith("splits")).map(({ id, maps }) => [id, maps])).toEqual([
    ["few-splits", 4],
    ["many-splits", 16],
  ]);
});

test("the report shows the change, one key with both results, and the idea", async () => {
  const report = await shakeParts({ reduce: AVERAGE, job: "job.setCombinerClass(Totals);" });
  expect(reportText(report, "en")).toMatchInlineSnapshot(`
    "
    Coach [reducer-as-combiner]: Totals cannot be both the reducer and the combiner
    	at Main.ts:14:7
    	Key "Tainan"
    	  As written: "Tainan\\t17.333333333333332"
    	  A few splits (2 maps): "Tainan\\t15.25"
    	Hadoop runs a combiner on any part of a key's values, any number of times, and an average of averages or a count of counts is wrong. Remove setCombinerClass, or write a combiner that passes on (sum, count) and divide in the reducer.

    The answer changes. On a cluster this program could give either result.
    "
  `);
});

test("an average of averages is caught on five lines that two maps share evenly", async () => {
  const parts = { reduce: AVERAGE, job: "job.setCombinerClass(Totals);" };
  const report = await shakeParts(parts, "tea,1\ntea,20\ntea,9\nrice,3\ntea,100\n");
  expect(report.ids).toEqual(["reducer-as-combiner"]);
});

test("a program's settings cannot turn a trial off", async () => {
  const report = await shakeParts({
    mapper: "lines = 0;",
    map: 'context.write("lines", ++this.lines);',
    job: "FileInputFormat.setMinInputSplitSize(job, 2 ** 40);",
  });
  expect(report.ids).toEqual(["depends-on-splits"]);
});

test("splits are blamed, and not a sound combiner", async () => {
  const parts = {
    mapper: "lines = 0;",
    map: "context.write(city, ++this.lines);",
    job: "job.setCombinerClass(Totals);",
  };
  expect((await shakeParts(parts)).ids).toEqual(["depends-on-splits"]);
});

test("a combiner that only shows when it runs twice is found", async () => {
  const top = `class Early extends Reducer {
    reduce(key, values, context) { for (const value of values) context.write(key, value < 0 ? 0 : -value); } }`;
  const reduce = "let sum = 0; for (const value of values) sum += Math.abs(value); context.write(key, sum);";
  const report = await shakeParts({ top, reduce, job: "job.setCombinerClass(Early);" });
  expect(outcomes(report)).toMatchObject({ "no-combiner": "same", "combiner-twice": "changed" });
});

test("a trial in which the program fails is a change, and says why", async () => {
  const reduce =
    'const first = values.next(); if (first === 25) throw new Error("not the first"); context.write(key, 1);';
  const { findings } = await shakeParts({ reduce });
  expect(findings).toMatchObject([
    { trial: { id: "reversed-values" }, problem: { message: "not the first" } },
  ]);
});

test("a trial that meets a limit of the host's is skipped, and accuses no one", async () => {
  const source = program({ job: "job.setCombinerClass(Totals);" });
  const report = await shakeProgram({
    source,
    files: { "input/a": READINGS.repeat(500) },
    limits: { shuffleBytes: 8192 },
  });
  expect(report.verdict).toBe("holds");
  expect(outcomes(report)).toMatchObject({ "no-combiner": "skipped", "combiner-twice": "same" });
});

test.each(["DoubleWritable", "FloatWritable"])("rounding in a sum of %s is no change", async (type) => {
  const input = Array.from(
    { length: 300 },
    (_, index) => `city${index % 3},${(Math.sin(index) * 100).toFixed(2)}\n`,
  );
  const report = await shakeParts(
    { job: `job.setCombinerClass(Totals); job.setOutputValueClass(${type});` },
    input.join(""),
  );
  expect(report).toMatchObject({ verdict: "holds", ids: [] });
  expect(Object.values(outcomes(report))).toContain("rounded");
});

test("another order inside a line is a note", async () => {
  const job = "job.setMapOutputValueClass(DoubleWritable); job.setOutputValueClass(Text);";
  expect(await shakeParts({ reduce: "context.write(key, [...values].join());", job })).toMatchObject({
    verdict: "holds",
    ids: ["order-inside-line"],
    findings: [{ difference: { left: [expect.stringMatching(/\t(30,21,12,25|9,33,10)$/)] } }],
  });
});

test("no split is left without a record, which splits of a real size never are", async () => {
  const parts = {
    mapper: 'most = -Infinity; cleanup(context) { context.write("most", this.most); }',
    map: "this.most = Math.max(this.most, Number(degrees));",
    reduce: "context.write(key, Math.max(...values));",
    job: "job.setOutputValueClass(IntWritable);",
  };
  expect(await shakeParts(parts, READINGS.replaceAll("\n", "\r\n"))).toMatchObject({
    verdict: "holds",
    ids: [],
  });
});

/** The first job's output depends on the splits, by design. */
const chain = (reduce: string) => `${IMPORTS}
class Partial extends Mapper {
  sum = 0;
  map(offset, line) { this.sum += Number(line.split(",")[1]); }
  cleanup(context) { context.write("sum", this.sum); }
}
class Again extends Mapper { map(offset, line, context) { context.write("sum", Number(line.split("\\t")[1])); } }
class Total extends Reducer { reduce(key, values, context) { ${reduce} } }
function run(mapper, reducer, input, output) {
  const job = new Job();
  job.setMapperClass(mapper);
  job.setReducerClass(reducer);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(DoubleWritable);
  FileInputFormat.addInputPath(job, input);
  FileOutputFormat.setOutputPath(job, output);
  return job.waitForCompletion(false);
}
export const main = () => (run(Partial, Reducer, "input", "step") && run(Again, Total, "step", "output") ? 0 : 1);`;

test("in a chain only the final answer counts, and the job where it first changed is named", async () => {
  const left = { ...files, "step/_SUCCESS": "", "output/_SUCCESS": "" };
  expect(await shakeProgram({ source: chain(SUM), files: left })).toMatchObject({
    verdict: "holds",
    ids: [],
  });
  const { findings } = await shakeProgram({ source: chain(AVERAGE), files: left });
  expect(findings).toMatchObject([{ advice: { id: "depends-on-splits", details: { name: "Partial" } } }]);
});

test("a driver that itself refuses its last output is shaken too", async () => {
  const source = program({ before: "if (FileSystem.get(conf).exists(output)) return 3;" });
  const report = await shakeProgram({
    source,
    args: ["input", "output"],
    files: { ...files, "output/_SUCCESS": "" },
  });
  expect(report.verdict).toBe("holds");
});

test.each([
  ["does not compile", { source: "export function main( {" }, ["compile-error"]],
  ["would write over its input", { source: program(), args: ["input", "input"] }, ["output-exists"]],
  ["exits with a code", { source: 'export function main() { console.error("Usage"); return 2; }' }, []],
])("a program that %s cannot run", async (_name, setup, ids) => {
  expect(await shakeProgram({ ...setup, files })).toMatchObject({ verdict: "cannot-run", ids });
});

test("a program without a job has nothing to shake", async () => {
  expect((await shakeProgram({ source: "export function main() {}" })).verdict).toBe("no-job");
});

test("a shake can be stopped", async () => {
  const stop = new AbortController();
  const onProgress = ({ trials }: { trials: unknown[] }) => trials.length > 1 && stop.abort();
  await expect(shakeProgram({ source: program(), files, signal: stop.signal, onProgress })).rejects.toThrow(
    /abort/i,
  );
});
