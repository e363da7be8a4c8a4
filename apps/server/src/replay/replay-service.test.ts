import { putFiles, readText } from "@howdah/hdfs/testing/files";
import { whatIfPlan } from "@howdah/jobs/trace/what-if";
import type { User } from "@howdah/protocol/accounts";
import { expect, test } from "vitest";
import { wordCountWith } from "../runs/testing/test-runs.ts";
import { dropOldReplays, KEPT_DAYS, KEPT_RUNS_PER_USER, sweepReplays } from "./retention.ts";
import { keptJob } from "./testing/kept-job.ts";

const files = { "input/a": "one two\n", "input/b": "two\n" };
const FS = "FileSystem.get(context.getConfiguration())";
const HOME = "/user/owner";

test("a job is replayed on what it read, though the files are gone, and main does not run again", async () => {
  const job = await keptJob({
    source: wordCountWith({
      map: `context.write(line + Math.random() + ${FS}.readText("side") + context.getCacheFile("local").readText(), 1);`,
      afterJob: 'FileSystem.get(conf).writeText("from-main", "x");',
    }).replace("new Configuration();", 'new Configuration(); conf.set("tmpfiles", "local");'),
    files: { ...files, side: "s" },
    localFiles: { local: "l" },
  });
  expect(job.exitCode).toBe(0);
  const lengthBytes = (await job.hdfs.stat(`${HOME}/output/part-r-00000`))!.lengthBytes;
  for (const name of ["input", "side", "output", "from-main"]) await job.hdfs.delete(`${HOME}/${name}`, true);
  await job.localFiles.delete(`${job.localFiles.workingDirectory}/local`, false);
  await job.folder.tidy();

  expect(await job.replay((replay) => replay.reduce(0))).toMatchObject({
    files: [{ name: "part-r-00000", lengthBytes }],
  });
  expect(await job.hdfs.list(HOME)).toEqual([]);
});

test("what a replayed task does to HDFS is thrown away", async () => {
  const afterReduce = `${FS}.writeText("note", "by the task"); ${FS}.delete("victim", true); ${FS}.mkdirs("made");`;
  const job = await keptJob({ source: wordCountWith({ afterReduce }), files });
  for (const name of ["note", "made"]) await job.hdfs.delete(`${HOME}/${name}`, true);
  await putFiles(job.hdfs, { note: "mine", victim: "mine too" });

  expect((await job.replay((replay) => replay.reduce(0))).problem).toBeUndefined();
  expect(await readText(job.hdfs, `${HOME}/note`)).toBe("mine");
  expect(await readText(job.hdfs, `${HOME}/victim`)).toBe("mine too");
  expect(await job.hdfs.stat(`${HOME}/made`)).toBeUndefined();
});

test.each([
  ["map", { map: "context.write(line + Date.now(), 1);" }],
  ["reduce", { afterReduce: "context.write(String(Date.now()), 1);" }],
])("a %s task that reads the clock is not passed off as the job's", async (kind, parts) => {
  const job = await keptJob({ source: wordCountWith(parts), files });
  await expect(job.replay((replay) => replay.reduce(0))).rejects.toMatchObject({
    code: "replay-differs",
    details: { kind },
  });
});

test("a task that copies a local file is not blamed for the clock, and one that writes one replays", async () => {
  const copying = (call: string) =>
    keptJob({ source: wordCountWith({ afterReduce: `${FS}.${call};` }), files, localFiles: { local: "l" } });
  const upload = await copying('copyFromLocalFile("local", "copy")');
  expect(upload.exitCode).toBe(0);
  await expect(upload.replay((replay) => replay.reduce(0))).rejects.toMatchObject({
    code: "local-file-not-kept",
    details: { path: "local" },
  });
  const download = await copying('copyToLocalFile("input", "copy")');
  expect((await download.replay((replay) => replay.reduce(0))).files).toHaveLength(1);
});

test("a later replay reduces what an earlier one mapped, unless either is a what-if", async () => {
  // More than a replay holds in memory.
  const map = "for (let count = 0; count < 4000; count++) context.write((count + line).padEnd(1000), 1);";
  const { user, replays, jobId } = await keptJob({ source: wordCountWith({ map }), files });
  const kept = replays.load(user, jobId);
  const withoutInput = { ...kept, open: () => undefined };
  const whatIf = { plan: whatIfPlan(kept.record.plan, { reducers: 2 }) };
  const reduce = (job: typeof kept, options = {}) =>
    replays.replay(user, job, options, (replay) => replay.reduce(0));

  await reduce(kept, whatIf);
  await expect(reduce(withoutInput)).rejects.toMatchObject({ code: "replay-gone" });
  const { files: written } = await reduce(kept);
  expect(await reduce(withoutInput)).toMatchObject({ files: [{ lengthBytes: written[0]!.lengthBytes }] });
  await expect(reduce(withoutInput, whatIf)).rejects.toMatchObject({ code: "replay-gone" });
});

test("a task that failed fails again in the same place", async () => {
  const map = 'if (line === "two") throw new Error("no"); context.write(line, 1);';
  const job = await keptJob({ source: wordCountWith({ map }), files });
  const { problem } = await job.replay((replay) => replay.map(1));
  expect(problem).toMatchObject({ message: "no", stack: [{ line: 4 }], input: { record: "two" } });
});

test("only its owner can replay a job", async () => {
  const { folder, replays, jobId } = await keptJob({ source: wordCountWith(), files });
  const other = folder.sql<User>("INSERT INTO users (name) VALUES ('other') RETURNING id, name").get()!;
  expect(() => replays.load(other, jobId)).toThrow(expect.objectContaining({ code: "job-not-found" }));
});

test("after its period a job says that it is gone, and lets go of its blobs", async () => {
  const job = await keptJob({ source: wordCountWith(), files });
  const blobCount = async () => {
    await job.folder.tidy();
    return job.folder.sql("SELECT count(*) FROM blobs").pluck().get();
  };
  for (const name of ["input", "output"]) await job.hdfs.delete(`${HOME}/${name}`, true);
  const sweepAfter = (days: number) =>
    sweepReplays(job.folder, job.user.id, { nowMs: Date.now() + days * 86_400_000 });

  sweepAfter(KEPT_DAYS - 0.1);
  expect(await blobCount()).toBe(3);
  sweepAfter(KEPT_DAYS + 0.1);
  expect(await blobCount()).toBe(0);
  await expect(job.replay((replay) => replay.map(0))).rejects.toMatchObject({ code: "replay-gone" });
});

test("deleted files are held only up to a limit, and files that still exist do not count", async () => {
  const { folder, user, hdfs, replays, jobId } = await keptJob({ source: wordCountWith(), files });
  await hdfs.delete(`${HOME}/input/b`, false);
  sweepReplays(folder, user.id, { maxDeletedBytes: 4 });
  expect(replays.load(user, jobId).entry).toBe("Main.ts");
  sweepReplays(folder, user.id, { maxDeletedBytes: 3 });
  expect(() => replays.load(user, jobId)).toThrow(expect.objectContaining({ code: "replay-gone" }));
});

test("only a user's latest runs are kept", async () => {
  const { folder, user, replays, jobId } = await keptJob({ source: wordCountWith(), files });
  const addRun = () => {
    folder.db.exec(`
      INSERT INTO runs (user_id, origin, entry, args_json, state, created_at_ms) VALUES (${user.id}, '', '', '', '', 0);
      INSERT INTO replay_programs VALUES (last_insert_rowid(), ${user.id}, ${Date.now()}, '')`);
    dropOldReplays(folder, user.id, Date.now());
  };
  for (let count = 1; count < KEPT_RUNS_PER_USER; count++) addRun();
  expect(replays.load(user, jobId).entry).toBe("Main.ts");
  addRun();
  expect(() => replays.load(user, jobId)).toThrow(expect.objectContaining({ code: "replay-gone" }));
});
