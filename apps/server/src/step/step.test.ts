import { putFiles } from "@howdah/hdfs/testing/files";
import { job } from "@howdah/jobs/testing/programs";
import { createPreview } from "@howdah/protocol/preview";
import { listJobs } from "@howdah/protocol/runs";
import {
  type StepGoal,
  type SteppedCall,
  stepLimits,
  stepThroughJob,
  stepThroughProgram,
} from "@howdah/protocol/steps";
import { getFlow } from "@howdah/protocol/trace";
import { expect, test } from "vitest";
import { findOwner } from "../accounts/users.ts";
import { addProgram, eventsOf, PROGRAM_FILE } from "../runs/testing/test-runs.ts";
import { startTestServer } from "../testing/test-server.ts";

async function setUp(source: string, files: Record<string, string> = { "input/a.txt": "a tiger\na\n" }) {
  const server = await startTestServer();
  const { projectId, start } = await addProgram(server.owner, source);
  const request = { projectId, entry: PROGRAM_FILE, args: [] };
  const hdfs = server.fileSystemOf(findOwner(server.folder));
  await hdfs.delete(`${hdfs.workingDirectory}/input`, true);
  await putFiles(hdfs, files);
  const step = (goal: Exclude<StepGoal, { failedTask: unknown }>, more = {}, client = server.owner) =>
    client.call(stepThroughProgram, { body: { ...request, goal, isPreview: false, ...more } });
  const stepJob = (goal: StepGoal, query = {}, client = server.owner) =>
    client.call(stepThroughJob, { params: { jobId: "job_1_0001" }, query, body: { goal } });
  return { server, hdfs, request, step, stepJob, run: async () => eventsOf(server.owner, await start()) };
}

const at = (...lines: number[]) => ({ breakpoints: lines.map((line) => ({ file: PROGRAM_FILE, line })) });
const failed = (kind: "map" | "reduce") => ({ failedTask: { kind, index: 0 } });

function variablesAt({ steps, variables, from }: SteppedCall, step: number) {
  return Object.fromEntries(
    steps[step - from]!.variables.map((each) => [variables[each]!.name, variables[each]!.text]),
  );
}

/** Each step as its line, indented by its depth, with what has changed and what was written or returned. */
function story(call: SteppedCall | undefined) {
  return call!.steps.map(({ site, depth, result, writeCount }, index) => {
    const before = index > 0 ? variablesAt(call!, index - 1) : {};
    const changes = Object.entries(variablesAt(call!, index)).filter(([name, text]) => before[name] !== text);
    return [
      `${">".repeat(depth - 1)}${call!.sites[site]!.line}`,
      ...changes.map(([name, text]) => `${name}=${text}`),
      ...call!.writes
        .slice(call!.steps[index - 1]?.writeCount, writeCount)
        .map((w) => `wrote ${w.key} ${w.value}`),
      ...(result ? [`gives ${result}`] : []),
    ].join(" ");
  });
}

test("the short form steps into a helper in another file, and leaves no trace", async () => {
  const { server, hdfs, step } = await setUp(`import { shout } from "./helper";
    export function map(offset: number, line: string, context) {
      for (const word of line.split(" "))
        context.write(shout(word), 1)
    }
    export function reduce(word, ones, context) { context.write(word, ones.length); }`);
  const helper = `const MARK = "!", unused = 0;
    export function shout(text: string) {
      return text.toUpperCase() + MARK;
    }`;

  const { call } = await step(
    { breakpoints: [{ file: "helper.ts", line: 3 }] },
    { unsavedSources: { "helper.ts": helper } },
  );

  expect(story(call).slice(0, 8)).toEqual([
    '2 offset=0 line="a tiger"',
    "3",
    '3 word="a"',
    "4",
    '>2 MARK="!" text="a"',
    ">3",
    '>3 gives "A!"',
    '3 offset=0 line="a tiger" word="tiger" wrote A! 1',
  ]);
  expect(story(call).at(-1)).toBe('5 offset=0 line="a tiger" wrote TIGER! 1');
  expect(call).toMatchObject({
    focus: 5,
    end: "returned",
    values: ["a tiger"],
    sources: { "helper.ts": helper },
  });
  expect(call!.steps[5]!.callers.map((site) => call!.sites[site])).toMatchObject([
    { functionName: "map", line: 4 },
  ]);
  expect(await hdfs.stat(`${hdfs.workingDirectory}/output`)).toBeUndefined();
  expect((await server.owner.call(listJobs, { query: {} })).jobs).toEqual([]);
});

test("the older API shows its fields, and how far it has read its values", async () => {
  const { step } = await setUp(`import { FileInputFormat, FileOutputFormat } from "hadoop";
    import { JobClient, JobConf, MapReduceBase } from "hadoop/mapred";
    class Count extends MapReduceBase {
      total = 0;
      reduce(key, values, output, reporter) {
        while (values.hasNext())
          this.total += values.next().length;
        output.collect(key, "" + this.total);
      }
    }
    export function main() {
      const conf = new JobConf();
      conf.setReducerClass(Count);
      FileInputFormat.setInputPaths(conf, "input");
      FileOutputFormat.setOutputPath(conf, "output");
      JobClient.runJob(conf);
    }`);
  const { call } = await step({ call: { job: 0, stage: "reduce", task: 0, number: 2 }, from: 0 });
  expect(call).toMatchObject({ key: "8", values: ["a"] });
  expect(story(call)).toEqual([
    "5 this.total=7 key=8 values=Values {read: 0}",
    "6",
    "7",
    "6 this.total=8 values=Values {read: 1}",
    "8",
    "9 wrote 8 8",
  ]);
});

test("each way of writing a statement still does what it did, and values are shown as they would be typed", async () => {
  const { step, stepJob, run } = await setUp(
    job({
      top: `class Base { constructor(public id: number) {} get costly() { throw new Error("ran") } }
        class Point extends Base { tags = new Set([1n]); constructor() { const id = 7; super(id) } }
        function* pair() { yield 1; yield 2 }
        const add = (a: number) => (b: number) => ({ sum: a + b });`,
      map: `let out = ""
        outer: for (let i = 0; i < 3; i++) { for (const j of pair()) { if (j > i) continue outer; else out += j } }
        do out += "d"; while (false)
        for (var k in { x: 1 });
        for (;;) break
        switch (out.length) { case 4: const late = 1; out += late; default: out += "." }
        try { (() => { throw new RangeError("no") })() } catch ({ message }) { out += message } finally { out += k }
        enum Size { Small }; type Nothing = never; function sign(n) { if (n) return-1; return }
        const point = new Point(), seen = new Map([["a", [1, { deep: { deeper: 1 } }]]]), path = new Path("/a");
        const many = Array(25).fill(0), long = "x".repeat(1000), lazy = { get no() { out = "" } };
        context.write(out + add(1)(2).sum + sign(1) + sign(0) + Size.Small, 1);
        if (line) return`,
    }),
  );
  const { call } = await step({ breakpoints: [] }).then(({ call }) =>
    step({ call: { ...call!.address, number: 1 }, from: 0 }),
  );
  expect(call!.writes).toEqual([{ key: "112d1.nox3-1undefined0", value: "1" }]);
  expect(call!.steps.at(-1)!.depth).toBe(1);
  expect(variablesAt(call!, call!.steps.length - 1)).toMatchObject({
    k: '"x"',
    point: "Point {id: 7, tags: Set {1n}}",
    seen: 'Map {"a" => [1, {deep: {… +1}}]}',
    path: "Path /a",
    many: `[${"0, ".repeat(20)}… +5]`,
    long: `"${"x".repeat(298)}…`,
  });
  // A reducer is replayed only if the maps write what they wrote without reporting their steps.
  await run();
  const reduced = await stepJob({ call: { job: 0, stage: "reduce", task: 0, number: 1 }, from: 0 });
  expect(reduced.call!.writes).toEqual([{ key: "112d1.nox3-1undefined0", value: "2" }]);
});

test("a search goes from hit to hit: through calls, tasks, the combiner and the next job", async () => {
  const { step } = await setUp(
    job({
      map: "context.write(line, 1);",
      reduce: "context.write(key, 1);",
      setUp: "job.setCombinerClass(TheReducer);",
      after: `const next = new Job(new Configuration()); next.setMapperClass(TheMapper); next.setNumReduceTasks(0);
        next.setOutputKeyClass(Text); next.setOutputValueClass(IntWritable);
        FileInputFormat.addInputPath(next, "output"); FileOutputFormat.setOutputPath(next, "last");
        next.waitForCompletion(true);`,
    }),
    { "input/1": "a\na\n", "input/2": "a\n" },
  );
  const hits = [];
  for (let { call } = await step(at(2, 3)); call; ) {
    hits.push(Object.values(call.address).join(" "));
    ({ call } = await step({ ...at(2, 3), after: { call: call.address, step: call.steps.length - 1 } }));
  }
  expect(hits).toEqual([
    "0 map 0 1",
    "0 map 0 2",
    "0 combine 0 1",
    "0 map 1 1",
    "0 combine 1 1",
    "0 reduce 0 1",
    "1 map 0 1",
  ]);
  expect(await step(at(5))).toEqual({});
  expect((await step(at(2), { unsavedSources: { [PROGRAM_FILE]: "(" } })).problem!.id).toBe("compile-error");
});

test("a failure is found again as the job had it, and a record that was refused is not shown as written", async () => {
  const map = 'context.write("ok", 1);\nconst count = Number(line);\ncontext.write("n", count);';
  const { server, hdfs, stepJob, run } = await setUp(job({ map }), { "input/a": "1\n2\nthree\n4\n" });
  await run();
  await hdfs.delete(`${hdfs.workingDirectory}/input`, true);

  const { call, problem } = await stepJob(failed("map"));

  expect(problem!.id).toBe("number-out-of-range");
  expect(call).toMatchObject({ end: "failed", focus: 4, input: { offset: 4 }, writes: [{ key: "ok" }] });
  expect(story(call).slice(-2)).toEqual(["4 count=NaN", "4"]);
  const other = await server.addUser("other");
  await expect(stepJob(failed("map"), {}, other)).rejects.toMatchObject({ status: 404 });
});

test("a long call is cut to the steps around its failure, and any other stretch can be had", async () => {
  const reduce =
    "let sum = 0; for (const value of values) { sum += value; context.write(key, sum); }\nnull.x;";
  const { stepJob, run } = await setUp(job({ reduce }), { "input/a": "w\n".repeat(5000) });
  await run();

  const { call } = await stepJob(failed("reduce"));
  expect(call!.from + call!.steps.length - 1).toBe(call!.focus);
  expect(variablesAt(call!, call!.focus).sum).toBe("5000");
  expect(call!.earlierWrites + call!.writes.length).toBe(5000);
  expect(call!.writes[0]!.value).toBe(String(call!.earlierWrites + 1));

  const start = await stepJob({ call: call!.address, from: 0 });
  expect(start).toEqual({ call: expect.objectContaining({ end: "more", hasMoreValues: true }) });
  expect(start.call!.steps).toHaveLength(stepLimits.steps);
  expect(start.call!.values).toHaveLength(stepLimits.values);
});

test("a call of 1,000 steps comes whole, and a step more is left for the next stretch", async () => {
  const { step } = await setUp(job());
  const stepsOf = async (count: number, from = 0) => {
    // Entering and leaving are steps too.
    const unsavedSources = { [PROGRAM_FILE]: job({ map: "offset++;".repeat(count - 2) }) };
    const goal = { call: { job: 0, stage: "map", task: 0, number: 1 }, from } as const;
    const { call } = await step(goal, { unsavedSources });
    return [call!.steps.length, call!.end];
  };
  expect(await stepsOf(1000)).toEqual([1000, "returned"]);
  expect(await stepsOf(1001)).toEqual([1000, "more"]);
  expect(await stepsOf(1001, 1000)).toEqual([1, "returned"]);
});

test("an endless loop is found and cut, even if it catches every error", async () => {
  const { step } = await setUp(job({ map: "while (offset > 0) try { line += ''; } catch {}" }));
  const { call } = await step(at(3));
  expect(call).toMatchObject({ isStuck: true, from: 0, end: "more", values: ["a"] });
});

test("the calls that a data flow, a what-if and a preview show are the ones that are stepped", async () => {
  const map = "for (const word of tokenize(line)) context.write(word, Math.floor(Math.random() * 1000));";
  const { server, request, step, stepJob, run } = await setUp(
    job({ map, setUp: "job.setCombinerClass(TheReducer);" }),
    { "input/a": "a tiger\na\n", "input/b": "w\n".repeat(12) },
  );
  const pairs = (writes: { key: string; value: string }[]) => writes.map(({ key, value }) => [key, value]);
  await run();
  for (const query of [{}, { reducers: 2, splitBytes: 16 }]) {
    const { calls } = await server.owner.call(getFlow, { params: { jobId: "job_1_0001" }, query });
    for (const stage of ["map", "combine", "reduce"] as const) {
      const { task, number, writes } = calls.findLast((call) => call.stage === stage)!;
      const { call } = await stepJob({ call: { job: 0, stage, task, number }, from: 0 }, query);
      expect(pairs(call!.writes)).toEqual(pairs(writes));
    }
  }
  const { maps, reduces } = (await server.owner.call(createPreview, { body: request })).jobs[0]!;
  for (const [stage, { index, calls }] of [
    ["map", maps[0]!],
    ["reduce", reduces[0]!],
  ] as const) {
    const { number, writes } = calls.at(-1)!;
    const { call } = await step(
      { call: { job: 0, stage, task: index, number }, from: 0 },
      { isPreview: true },
    );
    expect(call!.writes).toEqual(writes);
  }
  await expect(step(at(2), {}, await server.addUser("other"))).rejects.toMatchObject({ status: 404 });
});

test("a reducer that spreads its values and fills a Map is stepped as it was written", async () => {
  const { step } = await setUp(
    job({ reduce: "const all = [...values]; const sizes = new Map([[key, all.length]]); return;" }),
  );
  const { call } = await step(at(3));
  expect(variablesAt(call!, call!.steps.length - 1)).toMatchObject({
    values: "Values {read: 2}",
    all: "[1, 1]",
    sizes: 'Map {"a" => 2}',
  });
});

async function firstMapCall(parts: Parameters<typeof job>[0]) {
  const { step } = await setUp(job(parts));
  return (await step({ call: { job: 0, stage: "map", task: 0, number: 1 }, from: 0 })).call!;
}

test.each([
  ["a finally block", "try {\nnull.x;\n} finally {\noffset++;\n}", 3],
  ["a function that returned through a finally block", "\nnothing().x;", 3],
  ["a generator that has yielded", "\nnothings().next().value.x;", 3],
  ["a generator that has yielded nothing", "\n(function* () {\nyield })().next().value.x;", 3],
  ["a generator that has yielded another's", "\n(function* () {\nyield* nothings() })().next().value.x;", 3],
  ["a closed generator that yields another's", "\nconst [{ x }] = (function* () {\nyield* [null] })();", 3],
  ["a generator that is closed", "for (const each of nothings())\neach.x;", 3],
  ["a round that has ended", "for (const [each] of [[1], null]) {\noffset += each;\n}", 2],
  ["a continue", "outer: for (const [each] of [[1], null])\nfor (;;) continue outer", 2],
  ["a round before the loop's update", "for (let node = {}; true; node = node.next)\noffset++", 2],
])("a failure is shown where it was thrown, and not in %s", async (_name, map, line) => {
  const top = `function nothing() { try { return null } finally { Math.abs(1) } } \
    function* nothings() { try { yield null } finally { Math.abs(1) } }`;
  const { end, steps, sites } = await firstMapCall({ top, map });
  const { site, depth } = steps.at(-1)!;
  expect({ end, line: sites[site]!.line, depth }).toEqual({ end: "failed", line, depth: 1 });
});

test.each(["yield", "yield 1", "yield* [1]"])(
  "a failure just after %s is shown in the generator",
  async (code) => {
    const { steps, sites } = await firstMapCall({ map: `function* f() {\n(${code}).x\n}\n[...f()]` });
    const { site, depth } = steps.at(-1)!;
    expect({ line: sites[site]!.line, depth }).toEqual({ line: 3, depth: 2 });
  },
);

test("yield* still passes on what is sent, thrown and returned", async () => {
  const top = `function* inner() { try { yield (yield 1) } catch (error) { return error } } \
    function* outer() { return yield* inner() }`;
  const map =
    "const all = outer(); const got = [all.next(), all.next(2), all.throw(3)].map((each) => each.value)";
  expect(story(await firstMapCall({ top, map })).join(" ")).toContain("got=[1, 2, 3]");
});

test.each([
  ["a failure", 'for (const each of ["茶"]) if (each) line.x.y;'],
  ["a compile error", 'const fixed = "茶"; while (line) fixed = 1;'],
])("%s has the column that a run gives it", async (_name, map) => {
  const { server, request, step, run } = await setUp(job({ map }));
  const { stack } = (await run()).ofType("problem")[0]!.problem;
  const preview = await server.owner.call(createPreview, { body: request });
  for (const answer of [preview, await step(at(99))])
    expect(JSON.stringify(answer)).toContain(JSON.stringify(stack[0]));
});

test.each([
  ["catches", "function f(n) { if (n === 0) throw 1; try { f(n - 1) } catch { line = '' } }; f(1)"],
  ["delegates", "function* f(n) { if (n) yield* f(n - 1); else { yield; yield } }; for (const x of f(1));"],
  ["yields", "function* f(n) { if (n) for (const x of f(n - 1)) yield x; else yield 0 }; [...f(1)]"],
])("each call of a recursion that %s keeps its own depth", async (_name, map) => {
  const call = await firstMapCall({ map });
  const depths = call.steps.map(({ depth }, step) => `${depth} ${variablesAt(call, step).n}`);
  expect(new Set(depths)).toEqual(new Set(["1 undefined", "2 1", "3 0"]));
});

test.each([
  ["a private field", "new (class { #sum = 1; add() { this.#sum++ } })().add()", "this.#sum=2"],
  [
    "a field, in an arrow of the class",
    "new (class { sum = 1; add = () => { this.sum++ } })().add()",
    "this.sum=2",
  ],
  ["a pattern, as it was typed", "const blank = /\\s+/g", "blank=/\\s+/g"],
  ["a counter's count", 'const bad = context.getCounter("Lines", "bad"); bad.increment(2)', "bad=Counter 2"],
  ["a class of Hadoop's that mentions itself", 'const path = new Path("a")', "path=Path a"],
  [
    "a local class that mentions itself",
    "class Link { static of = () => new Link() }; const link = Link.of()",
    "link=Link {}",
  ],
  ["the settings", 'const conf = new Configuration(); conf.set("n", 1)', "conf=Configuration: n=1"],
  ["a variable of an earlier case", "switch (1) { case 1: let sum = 1; case 2: sum++; break }", "sum=2"],
  ["a variable below a closure", "const add = () => { sum++; sum++ }; let sum = 1; add()", "sum=2"],
])("the variables include %s", async (_name, map, change) => {
  expect(story(await firstMapCall({ map })).join(" ")).toContain(change);
});
