import { putFile } from "@howdah/hdfs/testing/files";
import { projectLimits } from "@howdah/protocol/projects";
import { terminalLimits } from "@howdah/protocol/terminal";
import { expect, test } from "vitest";
import { findOwner } from "../accounts/users.ts";
import { applyToJobs, JOBS_PER_PAGE } from "../runs/job-store.ts";
import { insertRun } from "../runs/run-store.ts";
import { wordCountWith } from "../runs/testing/test-runs.ts";
import { startTerminal } from "./testing/test-terminal.ts";

test("the course's exercise works as typed", async () => {
  const { run } = await startTerminal({ "src/WordCount.ts": wordCountWith() });
  const outputs = [];
  for (const line of [
    "mkdir inputwc",
    'echo "I like NCHC Cloud Course." > inputwc/input1',
    'echo "I like Hadoop." > inputwc/input2',
    "hadoop dfs -mkdir input",
    "hadoop dfs -put inputwc inputwc",
    "hadoop dfs -put inputwc/* input",
    "hadoop dfs -ls input",
    "javac -classpath $(hadoop classpath) -d MyJava WordCount.java",
    "jar -cvf wordcount.jar -C MyJava .",
    "hadoop jar wordcount.jar WordCount input/ output/",
    "hadoop dfs -cat output/part-*",
    "mapred job -list all",
  ]) {
    const { output, exitCode } = await run(line);
    expect(exitCode, `${line}\n${output}`).toBe(0);
    outputs.push(output);
  }
  expect(outputs.slice(6)).toEqual([
    expect.stringMatching(/^Found 2 items\n/),
    expect.stringContaining("javac: this step is not needed"),
    expect.stringContaining("jar: this step is not needed"),
    expect.stringContaining("Map input records=2"),
    "Cloud\t1\nCourse.\t1\nHadoop.\t1\nI\t2\nNCHC\t1\nlike\t2\n",
    expect.stringMatching(/^Total jobs:1\n.*JobId.*\n +job_1_0001\t.*SUCCEEDED/),
  ]);
  expect(await run("hadoop jar wordcount.jar org.example.wordcount input output")).toEqual({
    output: expect.stringContaining("FileAlreadyExistsException"),
    exitCode: 1,
  });
});

test("mapred job -list all lists more jobs than a page of the history holds", async () => {
  const { run, server } = await startTerminal();
  const { folder } = server;
  const given = { origin: "ide", projectId: null, entry: "Main.ts", args: [] };
  const { id } = insertRun(folder, findOwner(folder), given, "built-in");
  const ids = Array.from({ length: 2 * JOBS_PER_PAGE + 1 }, (_, index) => `job_${id}_${index}`);
  const job = { type: "job-started", name: "n", location: "built-in", outputPath: "/o", reduces: 1, atMs: 0 };
  for (const jobId of ids) applyToJobs(folder, id, { ...job, jobId });
  const { output } = await run("mapred job -list all");
  expect(output).toMatch(/^Total jobs:201\n/);
  expect(output.match(/job_\w+/g)).toEqual(ids.toReversed());
});

test.each(["Ctrl-C", "mapred job -kill"])("%s ends a running job", async (way) => {
  const { run, start, finish } = await startTerminal({ "WordCount.ts": wordCountWith({ map: "for (;;);" }) });
  await run("echo a | hadoop fs -put - in");
  const job = await start("hadoop jar a.jar WordCount in out");
  const jobs = async (which: string) => (await run(`mapred job -list ${which}`)).output;
  await expect.poll(() => jobs(""), { timeout: 30_000 }).toMatch(/job_1_0001.*RUNNING/);
  if (way === "Ctrl-C") job.send({ type: "interrupt" });
  else
    expect(await run("mapred job -kill job_1_0001")).toEqual({
      output: "Killed job job_1_0001\n",
      exitCode: 0,
    });
  expect((await finish(job)).exitCode).not.toBe(0);
  await expect.poll(() => jobs("all"), { timeout: 30_000 }).toMatch(/job_1_0001.*KILLED/);
  expect((await run("hadoop fs -test -e out")).exitCode).toBe(1);
});

test("Ctrl-C ends a filter that would never finish, and the rest of its line", async () => {
  const { start, finish, tree } = await startTerminal();
  const line = await start("grep -E '(a*)*b' > out; mkdir after");
  expect(await line.next()).toEqual({ type: "reading" });
  line.send({ type: "typed", text: `${"a".repeat(100)}\n` });
  line.send({ type: "interrupt" });
  expect(await finish(line)).toEqual({ output: "", exitCode: 130 });
  expect(await tree()).toEqual({});
});

test("output waits for the browser, and ends when its reader has had enough", async () => {
  const { server, owner, run, start } = await startTerminal();
  await putFile(server.fileSystemOf(owner.user), "large", "0123456\n".repeat(1_000_000));
  expect(await run("hadoop fs -cat large | head -1")).toEqual({ output: "0123456\n", exitCode: 0 });

  const line = await start("hadoop fs -cat large");
  let characters = 0;
  for await (const event of line) {
    if (event.type === "output") characters += event.text.length;
    if (characters >= terminalLimits.unshownCharacters) line.send({ type: "interrupt" });
  }
  expect(characters).toBe(terminalLimits.unshownCharacters);
});

test("a file that would outgrow the project stays as it was", async () => {
  const { server, owner, run, tree } = await startTerminal({ kept: "old" });
  await putFile(server.fileSystemOf(owner.user), "large", Buffer.alloc(projectLimits.projectBytes + 1));
  expect(await run("hadoop fs -cat large > kept")).toMatchObject({
    output: expect.stringMatching(/^cat: /),
    exitCode: 1,
  });
  expect(await tree()).toEqual({ kept: "old" });
});

test.each([
  ["was there", { log: "old\n" }, "old\n"],
  ["was not there", {}, ""],
])(">> keeps what was written meanwhile to a file that %s", async (_, files, old) => {
  const { run, start, finish, tree } = await startTerminal(files);
  const slow = await start("cat >> log");
  expect(await slow.next()).toEqual({ type: "reading" });
  await run("echo same >> log | echo same >> log");
  slow.send({ type: "typed", text: "slow\n" });
  expect(await slow.next()).toEqual({ type: "reading" });
  slow.send({ type: "typed", text: "" });
  expect(await finish(slow)).toEqual({ output: "", exitCode: 0 });
  expect(await tree()).toEqual({ log: `${old}same\nsame\nslow\n` });
});

test(">> adds bytes that are not text, few or many", async () => {
  const { server, owner, run } = await startTerminal({ all: "a" });
  await putFile(server.fileSystemOf(owner.user), "zeros", Buffer.alloc(100_000));
  const line = "echo -ne '\\xff' >> all; hadoop fs -cat zeros >> all; wc -c all";
  expect(await run(line)).toEqual({ output: "100002 all\n", exitCode: 0 });
});

test("a user runs only so many lines at once", async () => {
  const { run, start } = await startTerminal();
  for (let count = 0; count < terminalLimits.linesAtOnce; count++) await (await start("cat")).next();
  await expect(run("pwd")).rejects.toMatchObject({ code: "terminal-busy" });
});

test("another user's project is closed", async () => {
  const { server, start, complete } = await startTerminal({ secret: "x" });
  const other = await server.addUser("other");
  await expect((await start("cat secret", other)).next()).rejects.toMatchObject({
    code: "project-not-found",
  });
  await expect(complete("cat s", other)).rejects.toMatchObject({ code: "project-not-found" });
});
