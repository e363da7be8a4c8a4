import { readdirSync } from "node:fs";
import { join } from "node:path";
import { putFile, putFiles, readFiles } from "@howdah/hdfs/testing/files";
import { currentTrash, trashFiles } from "@howdah/protocol/files";
import { deleteEntries } from "@howdah/protocol/project-tree";
import { deleteProject } from "@howdah/protocol/projects";
import { getRun, listJobs } from "@howdah/protocol/runs";
import { expect, onTestFinished, test, vi } from "vitest";
import { addProgram, eventsOf, PROGRAM_FILE, WAIT_FOR_GO, wordCountWith } from "../runs/testing/test-runs.ts";
import { startTestServer } from "../testing/test-server.ts";
import { cleanUp, keptRuns } from "./clean-up.ts";

const HOME = "/user/owner";
const NOTHING = { runs: 0, projects: 0, projectFiles: 0, trashedFiles: 0 };
const inDays = (days: number) => Date.now() + days * 86_400_000;

test("a run goes when it is too old, or behind too many others, but never while it runs", async () => {
  const { owner, folder, addUser } = await startTestServer();
  const other = await addUser("student-a");
  const othersId = await (await addProgram(other, wordCountWith())).start("input", "out");
  await eventsOf(other, othersId);
  const runningId = await (await addProgram(owner, wordCountWith({ map: WAIT_FOR_GO }))).start(
    "input",
    "out",
  );
  await eventsOf(owner, runningId, "job-started");
  const { start } = await addProgram(owner, wordCountWith());
  const ids: number[] = [];
  for (const output of ["a", "b", "c"]) {
    ids.push(await start("input", output));
    await eventsOf(owner, ids.at(-1)!);
  }
  const listed = async () => (await owner.call(listJobs, { query: {} })).jobs.map(({ runId }) => runId);

  expect(await cleanUp(folder, { nowMs: inDays(89.9) })).toEqual(NOTHING);
  await cleanUp(folder, { runLimits: { ...keptRuns, count: 2 } });
  expect(await listed()).toEqual([ids[2], ids[1], runningId]);

  // Room for either user's newest run, whose sizes differ with the progress that each reported.
  const sizeOf = folder
    .sql("SELECT sum(octet_length(events_json)) FROM run_batches WHERE run_id = ?")
    .pluck();
  const logBytes = Math.max(sizeOf.get(ids[2]), sizeOf.get(othersId));
  await cleanUp(folder, { runLimits: { ...keptRuns, logBytes } });
  expect(await listed()).toEqual([ids[2], runningId]);
  expect((await other.call(listJobs, { query: {} })).jobs).toHaveLength(1);

  expect(await cleanUp(folder, { nowMs: inDays(90.1) })).toEqual({ ...NOTHING, runs: 2 });
  expect(await listed()).toEqual([runningId]);
  await expect(owner.call(getRun, { params: { runId: ids[2] } })).rejects.toMatchObject({
    code: "run-not-found",
  });
});

test("the trash keeps each thing for 30 days from its deletion, and then gives back its room", async () => {
  const { owner, folder, fileSystemOf } = await startTestServer();
  const hdfs = fileSystemOf(owner.user);
  const trash = (...names: string[]) =>
    owner.call(trashFiles, { body: { paths: names.map((name) => `${HOME}/${name}`) } });
  const trashed = async () => Object.keys(await readFiles(hdfs, currentTrash(HOME) + HOME)).sort();
  await putFiles(hdfs, {
    "docs/large": Buffer.alloc(100_000),
    "docs/deep/a": "a",
    "late/a": "a",
    kept: "kept",
  });
  await hdfs.setPermission(`${HOME}/docs/deep`, 0o555);
  await trash("docs");

  // Twenty days on, a file goes into the folder that is in the trash, and a folder of old files beside it.
  onTestFinished(() => void vi.useRealTimers());
  vi.useFakeTimers({ now: inDays(20), toFake: ["Date"] });
  await putFile(hdfs, "docs/new", "new");
  await trash("docs/new", "late");

  expect(await cleanUp(folder, { nowMs: inDays(9.9) })).toEqual(NOTHING);
  expect(await cleanUp(folder, { nowMs: inDays(10.1) })).toEqual({ ...NOTHING, trashedFiles: 2 });
  expect(await trashed()).toEqual(["docs/new", "late/a"]);
  expect(readdirSync(join(folder.path, "blobs"))).toEqual([]);

  await cleanUp(folder, { nowMs: inDays(30.1) });
  expect(await hdfs.list(currentTrash(HOME))).toEqual([]);
  expect(await readFiles(hdfs, HOME)).toEqual({ kept: "kept" });
  expect(await hdfs.quota()).toMatchObject({ usedBytes: 4 });
});

test("deleted projects and files go after 30 days, though their owner never comes back", async () => {
  const { owner, folder } = await startTestServer();
  const [first, second] = [await addProgram(owner, "// first"), await addProgram(owner, "// second")];
  await addProgram(owner, "// third");
  await owner.call(deleteProject, { params: first });
  await owner.call(deleteEntries, { params: second, body: { paths: [PROGRAM_FILE] } });

  expect(await cleanUp(folder, { nowMs: inDays(29.9) })).toEqual(NOTHING);
  expect(await cleanUp(folder, { nowMs: inDays(30.1) })).toEqual({
    ...NOTHING,
    projects: 1,
    projectFiles: 1,
  });
  const texts = folder.sql(
    "SELECT text FROM project_revisions WHERE text IN ('// first', '// second', '// third')",
  );
  expect(texts.pluck().all()).toEqual(["// third"]);
});
