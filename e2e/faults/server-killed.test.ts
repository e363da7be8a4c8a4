import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setImmediate, setTimeout } from "node:timers/promises";
import { builtInFileSystem } from "@howdah/hdfs";
import { putFile, readFiles } from "@howdah/hdfs/testing/files";
import { getRun, listJobs } from "@howdah/protocol/runs";
import { livingProcesses } from "@howdah/sandbox/testing/living-processes";
import { addProgram, eventsOf, wordCountWith } from "@howdah/server/runs/testing/test-runs";
import { temporaryDataFolder } from "@howdah/storage/testing/temporary-data-folder";
import { expect, onTestFinished, test } from "vitest";
import { HowdahProcess } from "../browser/support/howdah-process.ts";

const WORDS = 100_000;
const REDUCERS = 3;
const soon = { timeout: 60_000 };

/** A task's own writes show at once, so this tells the test how far the job has come. */
const MARK_FROM_TASK = 'FileSystem.get(context.getConfiguration()).writeText("mark", "");';
const IN_LAST_REDUCER = `if (context.getConfiguration().getInt("mapreduce.task.partition", 0) === ${REDUCERS - 1})`;
const FOREVER = "for (;;) {}";

const testOnLinux = test.runIf(process.platform === "linux");

/** Kills the server `delayMs` after the program has written its mark, and starts it again. */
async function killAtMark(source: string, delayMs: number) {
  const folder = temporaryDataFolder();
  const hdfs = builtInFileSystem(folder, "owner");
  const filesIn = (name: string) => readdirSync(join(folder.path, name));
  const howdah = new HowdahProcess(folder.path);
  onTestFinished(async () => void (await howdah.stop("SIGKILL")));
  await howdah.start();
  // Large enough that the job runs on workers, and that each part file is a file on the disk.
  await putFile(
    hdfs,
    "words",
    Array.from({ length: WORDS }, (_, index) => `word-number-${index}\n`).join(""),
  );
  const blobsBefore = filesIn("blobs").length;

  const { start } = await addProgram(howdah.api, source);
  const runId = await start(`-Dmapreduce.job.reduces=${REDUCERS}`, "words", "output");
  const storedJobs = async () => (await howdah.api.call(listJobs, { query: {} })).jobs;
  // A subscriber may hear of the job before its batch of events is stored.
  await expect.poll(storedJobs, { ...soon, interval: 1 }).toHaveLength(1);
  const children = [...livingProcesses()].filter(([, parent]) => parent === howdah.pid);
  expect(children.length).toBeGreaterThan(0);
  while (!(await hdfs.stat("/user/owner/mark"))) await setImmediate();
  if (delayMs > 0) await setTimeout(delayMs);
  await howdah.stop("SIGKILL");

  const survivors = () => children.filter(([processId]) => livingProcesses().has(processId));
  await expect.poll(survivors, soon).toEqual([]);
  await howdah.start();
  const output = (await hdfs.stat("/user/owner/output")) && (await readFiles(hdfs, "output"));
  await expect.poll(() => filesIn("temporary"), soon).toEqual([]);
  await expect.poll(() => filesIn("blobs").length, soon).toBe(blobsBefore + (output ? REDUCERS : 0));
  expect(await howdah.api.call(getRun, { params: { runId } })).toMatchObject({ state: "failed" });
  expect((await eventsOf(howdah.api, runId)).problemIds).toEqual(["server-stopped"]);
  expect(howdah.log).toBe("");
  return { output, jobs: await storedJobs() };
}

function expectWhole(output: Record<string, string> | undefined): void {
  expect(Object.keys(output ?? {})).toEqual(["_SUCCESS", "part-r-00000", "part-r-00001", "part-r-00002"]);
  expect(
    Object.values(output ?? {})
      .join("")
      .match(/\t1\n/g),
  ).toHaveLength(WORDS);
}

testOnLinux.each([
  ["a mapper", { map: `${MARK_FROM_TASK} ${FOREVER}` }],
  ["the last reducer", { afterReduce: `${IN_LAST_REDUCER} { ${MARK_FROM_TASK} ${FOREVER} }` }],
])("killed in %s, the server leaves nothing of the job", async (_, parts) => {
  const { output, jobs } = await killAtMark(wordCountWith(parts), 0);
  expect(output).toBeUndefined();
  expect(jobs).toMatchObject([{ state: "failed" }]);
});

testOnLinux.each([0, 2, 5, 10, 20])(
  "killed %i ms into a commit, it leaves all the output or none",
  async (delayMs) => {
    const source = wordCountWith({ afterReduce: `${IN_LAST_REDUCER} ${MARK_FROM_TASK}`, afterJob: FOREVER });
    const { output, jobs } = await killAtMark(source, delayMs);
    if (output) expectWhole(output);
    else expect(jobs).toMatchObject([{ state: "failed" }]);
  },
);

testOnLinux("killed after a commit that the driver was told of, it keeps the output", async () => {
  const source = wordCountWith({ afterJob: `FileSystem.get(conf).writeText("mark", ""); ${FOREVER}` });
  expectWhole((await killAtMark(source, 0)).output);
});
