import { readText } from "@howdah/hdfs/testing/files";
import { traceFlow } from "@howdah/jobs/trace/flow";
import { traceBack } from "@howdah/jobs/trace/lineage-back";
import { traceForward } from "@howdah/jobs/trace/lineage-forward";
import type { Call, Lineage } from "@howdah/protocol/trace";
import { describe, expect, test, vi } from "vitest";
import { keptJob } from "../replay/testing/kept-job.ts";
import { wordCountWith } from "../runs/testing/test-runs.ts";

const HOME = "/user/owner";
const MAP_LINE = 4;

/** Each value names the input line that it came from, so a lineage can be checked against the data itself. */
function selfDescribing(settings: string, reduce = "context.write(key, String([...values].length));") {
  return `import * as h from "hadoop";
class Words extends h.Mapper<any, any, any, any> {
  map(offset: number, line: string, context: any) {
    for (const word of line.split(" ")) context.write(word, context.getInputSplit().getPath().getName() + "@" + offset);
  }
}
class Count extends h.Reducer<any, any, any, any> {
  reduce(key: string, values: any, context: any) { ${reduce} }
}
class First extends h.Reducer<any, any, any, any> {
  reduce(key: string, values: any, context: any) { context.write(key, values.next()); }
}
class ByValue extends h.Partitioner<any, any> {
  getPartition(key: string, value: string, count: number) { return value.length % count; }
}
class ByInitial extends h.WritableComparator<any> {
  compare(a: string, b: string) { return a.charCodeAt(0) - b.charCodeAt(0); }
}
export function main() {
  const conf = new h.Configuration();
  conf.set("mapreduce.input.fileinputformat.split.maxsize", "2500");
  conf.set("mapreduce.task.io.sort.mb", "1");
  conf.set("mapreduce.map.sort.spill.percent", "0.004");
  const job = h.Job.getInstance(conf);
  job.setMapperClass(Words);
  job.setReducerClass(Count);
  job.setNumReduceTasks(2);
  job.setOutputKeyClass(h.Text);
  job.setOutputValueClass(h.Text);
  ${settings}
  h.FileInputFormat.addInputPath(job, "input");
  h.FileOutputFormat.setOutputPath(job, "output");
  return job.waitForCompletion(false) ? 0 : 1;
}`;
}

const WORDS = ["ant", "ape", "bee", "bat", "cat", "貓", "dog"];
const textOf = (seed: number) =>
  Array.from(
    { length: 600 },
    (_, line) => `${WORDS[(line * seed) % 7]} ${WORDS[(line * line + seed) % 5]}\n`,
  ).join("");
const files: Record<string, string> = { "input/a": textOf(3), "input/b": textOf(5) };

function writerOf({ calls }: Lineage, id: string | undefined): Call {
  const call = calls.find(({ writes }) => writes.some((write) => write.id === id));
  expect(call, `the writer of ${id}`).toBeDefined();
  return call!;
}

/** Checks every value that the lineage follows, and gives how many input lines it reached. */
function checkOrigins(lineage: Lineage, call = lineage.calls[0]!): number {
  let reached = 0;
  for (const value of call.values) {
    const writer = writerOf(lineage, value.from);
    if (writer.stage === "combine") {
      reached += checkOrigins(lineage, writer);
      continue;
    }
    const { path, offset, line, value: text } = writer.input!;
    expect(value.value).toBe(`${path.split("/").at(-1)}@${offset}`);
    expect(files[path.slice(HOME.length + 1)]!.split("\n")[line! - 1]).toBe(text);
    expect(text.split(" ")).toContain(value.key);
    expect(writer.writes.find(({ id }) => id === value.from)!.code).toMatchObject({
      file: "Main.ts",
      line: MAP_LINE,
    });
    reached++;
  }
  return reached;
}

describe.each([
  ["a plain job", ""],
  ["a combiner that runs on each spill", "job.setCombinerClass(First);"],
  ["a combiner that passes everything on", "job.setCombinerClass(h.Reducer);"],
  ["a partitioner that reads the value", "job.setPartitionerClass(ByValue); job.setCombinerClass(First);"],
  ["a grouping comparator", "job.setGroupingComparatorClass(ByInitial);"],
  ["a sort comparator that calls different keys equal", "job.setSortComparatorClass(ByInitial);"],
  ["that comparator and a combiner", "job.setSortComparatorClass(ByInitial); job.setCombinerClass(First);"],
])("with %s", (_name, settings) => {
  test("each value goes back to its own input line, and that line forward to the same output", async () => {
    const job = await keptJob({ source: selfDescribing(settings), files });
    const [text = ""] = (await readText(job.hdfs, `${HOME}/output/part-r-00000`)).split("\n");
    const count = Number(text.split("\t")[1]);
    const from = Math.max(0, count - 10);
    const address = { file: "part-r-00000", line: 0, text, from };
    const back = await job.replay((replay) => traceBack(replay, address));
    const [reduce] = back.calls;
    expect(reduce!.valueCount).toBe(count);
    expect(reduce!.values.map(({ position }) => position)).toEqual(
      Array.from({ length: count - from }, (_, index) => from + index),
    );
    expect(checkOrigins(back)).toBeGreaterThanOrEqual(reduce!.values.length);

    const { path, offset } = back.calls.findLast((call) => call.input)!.input!;
    const forward = await job.replay((replay) => traceForward(replay, { path, offset: offset + 2 }));
    expect(forward.calls[0]!.input).toEqual(back.calls.findLast((call) => call.input)!.input);
    expect(forward.calls.flatMap(({ writes }) => writes)).toContainEqual(
      expect.objectContaining({ value: String(count), output: { file: "part-r-00000", line: 0 } }),
    );

    // The first replay left the map output on the shelf, which a what-if never uses.
    expect(await job.replay((replay) => traceBack(replay, address))).toEqual(back);
    const withAllMaps = (replay) => traceForward(replay, { path, offset: offset + 2 });
    const kept = job.replays.load(job.user, job.jobId);
    expect(await job.replays.replay(job.user, kept, { plan: kept.record.plan }, withAllMaps)).toEqual(
      forward,
    );
  });
});

test("once the map output is on the shelf, a lineage runs only the maps that it shows", async () => {
  const lines = { "input/a": "ant bee\n", "input/b": "bee\n", "input/c": "cat\n" };
  const job = await keptJob({ source: wordCountWith(), files: lines });
  const mapsRunBy = (work) =>
    job.replay(async (replay) => {
      const map = vi.spyOn(replay, "map");
      await work(replay);
      return new Set(map.mock.calls.map(([index]) => replay.plan.splits[index]!.path.at(-1)));
    });
  const back = (replay) => traceBack(replay, { file: "part-r-00000", line: 1, text: "bee\t2", from: 0 });
  expect(await mapsRunBy(back)).toEqual(new Set("abc"));
  expect(await mapsRunBy(back)).toEqual(new Set("ab"));
  const forward = (replay) => traceForward(replay, { path: `${HOME}/input/b`, offset: 0 });
  expect(await mapsRunBy(forward)).toEqual(new Set("b"));
});

test("a line that does not hold its key is traced all the same, with the value that was read for it", async () => {
  const reduce = 'for (const value of values) context.write(value, "two\\nlines");';
  const job = await keptJob({ source: selfDescribing("job.setNumReduceTasks(1);", reduce), files });
  const lines = (await readText(job.hdfs, `${HOME}/output/part-r-00000`)).split("\n");
  const back = await job.replay((replay) =>
    traceBack(replay, { file: "part-r-00000", line: 401, text: "lines", from: 0 }),
  );
  expect(back.lastRead).toBe(200);
  expect(`${back.calls[0]!.values.at(-1)!.value}\ttwo`).toBe(lines[400]);
  expect(checkOrigins(back)).toBe(51);
});

test("values that the reducer never read are shown as such", async () => {
  const job = await keptJob({ source: selfDescribing("job.setReducerClass(First);"), files });
  const back = await job.replay((replay) =>
    traceBack(replay, { file: "part-r-00000", line: 0, text: "", from: 0 }),
  );
  expect(back.calls[0]!.values.map(({ isRead }) => isRead)).toEqual([true, ...Array(49).fill(false)]);
});

test("a record leads to the line that its group's call wrote before it reached that record", async () => {
  const settings = `job.setNumReduceTasks(1);
    job.setReducerClass(First); job.setGroupingComparatorClass(ByInitial);`;
  const lines = { "input/a": `${"ape\n".repeat(200)}ant\n` };
  const job = await keptJob({ source: selfDescribing(settings), files: lines });
  const forward = await job.replay((replay) => traceForward(replay, { path: `${HOME}/input/a`, offset: 0 }));
  for (const { calls } of [forward, await job.replay(traceFlow)]) {
    const reduce = calls.at(-1)!;
    expect(reduce.writes).toMatchObject([{ key: "ant", value: "a@800", output: { line: 0 } }]);
    expect(reduce.values[1]!.from).toBe(calls[0]!.writes[0]!.id);
  }
});

test("a line from cleanup is put down to cleanup, and to no key", async () => {
  const source = wordCountWith({ afterReduce: 'context.write("end", 0);' });
  const job = await keptJob({ source, files: { "input/a": "end\n" } });
  const back = await job.replay((replay) =>
    traceBack(replay, { file: "part-r-00000", line: 1, text: "end\t0", from: 0 }),
  );
  expect(back.calls).toMatchObject([
    { stage: "reduce", method: "cleanup", values: [], writes: [{ value: "0" }] },
  ]);
});

test("an input line that writes nothing leads nowhere", async () => {
  const job = await keptJob({ source: wordCountWith(), files: { "input/a": "one\n\ntwo\n" } });
  const forward = await job.replay((replay) => traceForward(replay, { path: `${HOME}/input/a`, offset: 4 }));
  expect(forward.calls).toMatchObject([{ input: { line: 2, value: "" }, writeCount: 0 }]);
});

test("a call is shown with what it was given, though the program then changes those objects", async () => {
  const source = `import * as h from "hadoop";
    const Pet = h.struct({ name: h.Text, n: h.IntWritable });
    class Make extends h.Mapper { map(offset, name, context) { context.write({ name, n: 1 }, { name, n: 5 }); } }
    class Grow extends h.Mapper { map(key, pet, context) { key.n++; pet.n *= 10; context.write(key, pet); } }
    class Mark extends h.Reducer { reduce(key, pets, context) { key.n = 99; for (const pet of pets) context.write(key, pet); } }
    export function main() {
      for (const [mapper, from, to] of [[Make, "input", "pets"], [Grow, "pets", "output"]]) {
        const job = new h.Job(new h.Configuration());
        job.setMapperClass(mapper);
        job.setOutputKeyClass(Pet);
        job.setOutputValueClass(Pet);
        if (mapper === Make) job.setOutputFormatClass(h.SequenceFileOutputFormat);
        else { job.setInputFormatClass(h.SequenceFileInputFormat); job.setReducerClass(Mark); }
        h.FileInputFormat.addInputPath(job, from);
        h.FileOutputFormat.setOutputPath(job, to);
        job.waitForCompletion(false);
      }
    }`;
  const job = await keptJob({ source, files: { "input/a": "ant\nbee\n" } });
  const back = await job.replay(
    (replay) => traceBack(replay, { file: "part-r-00000", line: 1, text: "", from: 0 }),
    job.jobId.replace(/1$/, "2"),
  );
  expect(back.calls).toMatchObject([
    { key: "bee\t2", values: [{ key: "bee\t2" }], writes: [{ key: "bee\t99" }] },
    { input: { key: '{"name":"bee","n":1}', value: '{"name":"bee","n":5}' } },
  ]);
});

test.each([
  ["Text", "'x'", "ant"],
  ["NullWritable", "null", "bee"],
])("a separator that breaks the line counts only where it is printed: %s", async (type, value, key) => {
  const settings = `job.getConfiguration().set("mapreduce.output.textoutputformat.separator", "\\n");
    job.setNumReduceTasks(1); job.setMapOutputValueClass(h.Text); job.setOutputValueClass(h.${type});`;
  const source = selfDescribing(settings, `context.write(key, ${value});`);
  const job = await keptJob({ source, files: { "input/a": "ant bee\n" } });
  const back = await job.replay((replay) =>
    traceBack(replay, { file: "part-r-00000", line: 1, text: "", from: 0 }),
  );
  expect(back.calls[0]!.key).toBe(key);
});
