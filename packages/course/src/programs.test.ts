import { readFiles, readText } from "@howdah/hdfs/testing/files";
import { runProgram } from "@howdah/jobs/testing/run-program";
import { expect, test } from "vitest";
import { loadCourse } from "./index.ts";

interface RunConfiguration {
  name: string;
  program: string;
  arguments: string;
  settings?: Record<string, string>;
}

const course = loadCourse();

const LINE_1 = "I like NCHC Cloud Course.";
const LINE_2 = "I like nchc Cloud Course, and we enjoy this crouse.";
const COUNTS =
  "Cloud\t2\nCourse,\t1\nCourse.\t1\nI\t2\nNCHC\t1\nand\t1\ncrouse.\t1\nenjoy\t1\nlike\t2\nnchc\t1\nthis\t1\nwe\t1\n";

function open(id: string) {
  const project = course.projects.find((candidate) => candidate.id === id)!;
  const source = Object.fromEntries(project.files.map(({ path, text }) => [path, text]));
  const files = Object.fromEntries(project.hdfsFiles.map(({ path, bytes }) => [path, bytes]));
  const configurations: RunConfiguration[] = JSON.parse(source["run.json"]!).configurations;
  return { source, files, configurations };
}

/** Runs a saved configuration as a new user would, or with other arguments. */
function run(id: string, name: string, otherArguments?: string, moreFiles = {}) {
  const { source, files, configurations } = open(id);
  const { program, settings = {}, ...saved } = configurations.find((candidate) => candidate.name === name)!;
  const args = Object.entries(settings).map(([setting, value]) => `-D${setting}=${value}`);
  for (const [word, quoted] of (otherArguments ?? saved.arguments).matchAll(/'([^']*)'|\S+/g))
    args.push(quoted ?? word);
  return runProgram({ source, entry: program, args, files: { ...files, ...moreFiles }, localFiles: source });
}

test.each([
  ["word-count", "WordCount", "output/part-r-00000", COUNTS],
  ["short-form", "WordCount", "output/part-r-00000", COUNTS],
  ["streaming", "WordCount", "output/part-00000", COUNTS],
  ["course-programs", "HelloHadoop", "output-hh1/part-r-00000", `0\t${LINE_2}\n`],
  ["course-programs", "HelloHadoopV2", "output-hh2/part-r-00000", `0\t${LINE_1} && &&${LINE_2} && &&\n`],
  ["course-programs", "PutToHdfs", "poems/hill.txt", "Tea grows on the hill\n"],
  ["course-programs", "WordCount", "output-wc/part-r-00000", COUNTS],
  ["course-programs", "WordCountV2", "output-wc2/part-00000", "and\t1\ncloud\t2\ncourse\t2\n"],
  [
    "course-programs",
    "WordIndex",
    "output-index/part-r-00000",
    `cloud\tinput1:${LINE_1} | input2:${LINE_2}\n`,
  ],
  ["course-programs", "TsmMenu", "output-menu/part-r-00000", COUNTS],
])("%s: %s writes %s", async (id, name, path, text) => {
  const { hdfs, exitCode, problems, eventsOf } = await run(id, name);
  expect({ exitCode, problems, advice: eventsOf("advice") }).toEqual({
    exitCode: 0,
    problems: [],
    advice: [],
  });
  expect(await readText(hdfs, path)).toContain(text);
});

test("the empty project says hello", async () => {
  expect(await run("empty", "Main")).toMatchObject({ exitCode: 0, stdout: "Hello, Hadoop\n" });
});

test("GetFromHdfs copies a folder into the project", async () => {
  const { localFiles } = await run("course-programs", "GetFromHdfs");
  expect(await readFiles(localFiles, "downloaded")).toEqual({ input1: `${LINE_1}\n`, input2: `${LINE_2}\n` });
});

test("CheckAndDelete deletes a folder, and does not mind if there is none", async () => {
  const { hdfs } = await run("course-programs", "CheckAndDelete", undefined, { "output-hh1/old": "" });
  expect(await hdfs.stat("/user/student/output-hh1")).toBeUndefined();
  expect((await run("course-programs", "CheckAndDelete")).exitCode).toBe(0);
});

test("HelloHadoopV3 goes from the project's folder to the project's folder", async () => {
  const { localFiles, stdout } = await run("course-programs", "HelloHadoopV3");
  expect(await readText(localFiles, "result-hh3/part-r-00000")).toContain(
    "26\tthe gulls go with it. && &&\n",
  );
  expect(stdout).toMatch(/^Finished in [\d.]+ seconds/);
});

test.each([
  ["HelloHadoopV3", "poems", 2],
  ["HelloHadoopV3", "nowhere result", 1],
  ["GetFromHdfs", "nowhere here", 1],
  ["WordCountV2", "input output -skip", 2],
])("%s %s ends with code %i", async (name, args, exitCode) => {
  expect(await run("course-programs", name, args)).toMatchObject({ exitCode, problems: [] });
});

test("TsmMenu, called bare, lists its programs", async () => {
  expect((await run("course-programs", "TsmMenu", "")).stdout).toContain("  wordindex: Lists the lines");
});

test("WordCountV2 reports its file every 100 records", async () => {
  const { eventsOf } = await run("course-programs", "WordCountV2", "long output", {
    long: "a\n".repeat(250),
  });
  expect(eventsOf("attempt-ended")[0]?.status).toMatch(/^Read 200 records of .*\/long$/);
});

test("the New Driver runs as it is, and with the New Mapper and Reducer", async () => {
  const source = Object.fromEntries(
    course.fileTemplates.map(({ placeholder, text }) => [`${placeholder}.ts`, text]),
  );
  const outputOf = async (driver: string) => {
    const setup = { entry: "MyDriver.ts", args: ["in", "out"], files: { in: "b\na\nb\n" } };
    const { hdfs } = await runProgram({ ...setup, source: { ...source, "MyDriver.ts": driver } });
    return readText(hdfs, "out/part-r-00000");
  };
  expect(await outputOf(source["MyDriver.ts"]!)).toBe("0\tb\n2\ta\n4\tb\n");
  const wired = source["MyDriver.ts"]!.replace(/\/\/ job\.set(\w+)Class\(…\)/g, "job.set$1Class(My$1)")
    .replace("ValueClass(Text)", "ValueClass(IntWritable)")
    .replace("KeyClass(LongWritable)", "KeyClass(Text)");
  const imports =
    'import { IntWritable } from "hadoop"; import { MyMapper } from "./MyMapper"; import { MyReducer } from "./MyReducer";';
  expect(await outputOf(imports + wired)).toBe("a\t1\nb\t2\n");
});
