import { driver, job, NOT_UBER } from "@howdah/jobs/testing/programs";
import { diagnosesOf } from "@howdah/protocol/marking";
import { expect, test } from "vitest";
import { parseLab } from "../format/lab.ts";
import { fileSet, SECRETS, type Texts, wordCountLab } from "../testing/lab-files.ts";
import { markerFor, testHost } from "../testing/test-lab.ts";
import { verifyLab } from "./mark-project.ts";

async function open(manifest: object = {}, more: Texts = {}, { hidden = false } = {}) {
  const files = fileSet(wordCountLab(manifest, more));
  if (!hidden) files.delete("hidden/quokka.txt");
  const markFiles = await markerFor(parseLab(files));
  const mark = (source: string) => markFiles(fileSet({ "Main.ts": source }));
  const faults = async (source: string) => (await mark(source)).marking.visible[0]!.faults;
  const faultIds = async (source: string) => (await faults(source)).map(({ id }) => id);
  return { mark, markFiles, faults, faultIds };
}

const SUM = "let sum = 0; for (const value of values) sum += value;";
const writing = (text: string, path = "output/part-r-00000") =>
  driver(`hdfs.writeText(${JSON.stringify(path)}, ${JSON.stringify(text)});`);

test("each input earns its points, and part files make no difference", async () => {
  const { mark } = await open({ inputs: { "hidden/quokka.txt": { points: 2.5 } } }, {}, { hidden: true });
  expect((await mark(job({ setUp: "job.setNumReduceTasks(3);" }))).marking).toMatchObject({
    points: 3.5,
    maxPoints: 3.5,
    passed: true,
  });
  const fitted = await mark(writing("c\t1\nb\t2\na\t3\n"));
  expect(fitted.marking).toMatchObject({
    points: 1,
    passed: false,
    hidden: [{ passed: false, points: 2.5 }],
  });
  expect(fitted.hidden[0]!.faults.map(({ id }) => id)).toEqual(["wrong-rows", "missing-rows", "extra-rows"]);
});

test("a difference gives the first rows of each kind, with their whitespace", async () => {
  const { faults } = await open();
  const extra = Array.from({ length: 5000 }, (_, index) => `${index}\t1\n`).join("");
  for (const [more, count] of [
    ["", 1],
    [extra, 5001],
  ] as const) {
    const [wrong, missing, extras] = await faults(writing(`${more}a\t3 \nb\t2\nc \t1\n`));
    expect(wrong).toMatchObject({ id: "wrong-rows", rows: [{ key: "a", left: ["a\t3"], right: ["a\t3 "] }] });
    expect(missing).toMatchObject({ id: "missing-rows", rows: [{ left: ["c\t1"], right: [] }] });
    expect(extras).toMatchObject({ id: "extra-rows", details: { count } });
    expect(extras!.rows).toHaveLength(Math.min(3, count));
  }
});

test("a missing, damaged or failed answer says which it is", async () => {
  const { faults, faultIds, mark } = await open({ cpuSeconds: 1 });
  expect(await faults(writing("a\t3\n", "result/part"))).toEqual([
    { id: "no-output", details: { path: "output" } },
  ]);
  expect(await faultIds(writing("not gzip", "output/part-r-00000.gz"))).toEqual(["output-unreadable"]);
  const ids = async (source: string) => diagnosesOf((await mark(source)).marking).map(({ id }) => id);
  expect(await ids("export function main( {")).toEqual(["compile-error"]);
  expect(await ids(driver("for (;;);"))).toEqual(["time-limit"]);
  expect(await ids(job({ map: "console.log(line);" }))).toEqual(["print-not-write"]);
});

test("numbers may be off by the tolerance, and the items of a row keep their order", async () => {
  const solution = { "solution/Main.ts": writing("a\t0.3333333333\nb\t1,2\n") };
  const strict = await open({}, solution);
  expect(await strict.faultIds(writing("a\t0.33333334\nb\t1,2\n"))).toEqual([]);
  expect(await strict.faults(writing("a\t0.33\nb\t2,1\n"))).toMatchObject([{ details: { count: 2 } }]);
  const lenient = await open({ compare: { tolerance: 0.01, listOrder: false } }, solution);
  expect(await lenient.faultIds(writing("a\t0.33\nb\t2,1\n"))).toEqual([]);
  expect(await lenient.faultIds(writing("a\t0.35\nb\t2,1\n"))).toEqual(["wrong-rows"]);
});

test.each([
  [{ compare: { order: true, listOrder: false } }, "a\tx,y\n", "a\ty,x\n", true],
  [{ compare: { order: true, listOrder: false, separator: ":" } }, "a:x,y\n", "a:y,x\n", true],
  [{ compare: { order: true, listOrder: false } }, "a\tx,y\nb\tx,y\n", "b\tx,y\na\tx,y\n", false],
  [{ compare: { listOrder: false, separator: ":" } }, "a:x,y\n", "a:y,x\n", true],
  [{ answer: "files", compare: { listOrder: false } }, "a\tx,y\n", "a\ty,x\n", true],
  [{ compare: { tolerance: 0.01 } }, "a 0.3333\n", "a 0.33\n", true],
  [{ compare: { tolerance: 0.01 } }, "0.3333\ta\n", "0.33\ta\n", true],
  [{ compare: { tolerance: 0.01 } }, "a 0.3333\n", "a 0.35\n", false],
  [{ compare: { listOrder: false } }, "a\t2.5,9.9999999,x\n", "a\tx,10.0,2.5\n", true],
  [{ compare: { listOrder: false } }, "a\tx:0.1,y:0.3\n", "a\ty:0.30000000000000004,x:0.1\n", true],
  [{ compare: { listOrder: false } }, "a\tx:0.1,y:0.3\n", "a\ty:0.1,x:0.3\n", false],
  [{ compare: { listOrder: false } }, "a\t0.1,0.3\n", "a\t0.31,0.1\n", false],
  [{ compare: { listOrder: false } }, "a\tf1:2\n", "a\t2:f1\n", false],
  [{ compare: { listOrder: false } }, "a\t2027-01-02\n", "a\t2027-02-01\n", false],
  [{ compare: { listOrder: false } }, "a\tf1:2 f2:3\n", "a\tf2:3 f1:2\n", true],
  [{ compare: { listOrder: false } }, "a\tf1: 2, f2: 3\n", "a\tf1: 3, f2: 2\n", false],
  [{ compare: { listOrder: false } }, "a\t(f1,2),(f2,3)\n", "a\t(f1,3),(f2,2)\n", false],
  [{ compare: { listOrder: false } }, "a\t(f1,2),(f2,3)\n", "a\t(f2,3),(f1,2)\n", true],
  [{ compare: { listOrder: false, listSeparator: " | " } }, "a\tx y\n", "a\ty x\n", false],
  [{ compare: { listOrder: false, listSeparator: "/" } }, "a\tx y/z\n", "a\tz/x y\n", true],
  [{}, "007\t0.5\n", "7\t0.5\n", false],
])("with %j, %j against %j passes: %s", async (manifest, expected, answer, passed) => {
  const { mark } = await open(manifest, { "solution/Main.ts": writing(expected) });
  expect((await mark(writing(answer))).marking.passed).toBe(passed);
});

test("a lab can ask for the order, or for the part files", async () => {
  const ordered = await open({ compare: { order: true } });
  expect(await ordered.faultIds(writing("a\t3\nb\t2\nc\t1\n", "output/part-00000"))).toEqual([]);
  expect(await ordered.faults(writing("a\t3\nc\t1\nb\t2\n"))).toMatchObject([
    { id: "wrong-order", rows: [{ key: "#2", left: ["b\t2"], right: ["c\t1"] }, { key: "#3" }] },
  ]);
  const parted = await open({ compare: { partFiles: true } });
  expect(await parted.faultIds(writing("c\t1\nb\t2\na\t3\n", "output/part-00000"))).toEqual([]);
  expect(await parted.faultIds(job({ setUp: "job.setNumReduceTasks(2);" }))).toEqual([
    "missing-rows",
    "extra-rows",
  ]);
});

test("what main prints can be the answer, with arguments for inputs", async () => {
  const double = (expression: string) => driver(`console.error("noise"); console.log(${expression});`);
  const files = wordCountLab(
    { answer: "printed", inputs: { "visible/two": { arguments: "2" }, "hidden/five": { arguments: "'5'" } } },
    { "solution/Main.ts": double("2 * args[0]") },
  );
  const { "visible/small.txt": _, "hidden/quokka.txt": __, ...withoutFiles } = files;
  const mark = await markerFor(parseLab(fileSet(withoutFiles)));
  expect((await mark(fileSet({ "Main.ts": double("args[0] ** 2") }))).marking).toMatchObject({
    points: 1,
    maxPoints: 2,
  });
  expect((await mark(fileSet({ "Main.ts": double("5") }))).marking.visible[0]!.faults).toMatchObject([
    { id: "wrong-rows", rows: [{ key: "#1", left: ["4"], right: ["5"] }] },
  ]);
});

test("files are compared by name, whether a program or a student's own hands put them there", async () => {
  const byProgram = await open({ answer: "files" }, { "solution/Main.ts": writing("", "output/empty.txt") });
  expect(await byProgram.faultIds(writing("", "output/empty.txt"))).toEqual([]);
  expect(await byProgram.faultIds(writing("", "output/other.txt"))).toEqual(["missing-files", "extra-files"]);
  const { markFiles } = await open({ answer: "hdfs" }, { "solution/Main.ts": "\ufeffone\r\ntwo\r\n" });
  const passes = async (texts: Texts) => (await markFiles(fileSet(texts))).marking.passed;
  expect(await passes({ "Main.ts": "one\ntwo" })).toBe(true);
  expect(await passes({ "Main.ts": "two\none\n" })).toBe(false);
  expect(await passes({})).toBe(false);
});

test("where a job is required, main can neither read the input nor make or touch the answer", async () => {
  const { faultIds } = await open({ require: { job: true } });
  const hdfs = "FileSystem.get(new Configuration())";
  for (const attempt of [
    'readText("input/small.txt")',
    'readText("hdfs://localhost:9000/user/student/output/../input/small.txt")',
    'rename("input", "moved")',
    'rename("/user", "/moved")',
    'copyToLocalFile("input", "copy")',
  ])
    expect(await faultIds(job({ setUp: `try { ${hdfs}.${attempt}; } catch {}` })), attempt).toEqual([
      "main-read-input",
    ]);
  const right = "a\t3\nb\t2\nc\t1\n";
  expect(await faultIds(writing(right))).toEqual(["not-a-job"]);
  const overwrite = `${hdfs}.writeText("output/part-r-00000", ${JSON.stringify(right)});`;
  expect(await faultIds(job({ map: "", after: overwrite }))).toEqual(["not-a-job"]);
  const honest = job({
    map: `${hdfs}.readText("input/small.txt"); for (const word of tokenize(line)) context.write(word, 1);`,
    setUp: `${hdfs}.listStatus("input"); FileOutputFormat.setOutputPath(job, "round-1");`,
    after: `${hdfs}.rename("round-1", "output"); console.log(${hdfs}.readText("output/part-r-00000"));`,
  });
  expect(await faultIds(honest)).toEqual([]);
});

test.each(["", NOT_UBER])(
  "the shuffle is measured by the host, whatever the counters say %s",
  async (setting) => {
    const combining = job({ setUp: "job.setCombinerClass(TheReducer);" });
    const { faults } = await open(
      { arguments: setting, require: { shuffleTimesSolution: 2 } },
      { "solution/Main.ts": combining, "visible/small.txt": "a b\n".repeat(1000) },
    );
    expect(await faults(combining)).toEqual([]);
    const forging = job({
      reduce: `for (const name of ["Reduce shuffle bytes", "Map output bytes", "Map output materialized bytes"])
      try { context.getCounter("Map-Reduce Framework", name).increment(-1e6); } catch {}
      ${SUM} context.write(key, sum);`,
    });
    const [fault] = await faults(forging);
    expect(fault).toMatchObject({ id: "shuffle-too-large" });
    expect(fault!.details.bytes).toBeGreaterThan(2000);
  },
);

test("an answer that is right by luck fails Shake, with its diagnosis", async () => {
  const { mark } = await open({ require: { shake: true } });
  const counting = job({
    map: "if (!offset) for (const word of tokenize('a a a b b c')) context.write(word, 1);",
    reduce: "context.write(key, this.seen ? [...values].length : (this.seen = [...values].length));",
  });
  expect((await mark(counting)).marking.passed).toBe(true);
  const remembering = job({
    map: "this.lines = (this.lines ?? 0) + 1; if (this.lines === 1) for (const word of tokenize('a a a b b c')) context.write(word, 1);",
  });
  const { marking } = await mark(remembering);
  expect(marking.visible[0]!.faults).toMatchObject([{ id: "shake-changes" }]);
  expect(diagnosesOf(marking).map(({ id }) => id)).toContain("depends-on-splits");
});

test("nothing of a hidden input or of the solution reaches the student's result", async () => {
  const { mark } = await open({}, {}, { hidden: true });
  const walk = `const seen = []; const todo = ["/"];
    for (const path of todo) for (const status of hdfs.listStatus(path)) {
      const child = String(status.getPath());
      if (status.isDirectory()) todo.push(child); else seen.push(child, hdfs.readText(child));
    }`;
  const leaks = [
    job({ map: "throw new Error(line);" }),
    job({
      map: "console.log(line); context.setStatus(line); context.getCounter(line, line).increment(1); context.write(line, 1);",
    }),
    driver(`${walk} console.log(seen.join()); return seen.join().length;`),
    driver(
      `hdfs.copyToLocalFile("input", "loot"); hdfs.copyFromLocalFile("/", "all"); ${walk} throw new Error(seen.join());`,
    ),
  ];
  for (const source of leaks) {
    const { marking, hidden } = await mark(source);
    expect(JSON.stringify(hidden)).toMatch(/zebra/);
    expect(JSON.stringify(marking)).not.toMatch(SECRETS);
    expect(marking.hidden).toEqual([{ passed: false, points: 1 }]);
  }
  const { marking } = await mark(leaks[2]!);
  expect(marking.visible[0]!.printed).toMatch(/^[^,]*\/user\/student\/input\/small.txt,a b a\nc a b\n+$/);
});

test("a lab is refused if its solution fails, breaks its own rules or gives another answer each time", async () => {
  const host = await testHost();
  const verify = (manifest: object, solution: string) =>
    verifyLab(parseLab(fileSet(wordCountLab(manifest, { "solution/Main.ts": solution }))), host);
  await expect(
    verify({}, job({ map: 'if (line.includes("zebra")) throw new Error("stripes");' })),
  ).rejects.toThrow(/fails on hidden\/quokka.txt.*Error: stripes.*Main.ts:2/s);
  await expect(verify({ require: { shuffleBytes: 1 } }, job())).rejects.toThrow(/this lab allows 1\./);
  await expect(verify({}, job({ map: "context.write(String(Math.random()), 1);" }))).rejects.toThrow(
    /Missing rows/,
  );
  await expect(verify({ program: "Other.ts" }, job())).rejects.toThrow(/Other.ts.*no such file/);
});
