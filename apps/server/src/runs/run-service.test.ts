import { putFile, readFiles } from "@howdah/hdfs/testing/files";
import {
  createRun,
  downloadRunLog,
  getRun,
  listJobs,
  recentRunsTopic,
  runEventsTopic,
  stopRun,
} from "@howdah/protocol/runs";
import { expect, test } from "vitest";
import { startTestServer } from "../testing/test-server.ts";
import { JOBS_PER_PAGE } from "./job-store.ts";
import { MAX_UNFINISHED_RUNS } from "./run-service.ts";
import { addProgram, eventsOf, PROGRAM_FILE, WAIT_FOR_GO, wordCountWith } from "./testing/test-runs.ts";

async function serve(source = wordCountWith()) {
  const server = await startTestServer();
  const { owner } = server;
  return { server, owner, hdfs: server.fileSystemOf(owner.user), ...(await addProgram(owner, source)) };
}

test("a run's events, job, log and output are all there to be read afterwards", async () => {
  const { owner, hdfs, start } = await serve(wordCountWith({ afterJob: 'console.log("完成");' }));
  const runId = await start("input", "output");
  const live = await eventsOf(owner, runId);

  expect(live.events.at(-1)).toMatchObject({ type: "ended", state: "succeeded", exitCode: 0 });
  expect((await readFiles(hdfs, "output"))["part-r-00000"]).toContain("Cloud\t2\n");
  expect((await eventsOf(owner, runId)).events).toEqual(live.events);
  expect(await owner.call(getRun, { params: { runId } })).toMatchObject({
    state: "succeeded",
    origin: "ide",
  });
  expect((await owner.call(listJobs, { query: {} })).jobs).toMatchObject([
    { id: `job_${runId}_0001`, state: "succeeded", location: "built-in", mapProgress: 1, reduceProgress: 1 },
  ]);
  expect(String(await owner.call(downloadRunLog, { params: { runId } }))).toMatch(
    /Map input records=2\n.*完成\n$/s,
  );
});

test("unsaved sources stand in for the saved ones, for that run only", async () => {
  const { owner, projectId, start } = await serve(
    'import { word } from "./word"; export const main = () => console.log(word);',
  );
  const unsavedSources = { "word.ts": 'export const word = "typed";' };
  const run = await owner.call(createRun, {
    body: { projectId, entry: PROGRAM_FILE, args: [], unsavedSources },
  });
  expect((await eventsOf(owner, run.id)).ofType("output")).toMatchObject([{ text: "typed\n" }]);
  expect((await eventsOf(owner, await start())).problemIds).toEqual(["compile-error"]);
});

test("a subscriber gets exactly what follows the number that it gives", async () => {
  const { owner, hdfs, start } = await serve(wordCountWith({ map: WAIT_FOR_GO }));
  const runId = await start("input", "output");
  const before = await eventsOf(owner, runId, "attempt-started");
  await putFile(hdfs, "go", "");
  const rest = await eventsOf(owner, runId, undefined, before.lastNumber);

  const { events } = await eventsOf(owner, runId);
  expect([...before.events, ...rest.events]).toEqual(events);
  for (let after = 0; after <= events.length; after++) {
    expect((await eventsOf(owner, runId, undefined, after)).events).toEqual(events.slice(after));
  }
});

test("stopping a run kills its job and leaves no output", async () => {
  const { owner, hdfs, start } = await serve(wordCountWith({ map: WAIT_FOR_GO }));
  const runId = await start("input", "output");
  await eventsOf(owner, runId, "attempt-started");
  await owner.call(stopRun, { params: { runId } });

  expect((await eventsOf(owner, runId)).ofType("ended")).toMatchObject([{ state: "killed" }]);
  expect((await owner.call(listJobs, { query: {} })).jobs).toMatchObject([{ state: "killed" }]);
  expect(await hdfs.stat("/user/owner/output")).toBeUndefined();
  await owner.call(stopRun, { params: { runId } });
});

test("one user can neither see nor stop another's run, nor run another's project", async () => {
  const { server, owner, hdfs, projectId, start } = await serve(wordCountWith({ map: WAIT_FOR_GO }));
  const other = await server.addUser("other");
  const runId = await start("input", "output");
  await eventsOf(owner, runId, "attempt-started");

  for (const route of [getRun, stopRun, downloadRunLog]) {
    await expect(other.call(route, { params: { runId } })).rejects.toMatchObject({ code: "run-not-found" });
  }
  await expect(eventsOf(other, runId)).rejects.toMatchObject({ code: "run-not-found" });
  await expect(
    other.call(createRun, { body: { projectId, entry: PROGRAM_FILE, args: [] } }),
  ).rejects.toMatchObject({
    code: "project-not-found",
  });
  expect((await other.call(listJobs, { query: {} })).jobs).toEqual([]);
  expect(await (await other.subscribe(recentRunsTopic, {})).next()).toEqual([]);

  await putFile(hdfs, "go", "");
  expect((await eventsOf(owner, runId)).ofType("ended")).toMatchObject([{ state: "succeeded" }]);
});

test("a user may have only so many unfinished runs, which does not hold back another user", async () => {
  const { server, owner, start } = await serve(wordCountWith({ map: WAIT_FOR_GO }));
  const other = await server.addUser("other");
  const othersProgram = await addProgram(other, wordCountWith());
  for (let count = 0; count < MAX_UNFINISHED_RUNS; count++) await start("input", `output-${count}`);

  await expect(start("input", "more")).rejects.toMatchObject({ status: 429, code: "too-many-runs" });
  const othersRun = await eventsOf(other, await othersProgram.start("input", "output"));
  expect(othersRun.ofType("ended")).toMatchObject([{ state: "succeeded" }]);
  await owner.call(stopRun, { params: { runId: 1 } });
  await expect.poll(() => start("input", "more"), { timeout: 60_000 }).toBeGreaterThan(0);
});

test("jobs are listed newest first, a page at a time, by state and by text", async () => {
  const chain = `for (let round = 0; args.length > 2 && round < ${JOBS_PER_PAGE}; round++) main(["input", "round-" + round]);`;
  const { owner, start } = await serve(wordCountWith({ afterJob: chain }));
  await eventsOf(owner, await start("input", "100%_詞", "chain"));
  await eventsOf(
    owner,
    await (await addProgram(owner, wordCountWith({ map: "throw 1;" }))).start("input", "bad"),
  );
  const names = async (query: object) => (await owner.call(listJobs, { query })).jobs.map(({ name }) => name);

  const first = await owner.call(listJobs, { query: {} });
  expect(first).toMatchObject({ hasMore: true, jobs: { length: JOBS_PER_PAGE, 0: { name: "count bad" } } });
  expect(await names({ after: first.jobs.at(-1)!.id })).toEqual(["count round-0", "count 100%_詞"]);
  expect(await names({ state: "failed" })).toEqual(["count bad"]);
  expect(await names({ text: "%_" })).toEqual(["count 100%_詞"]);
  expect(await names({ text: "JOB_2_", state: "succeeded" })).toEqual([]);
  expect(await names({ text: "JOB_2_" })).toEqual(["count bad"]);
});

test("a run that a shutdown cuts short has failed, with its job, when the server is back", async () => {
  const { server, owner, start } = await serve(wordCountWith({ map: WAIT_FOR_GO }));
  const runId = await start("input", "output");
  const seen = await eventsOf(owner, runId, "attempt-started");
  await server.close();

  const restarted = await startTestServer({ dataPath: server.folder.path });
  // A browser may also have seen events that a power cut took from the disk.
  const rest = await eventsOf(restarted.owner, runId, undefined, seen.lastNumber + 1000);
  expect(rest.events).toMatchObject([
    { problem: { id: "server-stopped" } },
    { type: "job-ended", state: "failed" },
    { type: "ended", state: "failed" },
  ]);
  expect((await restarted.owner.call(listJobs, { query: {} })).jobs).toMatchObject([{ state: "failed" }]);
});

test("with a full disk, whoever follows a run still learns how it ended", async () => {
  const afterJob = 'console.log("x".repeat(100_000));';
  const { server, owner, hdfs, start } = await serve(wordCountWith({ map: WAIT_FOR_GO, afterJob }));
  const runId = await start("input", "output");
  const following = await owner.subscribe(runEventsTopic, { runId, after: 0 });
  await following.next();
  server.folder.db.pragma(
    `max_page_count = ${Number(server.folder.db.pragma("page_count", { simple: true })) + 10}`,
  );
  await putFile(hdfs, "go", "");

  let last: unknown;
  for await (const { events } of following) last = events.at(-1);
  expect(last).toMatchObject({ type: "ended", state: "succeeded" });
  expect(String(await owner.call(downloadRunLog, { params: { runId } }))).not.toContain("xxx");
});
