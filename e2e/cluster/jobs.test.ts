import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { putFile, readFiles, readText } from "@howdah/hdfs/testing/files";
import { Faults } from "@howdah/jobs/run/faults";
import { job, NOT_UBER } from "@howdah/jobs/testing/programs";
import { runProgram } from "@howdah/jobs/testing/run-program";
import type { RunEvent, RunEventOf } from "@howdah/protocol/run-event";
import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { expect, test } from "vitest";
import { clusterAddresses } from "../real-hadoop/cluster/cluster-folder.ts";
import { askYarn, finalStatusOf } from "./testing/ask-yarn.ts";
import { PATIENTLY, WAIT_AT_GATE } from "./testing/gate.ts";
import { relayTo } from "./testing/relay.ts";
import { emptyLocation } from "./testing/yarn-location.ts";

const USER = "howdah-student-a";
const STAGING = `/user/${USER}/.staging`;
const WORDS = { "input/a": "one two\ntwo\n" };

/** Follows a run's events while it goes on. */
function watcher() {
  const events: RunEvent[] = [];
  const last = <Type extends RunEvent["type"]>(type: Type) =>
    events.findLast((event): event is RunEventOf<Type> => event.type === type);
  return {
    onEvent: (event: RunEvent) => void events.push(event),
    applicationId: () => last("job-started")!.applicationId!,
    stderr: () => events.map((event) => (event.type === "output" ? event.text : "")).join(""),
    atGate: (attemptId: string) =>
      expect
        .poll(() => last("job-progress")?.running, PATIENTLY)
        .toContainEqual(expect.objectContaining({ attemptId, status: "at the gate" })),
  };
}

test("a job outlives a killed container, a killed attempt and a break in the network, in a sandbox that its settings do not reach", async () => {
  const relay = await relayTo(clusterAddresses().resourceManagerUrl);
  const { cluster, location } = await emptyLocation(USER, { hostMap: relay.hostMap });
  const trusted = cluster.trustedFileSystemOf(USER);
  const { onEvent, applicationId, stderr, atGate } = watcher();
  const faults = new Faults();
  const running = runProgram({
    source: job({
      map: `${WAIT_AT_GATE} for (const word of tokenize(line)) context.write(word, 1); context.getCounter("Own", "lines").increment(1);`,
      top: `function tryTo(work) { try { work(); return "done"; } catch (error) { return error.name; } } const download = (hdfs) => hdfs.copyToLocalFile("gate", "gate");`,
      reduce: `const conf = context.getConfiguration(); const hdfs = FileSystem.get(conf);
        console.log(key, conf.get("mapreduce.reduce.java.opts"), tryTo(() => hdfs.listStatus(".staging")), tryTo(() => download(hdfs)));
        context.write(key, [...values].length);`,
      setUp: `job.setJobName("</value>\${env.PATH}");`,
    }),
    args: [
      NOT_UBER,
      "-Dmapreduce.map.speculative=false",
      "-Dmapreduce.reduce.java.opts=-Dchosen.by=program",
      "-Dyarn.app.mapreduce.am.env=CHOSEN_BY=program",
    ],
    files: WORDS,
    ...{ location, faults, onEvent },
  });

  await atGate("attempt_1_0001_m_000000_0");
  const stamp = applicationId().replace("application_", "");
  const xml = await readText(trusted, `${STAGING}/job_${stamp}/job.xml`);
  expect(xml).toContain("<value>__value___env.PATH_ (Howdah job_1_0001)</value>");
  expect(xml).not.toMatch(/chosen.by/i);
  const commands = execFileSync("ps", ["-ww", "-eo", "args="], { encoding: "utf8" }).split("\n");
  const sandbox = commands.find((command) => command.includes(stamp) && command.endsWith("/worker.js"));
  expect(sandbox).toMatch(/--deny-read --deny-write --deny-net --deny-env --deny-sys --deny-run --deny-ffi/);
  expect(sandbox).not.toMatch(/--allow| -A /);

  const attempt = `tasks/task_${stamp}_m_000000/attempts/attempt_${stamp}_m_000000_0`;
  const { taskAttempt } = await askYarn(
    `/proxy/application_${stamp}/ws/v1/mapreduce/jobs/job_${stamp}/${attempt}`,
  );
  await askYarn(
    `/ws/v1/cluster/containers/${taskAttempt.assignedContainerId}/signal/FORCEFUL_SHUTDOWN`,
    "POST",
  );
  await atGate("attempt_1_0001_m_000000_1");
  expect(faults.cause("slow", "attempt_1_0001_m_000000_1")).toBe("cluster-job");
  expect(faults.cause("kill", "attempt_1_0001_m_000000_1")).toBeUndefined();
  await atGate("attempt_1_0001_m_000000_2");

  relay.cut();
  await expect.poll(stderr, PATIENTLY).toMatch(/The ResourceManager of lab .* Howdah keeps trying/);
  await putFile(location.fileSystem, "gate", "");
  relay.mend();
  const { exitCode, eventsOf, hdfs } = await running;

  expect(exitCode).toBe(0);
  expect(await readFiles(hdfs, "output")).toEqual({ _SUCCESS: "", "part-r-00000": "one\t1\ntwo\t2\n" });
  expect(stderr()).toContain("The cluster answers again.");
  const ends = eventsOf("attempt-ended");
  expect(ends.map(({ attemptId, state }) => `${attemptId.slice(15)} ${state}`)).toEqual([
    "m_000000_0 failed",
    "m_000000_1 killed",
    "m_000000_2 succeeded",
    "r_000000_0 succeeded",
  ]);
  expect(ends[0].status).toContain("137");
  expect(eventsOf("output").find((event) => event.attemptId)).toMatchObject({
    attemptId: "attempt_1_0001_r_000000_0",
    text: expect.stringContaining("one -Dchosen.by=program AccessControlException IOException\n"),
  });
  expect(eventsOf("job-started")[0].location).toBe("lab");
  expect(eventsOf("job-ended")[0].counters).toMatchObject({
    Own: { lines: 2 },
    "Map-Reduce Framework": { "Map input records": 2, "Reduce output records": 2 },
  });
  expect(await trusted.stat(`${STAGING}/howdah-jobs/${applicationId()}`)).toBeUndefined();
});

test("a job outlives breaks in the network while it is staged and while it is committed", async () => {
  const relay = await relayTo(clusterAddresses().webHdfsUrl);
  const { location } = await emptyLocation(USER, { hostMap: relay.hostMap });
  // A request to the NameNode for the ticket, one for the file _SUCCESS, and the one that names the output.
  relay.cutAfter(/ticket\.json\?op=CREATE/, /howdah-pending\/\S*op=CREATE/, /destination=\S*%2Foutput%2F&/);
  let breaks = 0;
  const { problems, hdfs } = await runProgram({
    source: job(),
    files: WORDS,
    location,
    onEvent(event) {
      if (event.type !== "output" || !event.text.includes("Howdah keeps trying")) return;
      breaks++;
      relay.mend();
    },
  });
  expect(problems).toEqual([]);
  expect(breaks).toBeGreaterThanOrEqual(3);
  expect(await readFiles(hdfs, "output")).toEqual({ _SUCCESS: "", "part-r-00000": "one\t1\ntwo\t2\n" });
});

test("an error comes back with the program's own line and record, and ends the application", async () => {
  const { location } = await emptyLocation(USER);
  const { exitCode, problems, eventsOf, hdfs } = await runProgram({
    source: job({ map: `console.log(line); if (line === "two") throw new RangeError("no twos");` }),
    files: WORDS,
    location,
  });
  expect(exitCode).toBe(1);
  expect(problems).toMatchObject([
    {
      errorName: "RangeError",
      message: "no twos",
      stack: [{ file: "Main.ts", line: 2 }],
      input: { path: `/user/${USER}/input/a`, offset: 8, record: "two" },
    },
  ]);
  expect(eventsOf("output")).toContainEqual(
    expect.objectContaining({ text: expect.stringContaining("one two\n") }),
  );
  expect(eventsOf("job-ended")).toMatchObject([{ state: "failed" }]);
  expect(await hdfs.stat(`/user/${USER}/output`)).toBeUndefined();
  const { applicationId } = eventsOf("job-started")[0];
  await expect.poll(() => finalStatusOf(applicationId!), PATIENTLY).toMatch(/KILLED|FAILED/);
});

test("values cross Hadoop's shuffle in the built-in location's order, over many spills and pieces", async () => {
  const lines = (file: number) => Array.from({ length: 6000 }, (_, line) => `${file} ${line}`).join("\n");
  const setup = {
    source: job({
      map: `context.write(context.getCacheFiles()[0].readText() + (offset % 3), line.padEnd(1500, "."));`,
      reduce: `let hash = 0; for (const value of values) for (const letter of value.slice(0, 8)) hash = (hash * 31 + letter.charCodeAt(0)) | 0; context.write(key, String(hash));`,
      setUp: "job.setOutputValueClass(Text);",
    }),
    args: ["-Dmapreduce.task.io.sort.mb=1", "-files", "prefix.txt"],
    // The larger file is the first map, but comes last in the order of the input.
    files: { "input/a": lines(1), "input/b": `${lines(2)}\nmore` },
    localFiles: { "prefix.txt": "key-" },
  };
  const onCluster = await runProgram({ ...setup, location: (await emptyLocation(USER)).location });
  const builtIn = await runProgram(setup);
  expect([onCluster.problems, builtIn.problems]).toEqual([[], []]);
  expect(await readFiles(onCluster.hdfs, "output")).toEqual(await readFiles(builtIn.hdfs, "output"));
});

test.each([
  ['FileInputFormat.addInputPath(job, "s3a://bucket/input");', 'No FileSystem for scheme "s3a"'],
  [
    'FileInputFormat.addInputPath(job, "hdfs://other.invalid/input");',
    "Wrong FS: hdfs://other.invalid/input",
  ],
  ['job.addCacheFile("file:/input");', "Wrong FS: file:/input"],
  ['FileInputFormat.addInputPath(job, ".staging");', "Howdah keeps this folder for itself"],
  ['job.addCacheFile("/user/howdah-__system/runtime");', "a home folder is private"],
  ['FileOutputFormat.setOutputPath(job, ".staging/output");', "Howdah keeps this folder for itself"],
  ['FileOutputFormat.setOutputPath(job, "/tmp/output");', "Permission denied"],
  ['job.getConfiguration().set("howdah.slow-motion.seconds", "8");', "Slow motion"],
])("%s is refused before submission", async (setUp, message) => {
  const { location } = await emptyLocation(USER);
  const { problems, eventsOf } = await runProgram({ source: job({ setUp }), files: WORDS, location });
  expect(problems.map((problem) => problem.message)).toEqual([expect.stringContaining(message)]);
  expect(eventsOf("job-started")).toEqual([]);
});

test("a mapper that copies a local file is refused before submission, by the call's name and line", async () => {
  const { location } = await emptyLocation(USER);
  const source = job({ map: `FileSystem.get(context.getConfiguration()).copyFromLocalFile("a", "b");` });
  const { problems, eventsOf } = await runProgram({ source, files: WORDS, location });
  expect(problems).toMatchObject([
    {
      message: expect.stringContaining("Main.ts, line 2: On a cluster only main can call copyFromLocalFile"),
    },
  ]);
  expect(eventsOf("job-started")).toEqual([]);
});

test.each([
  [{ jobSettings: { "yarn.nodemanager.vmem-check-enabled": "true" } }, "vmem-check-enabled is false"],
  [{ queue: "absent" }, /queue.*absent/],
  [{ jobSettings: { "yarn.app.mapreduce.am.resource.mb": "99999" } }, "more memory than configured max"],
])("a cluster that cannot take the job says why: %j", async (changes, message) => {
  const { location } = await emptyLocation(USER, changes);
  const { exitCode, problems } = await runProgram({ source: job(), files: WORDS, location });
  expect(exitCode).toBe(1);
  expect(problems).toHaveLength(1);
  expect(problems[0].message).toMatch(message);
});

test("a runtime that the nodes cannot start fails the job with their own words", async () => {
  const denoPath = join(temporaryPath(), "deno");
  writeFileSync(denoPath, new Uint8Array(64));
  const { location } = await emptyLocation(USER, {}, denoPath);
  const { problems } = await runProgram({ source: job(), files: WORDS, location });
  expect(problems).toMatchObject([
    { id: "cluster-failed", message: expect.stringContaining("cannot execute binary file") },
  ]);
});
