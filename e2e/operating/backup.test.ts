import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtInFileSystem } from "@howdah/hdfs";
import { putFile, readBytes } from "@howdah/hdfs/testing/files";
import { getMe } from "@howdah/protocol/accounts";
import { deleteFiles, downloadFiles, listFiles, uploadFile } from "@howdah/protocol/files";
import {
  downloadSubmission,
  getSubmission,
  labLimits,
  type Submission,
  startLab,
  submitLab,
} from "@howdah/protocol/labs";
import { listEntries, saveFile } from "@howdah/protocol/projects";
import { getRun } from "@howdah/protocol/runs";
import { backUp } from "@howdah/server/backup/back-up";
import { releaseLab } from "@howdah/server/labs/testing/test-labs";
import { addProgram, eventsOf, WAIT_FOR_GO, wordCountWith } from "@howdah/server/runs/testing/test-runs";
import { ApiClient } from "@howdah/server/testing/api-client";
import { signedInAs, type UserClient } from "@howdah/server/testing/test-class";
import { unzip } from "@howdah/server/zip/testing/unzip";
import { temporaryDataFolder, temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { expect, test } from "vitest";
import { HowdahProcess } from "../browser/support/howdah-process.ts";
import { startHowdah } from "./start-howdah.ts";

/** Every other one is too large to lie in the database. */
const contentsOf = (path: string, round: number) =>
  Buffer.alloc(round % 2 ? 300_000 : 300, createHash("sha256").update(path).digest());
const uploadPath = ({ user }: UserClient, round: number) => `/user/${user.name}/uploads/${round}`;

/** Saves, uploads, submits, and makes and deletes blobs, until it is stopped. `rounds` have been acknowledged. */
async function keepBusy(client: UserClient, labId: number) {
  await client.call(startLab, { params: { labId }, body: {} });
  const { projectId } = await addProgram(client, wordCountWith());
  const work = { client, projectId, rounds: 0, submissions: [] as Submission[], isStopped: false };
  async function loop() {
    for (let baseRevision = 0; !work.isStopped; work.rounds++) {
      const body = { path: "notes.txt", text: String(work.rounds), baseRevision };
      baseRevision = (await client.call(saveFile, { params: { projectId }, body })).revision;
      const path = uploadPath(client, work.rounds);
      await client.call(uploadFile, { query: { path }, body: contentsOf(path, work.rounds) });
      if (work.rounds % 4 === 0 && work.submissions.length < labLimits.submissionsPerLab) {
        const unsavedSources = { "Round.ts": `// ${work.rounds}` };
        work.submissions.push(await client.call(submitLab, { params: { labId }, body: { unsavedSources } }));
      }
      const passing = `/user/${client.user.name}/passing`;
      await client.call(deleteFiles, { body: { paths: [passing] } });
      await client.call(uploadFile, { query: { path: passing }, body: contentsOf(passing, 1) });
    }
  }
  return Object.assign(work, { ended: loop() });
}

test("a backup taken under load restores all that had been acknowledged", async () => {
  const howdah = await startHowdah();
  const { students, ...staff } = await howdah.addClass();
  const labId = await releaseLab(staff);
  const runId = await (await addProgram(howdah.api, wordCountWith({ map: WAIT_FOR_GO }))).start(
    "input",
    "out",
  );
  await eventsOf(howdah.api, runId, "job-started");
  const load = await Promise.all(students.map((student) => keepBusy(student, labId)));
  await expect.poll(() => load.every(({ rounds }) => rounds >= 5)).toBe(true);

  const file = join(temporaryPath(), "class.tar");
  const acknowledged = load.map(({ rounds }) => rounds);
  const submitted = load.map(({ submissions }) => [...submissions]);
  await howdah.cli("backup", file);
  await expect.poll(() => load.every(({ rounds }, index) => rounds > acknowledged[index]!)).toBe(true);
  for (const work of load) work.isStopped = true;
  await Promise.all(load.map(({ ended }) => ended));
  expect(howdah.log).toBe("");
  await howdah.stop();

  const dataPath = join(temporaryPath(), "new");
  await new HowdahProcess(dataPath).cli("restore", file);
  const restored = await startHowdah(dataPath);
  const server = { folder: temporaryDataFolder(dataPath), url: restored.api.url };
  for (const [index, { client: before, projectId }] of load.entries()) {
    const client = await signedInAs(server, before.user);
    const entries = await client.call(listEntries, { params: { projectId } });
    const savedRound = Number(entries.find(({ path }) => path === "notes.txt").text);
    expect(savedRound).toBeGreaterThanOrEqual(acknowledged[index]! - 1);
    // The backup is of one moment: each save came just before its round's upload.
    const uploads = await client.call(listFiles, { query: { path: `/user/${client.user.name}/uploads` } });
    expect([savedRound, savedRound + 1]).toContain(uploads.entries.length);
    expect(uploads.entries.length).toBeGreaterThanOrEqual(acknowledged[index]!);
    for (const [count, { id, receipt }] of submitted[index]!.entries()) {
      const params = { submissionId: id };
      expect(await client.call(getSubmission, { params })).toMatchObject({ receipt });
      expect(Object.values(await unzip(await client.call(downloadSubmission, { params })))).toContain(
        `// ${count * 4}`,
      );
    }
    for (const round of uploads.entries.keys()) {
      const path = uploadPath(client, round);
      expect((await client.call(downloadFiles, { query: { path } })).equals(contentsOf(path, round))).toBe(
        true,
      );
    }
  }
  expect(await restored.api.call(getRun, { params: { runId } })).toMatchObject({ state: "failed" });
  const oldToken = howdah.api.cookie.split("=")[1]!;
  const withOldSession = Object.assign(new ApiClient(server.url), {
    cookie: restored.api.cookie.replace(/=.*/, `=${oldToken}`),
  });
  await expect(withOldSession.call(getMe)).rejects.toMatchObject({ code: "signed-out" });
  expect(restored.log).toBe("");
});

async function smallBackup() {
  const folder = temporaryDataFolder();
  await putFile(builtInFileSystem(folder, "owner"), "large", contentsOf("large", 1));
  const howdah = new HowdahProcess(folder.path);
  const shelf = temporaryPath();
  const file = join(shelf, "backup.tar");
  await howdah.cli("backup", file);
  return { folder, howdah, shelf, file };
}

test("neither command replaces anything, or takes a wrong folder for an empty one", async () => {
  const { howdah, shelf, file } = await smallBackup();
  await expect(howdah.cli("backup", file)).rejects.toThrow("exists already");
  await expect(howdah.cli("backup", join(shelf, "no", "file"))).rejects.toThrow("No such folder");
  await expect(howdah.cli("restore", file)).rejects.toThrow("is not empty");
  await expect(howdah.cli("backup")).rejects.toMatchObject({ code: 2 });
  const mistyped = new HowdahProcess(join(shelf, "mistyped"));
  await expect(mistyped.cli("backup", join(shelf, "other"))).rejects.toThrow("is not a data folder");
  expect(readdirSync(shelf)).toEqual(["backup.tar"]);
  if (process.platform !== "win32") expect(statSync(file).mode & 0o077).toBe(0);
});

test("a damaged backup, or one from a newer Howdah, is refused and leaves the folder empty", async () => {
  const { folder, shelf, file } = await smallBackup();
  const whole = readFileSync(file);
  const flipped = Buffer.from(whole);
  flipped[whole.length - 100_000]! ^= 1;
  const target = new HowdahProcess(temporaryPath());
  const damaged = join(shelf, "damaged");
  const sumsOffset = whole.lastIndexOf("SHA256SUMS");
  for (const bytes of [
    flipped,
    whole.subarray(0, -100_000),
    whole.subarray(0, sumsOffset),
    "",
    "text\n".repeat(999),
  ]) {
    writeFileSync(damaged, bytes);
    await expect(target.cli("restore", damaged)).rejects.toThrow(
      "is not a backup of Howdah, or it is damaged",
    );
    expect(readdirSync(target.dataPath)).toEqual([]);
  }

  folder.db.pragma("user_version = 999");
  const newer = join(shelf, "newer");
  await backUp(folder, newer, new AbortController().signal);
  await expect(target.cli("restore", newer)).rejects.toThrow("Upgrade Howdah");
  expect(readdirSync(target.dataPath)).toEqual([]);

  await target.cli("restore", file);
  const hdfs = builtInFileSystem(temporaryDataFolder(target.dataPath), "owner");
  expect((await readBytes(hdfs, "large")).equals(contentsOf("large", 1))).toBe(true);
});

test("a file that is deleted and collected in the middle of a backup is still in it", async () => {
  const { folder, shelf } = await smallBackup();
  const other = temporaryDataFolder(folder.path);
  const file = join(shelf, "second.tar");
  // This deletes at the backup's first pause, when it has copied the database and no blob yet.
  const { pinAll } = folder.blobs;
  folder.blobs.pinAll = () => {
    queueMicrotask(() => {
      other.db.exec("DELETE FROM hdfs_entries WHERE name = 'large'");
      void other.tidy();
    });
    return pinAll.call(folder.blobs);
  };
  await backUp(folder, file, new AbortController().signal);
  expect(readFileSync(file).includes(contentsOf("large", 1))).toBe(true);
  await other.tidy();
  expect(readdirSync(join(folder.path, "blobs"))).toEqual([]);
});
