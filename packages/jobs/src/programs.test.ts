import { readFiles, readText } from "@howdah/hdfs/testing/files";
import { expect, test } from "vitest";
import { driver, job, NOT_UBER } from "./testing/programs.ts";
import { runProgram } from "./testing/run-program.ts";

const SHORT_FORM = `
  import { tokenize } from "hadoop";
  export function map(offset, line, context) {
    for (const word of tokenize(line)) context.write(Number.isNaN(Number(word)) ? word : Number(word), 0.5);
  }
  export function reduce(key, halves, context) {
    context.write(key, halves.reduce((a, b) => a + b) * 1e21);
  }`;

test("the short form sorts numbers by size, prints as JavaScript does, and replaces its own output", async () => {
  const first = await runProgram({ source: SHORT_FORM, files: { "input/a": "10 9 b -0 0 B" } });
  expect(await readText(first.hdfs, "output/part-r-00000")).toBe(
    "0\t1e+21\n9\t500000000000000000000\n10\t500000000000000000000\nB\t500000000000000000000\nb\t500000000000000000000\n",
  );
  const { folder, hdfs } = first;
  await runProgram({ source: SHORT_FORM, folder, files: { other: "x x" }, args: ["other", "output"] });
  const replaced = { _SUCCESS: "", "part-r-00000": "x\t1e+21\n" };
  expect(await readFiles(hdfs, "output")).toEqual(replaced);

  const failing = await runProgram({ source: "export function map() { throw 1; }", folder });
  const ontoItsInput = await runProgram({ source: SHORT_FORM, folder, args: ["output", "output"] });
  const ontoData = await runProgram({ source: SHORT_FORM, folder, args: ["other", "input"] });
  expect([failing, ontoItsInput, ontoData].map((run) => run.problems[0].id)).toEqual([
    "program-error",
    "output-exists",
    "output-exists",
  ]);
  expect(await readFiles(hdfs, "output")).toEqual(replaced);

  const ontoNotes = await runProgram({ source: SHORT_FORM, folder, files: { "output/my/notes.md": "mine" } });
  expect(ontoNotes.problems).toMatchObject([{ id: "output-exists" }]);
  expect(await readText(hdfs, "output/my/notes.md")).toBe("mine");
});

test("classes are found by file and name: unexported, nested, and with one name in two files", async () => {
  const source = {
    "Main.ts": job({
      top: `import { useOther } from "./lib/other"; namespace Outer { export class Nested extends Reducer { reduce(k, v, c) { c.write(k, 7); } } }`,
      setUp: "useOther(job); job.setReducerClass(Outer.Nested);",
    }),
    "lib/other.ts": `import { Mapper } from "hadoop";
      class TheMapper extends Mapper { map(offset, line, context) { context.write("other", 1); } }
      export const useOther = (job) => job.setMapperClass(TheMapper);`,
  };
  const { hdfs } = await runProgram({ source, args: [NOT_UBER], files: { "input/a": "a" } });
  expect(await readText(hdfs, "output/part-r-00000")).toBe("other\t7\n");
});

test("-D and -files reach tasks from anywhere in the arguments, and main sees the rest", async () => {
  const { hdfs, stdout } = await runProgram({
    source: job({
      setUp: "console.log(args.join());",
      map: `context.write(context.getCacheFile("stop").readText() + new Configuration().get("a") + context.getConfiguration().get("b"), 1);`,
    }),
    args: ["x", "-Da=1=2", "y", "-files", "words.txt#stop", "-D", "b=3", "-skip"],
    files: { "input/a": "a" },
    localFiles: { "words.txt": "\ufeffthe " },
  });
  expect(stdout).toBe("x,y,-skip\n");
  expect(await readText(hdfs, "output/part-r-00000")).toBe("the 1=23\t1\n");
});

test("a driver from a book: a null Configuration, a printed Path and the older counter group", async () => {
  const { stdout } = await runProgram({
    source: job({
      top: `class Main extends Configured { run(args) { return this.getConf().get("a") + args; } }
        class Helped extends Mapper { map(offset, line, context) { this.run(context); } run(context) { context.write("a", 1); } }`,
      setUp: "job.setMapperClass(Helped);",
      after: `const group = "org.apache.hadoop.mapred.Task$Counter";
        console.log(ToolRunner.run(null, new Main(), ["-Da=x", "y"]), new Path("in", "a"));
        console.log(job.getCounters().findCounter(group, "MAP_INPUT_RECORDS").getValue(), job.getCounters().getGroup(group).length);`,
    }),
    files: { "input/a": "a\nb\n" },
  });
  expect(stdout).toBe("xy in/a\n2 9\n");
});

test("a status, a counter and a Configuration print what they hold", async () => {
  const { stdout } = await runProgram({
    source: job({
      after: `const conf = new Configuration();
        const counter = job.getCounters().findCounter(TaskCounter.MAP_INPUT_RECORDS);
        for (const each of [conf, counter, FileSystem.get(conf).getFileStatus("input/a")]) console.log(each, String(each));
        console.log(String(job.getCounters()).includes("TaskCounter." + counter));`,
    }),
    args: ["-Da=1", "-Db=2"],
    files: { "input/a": "x\n" },
  });
  const status = "FileStatus{path=/user/student/input/a; isDirectory=false; length=2; modification_time=0}";
  const lines = ["Configuration: a=1, b=2", "MAP_INPUT_RECORDS=1", status].map((text) => `${text} ${text}\n`);
  expect(stdout.replace(/time=\d+/g, "time=0")).toBe(`${lines.join("")}true\n`);
});

test("a counter is refused as a setting's value", async () => {
  const after = 'new Configuration().set("total", job.getCounters().findCounter("own", "words"));';
  const { problems } = await runProgram({ source: job({ after }), files: { "input/a": "x\n" } });
  expect(problems).toMatchObject([{ message: expect.stringContaining("Set its getValue()") }]);
});

test("a task prints its context, split and values without the engine's insides", async () => {
  const { eventsOf, hdfs } = await runProgram({
    source: job({
      map: "const split = context.getInputSplit(); console.log(context, split); context.write(String(split), 1);",
      reduce:
        "console.log(context, values, String(values) === JSON.parse(JSON.stringify(values))); context.write(key, values.next());",
    }),
    files: { "input/a": "a\n" },
  });
  const log = eventsOf("output").flatMap((event) => (event.attemptId ? event.text : []));
  expect(log.join("")).toBe(`[Context] /user/student/input/a:0+2
[Context] [Values: they stream past once. To use them as an array: const all = [...values]] true
`);
  expect(await readText(hdfs, "output/part-r-00000")).toBe("/user/student/input/a:0+2\t1\n");
});

test("a loop over the values' iterator goes on after the values that were taken", async () => {
  const reduce =
    "const rest = values[Symbol.iterator](); rest.next(); for (const value of rest) context.write(key, value);";
  const source = job({ map: "context.write('k', Number(line));", reduce });
  const { hdfs } = await runProgram({ source, files: { "input/a": "1\n2\n3\n" } });
  expect(await readText(hdfs, "output/part-r-00000")).toBe("k\t2\nk\t3\n");
});

test.each([
  "class Helped extends Mapper { map() { this.run({ nextKey() {} }); } run(cursor) { cursor.nextKey(); } }",
  `class Base extends Mapper { map() { this.run(); } run() {} }
   class Helped extends Base { run() { super.run(); } }`,
])("a method that the class itself calls may be named run: %s", async (top) => {
  const source = job({ top, setUp: "job.setMapperClass(Helped);" });
  const { problems, exitCode } = await runProgram({ source, files: { "input/a": "a" } });
  expect([problems, exitCode]).toEqual([[], 0]);
});

test("a job keeps reading the input that it started with", async () => {
  const map = `FileSystem.get(context.getConfiguration()).delete("input", true); context.write(line, 1);`;
  const { hdfs } = await runProgram({ source: job({ map }), files: { "input/a": "a", "input/b": "b" } });
  expect(await readFiles(hdfs, ".")).toEqual({
    "output/_SUCCESS": "",
    "output/part-r-00000": "a\t1\nb\t1\n",
  });
});

test("a folder that appears at the output path while the job runs is not overwritten", async () => {
  const map = `FileSystem.get(context.getConfiguration()).writeText("output/mine", "x");`;
  const { hdfs, problems } = await runProgram({ source: job({ map }), files: { "input/a": "a" } });
  expect(problems).toMatchObject([{ id: "output-exists" }]);
  expect(await readFiles(hdfs, "output")).toEqual({ mine: "x" });
});

test("a copy to local never replaces a file, and errors can be caught by class", async () => {
  const { stdout, localFiles } = await runProgram({
    source: driver(`
      hdfs.copyToLocalFile("a", "new");
      try { hdfs.copyToLocalFile("a", "old"); } catch (error) { console.log(error instanceof FileAlreadyExistsException); }
      try { hdfs.readLines("missing"); } catch (error) { console.log(error instanceof FileNotFoundException); }
      try { exit(3); } finally { console.log("never"); }`),
    files: { a: "remote" },
    localFiles: { old: "local" },
  });
  expect(stdout).toBe("true\ntrue\n");
  expect(await readFiles(localFiles, ".")).toEqual({ new: "remote", old: "local" });
});

test("a line of several megabytes is printed whole", async () => {
  const { stdout } = await runProgram({ source: driver('console.log("西".repeat(1e6));') });
  expect(stdout === `${"西".repeat(1e6)}\n`).toBe(true);
});

test("what is like a Map but is none can be printed", async () => {
  const { stdout } = await runProgram({
    source: driver("console.log(Object.assign(Object.create(new Map()), { a: 1 }));"),
  });
  expect(stdout).toMatch(/\{ a: 1 \}/);
});

test("a program's Map has all that the language gives it, and prints as usual", async () => {
  const { stdout } = await runProgram({
    source: driver(`
      const groups = Map.groupBy(["ant", "bee", "asp"], (word) => word[0]);
      groups.getOrInsert("c", []).push(groups.getOrInsertComputed("b", () => []).length);
      console.log(groups instanceof Map, groups, groups.keys());
      console.log(groups.values().map((words) => words.length).toArray(), new Set("ax").intersection(groups));
      console.log(Object.getOwnPropertyNames(Map.prototype).sort().join());`),
  });
  expect(stdout.replace(/\s+/g, " ")).toBe(
    "true Map(3) { 'a' => [ 'ant', 'asp' ], 'b' => [ 'bee' ], 'c' => [ 1 ] } [Map Iterator] { 'a', 'b', 'c' } " +
      "[ 2, 1, 1 ] Set(1) { 'a' } " +
      "clear,constructor,delete,entries,forEach,get,getOrInsert,getOrInsertComputed,has,keys,set,size,values ",
  );
});

test.each([
  ["[...values].sum()", "[...values].sum is not a function"],
  ['new Map()["size"] = 1', "Cannot set property size of #<Map> which has only a getter"],
  ["[key].filter(new Map().has)", "A method of a Map was called without its Map."],
  ["[key].forEach(new Map().set)", "A method of a Map was called without its Map."],
])("the error of %s names nothing that the student did not write", async (mistake, message) => {
  const { problems } = await runProgram({
    source: `
      export function map(offset, line, context) { context.write(line, 1); }
      export function reduce(key, values) { ${mistake}; }`,
    files: { "input/a": "a" },
  });
  expect(problems[0].message).toContain(message);
});

test("changing the current key does not change where its group ends", async () => {
  const { hdfs } = await runProgram({
    source: job({
      top: `const Pair = struct({ word: Text, place: IntWritable });
        class SameWord extends WritableComparator { compare(a, b) { return Text.compare(a.word, b.word); } }`,
      map: "tokenize(line).forEach((word, place) => context.write({ word, place: place >> 1 }, place));",
      reduce: `for (const value of values) {
          const own = context.getCurrentKey();
          own.word += own.place;
          context.write(key.word + " " + own.word, value);
        }
        context.write("end", 0);`,
      setUp: "job.setMapOutputKeyClass(Pair); job.setGroupingComparatorClass(SameWord);",
    }),
    files: { "input/a": "a a b a" },
  });
  expect(await readText(hdfs, "output/part-r-00000")).toBe(
    "a a0\t0\na a0\t1\na a1\t3\nend\t0\nb b1\t2\nend\t0\n",
  );
});
