import { spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deleteFiles, downloadFiles, statFile, uploadFile } from "@howdah/protocol/files";
import { getHealth } from "@howdah/protocol/health";
import { listEntries, saveFile } from "@howdah/protocol/projects";
import { addProgram, eventsOf, wordCountWith } from "@howdah/server/runs/testing/test-runs";
import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { expect, onTestFinished, test } from "vitest";
import { startHowdah } from "./start-howdah.ts";

const DISK_BYTES = 32 * 2 ** 20;
const HOME = "/user/owner";
const DISK_FULL = { status: 507, code: "disk-full" };
/** With a setting for it, the job waits until the disk has no room for a file, and then writes a lot. */
const MAP = `
  const conf = context.getConfiguration();
  try {
    while (conf.get("wait")) {
      FileSystem.get(conf).writeText("probe" + Math.random(), "a".repeat(70_000));
      for (const end = Date.now() + 100; Date.now() < end; );
    }
  } catch {}
  context.write(line.repeat(9000), 1);`;
const IN_OWN_NAMESPACE = ["--map-root-user", "--mount", "sh", "-c"];
const mount = (path: string) => `mount -t tmpfs -o size=${DISK_BYTES} none '${path}'`;
const canMount = spawnSync("unshare", [...IN_OWN_NAMESPACE, mount("/mnt")]).status === 0;

/** A real file system of 32 MB, which only processes started through `launcher` see at `path`. */
async function smallDisk() {
  const path = temporaryPath();
  const holder = spawn("unshare", [...IN_OWN_NAMESPACE, `${mount(path)} && echo ready && exec cat`]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, "data");
  const fromOutside = `/proc/${holder.pid}/root${path}`;
  const filler = join(fromOutside, "filler");
  return {
    path,
    launcher: ["nsenter", `--target=${holder.pid}`, "--user", "--mount", "--preserve-credentials"],
    names: () => readdirSync(fromOutside),
    fill: () =>
      expect(() => writeFileSync(filler, Buffer.alloc(DISK_BYTES), { flag: "a" })).toThrow("ENOSPC"),
    free: () => rmSync(filler),
  };
}

async function startOnSmallDisk() {
  const disk = await smallDisk();
  const howdah = await startHowdah(join(disk.path, "data"), disk.launcher);
  const { api } = howdah;
  const program = await addProgram(api, wordCountWith({ map: MAP }));
  const params = { projectId: program.projectId };
  return {
    disk,
    howdah,
    api,
    start: program.start,
    save: (path: string, text: string) =>
      api.call(saveFile, { params, body: { path, text, baseRevision: 0 } }),
    savedText: async (name: string) =>
      (await api.call(listEntries, { params })).find(({ path }) => path === name)?.text,
    upload: (name: string, body: Buffer) =>
      api.call(uploadFile, { query: { path: `${HOME}/${name}`, replace: true }, body }),
    download: (name: string) => api.call(downloadFiles, { query: { path: `${HOME}/${name}` } }),
  };
}

test.runIf(canMount)(
  "uploads stop short of the end of the disk, so that users can still save and delete",
  async () => {
    const { api, save, upload, download } = await startOnSmallDisk();
    const bytes = randomBytes(2 ** 19);
    await upload("kept", bytes);
    await expect(upload("kept", Buffer.alloc(DISK_BYTES))).rejects.toMatchObject(DISK_FULL);
    expect((await download("kept")).equals(bytes)).toBe(true);

    const uploadForEver = async () => {
      for (let index = 0; ; index++) await upload(`many/${index}`, bytes);
    };
    await expect(uploadForEver()).rejects.toMatchObject(DISK_FULL);
    await save("notes.txt", "a".repeat(700_000));
    await expect(api.call(getHealth)).rejects.toMatchObject({ status: 503, code: "disk-full" });

    expect(await api.call(deleteFiles, { body: { paths: [`${HOME}/many`] } })).toMatchObject({
      failures: [],
    });
    await expect.poll(async () => (await api.request(getHealth)).status, { timeout: 60_000 }).toBe(200);
  },
);

test.runIf(canMount)(
  "on a disk that something else has filled, changes are refused and nothing is lost",
  async () => {
    const { disk, howdah, api, start, save, savedText, upload, download } = await startOnSmallDisk();
    const bytes = randomBytes(2 ** 19);
    await upload("kept", bytes);
    await save("before.txt", "before");
    const runId = await start("-Dwait=yes", "input", "output");
    await eventsOf(api, runId, "attempt-started");
    const running = eventsOf(api, runId);

    disk.fill();
    await expect(save("during.txt", "a".repeat(900_000))).rejects.toMatchObject(DISK_FULL);
    await expect(upload("kept", randomBytes(2 ** 19))).rejects.toMatchObject(DISK_FULL);
    await expect(api.call(getHealth)).rejects.toMatchObject({ status: 503 });
    expect((await download("kept")).equals(bytes)).toBe(true);
    expect(await savedText("before.txt")).toBe("before");

    const { ofType } = await running;
    expect(ofType("problem")[0]?.problem.message).toContain("No space left on device");
    expect(await api.call(statFile, { query: { path: `${HOME}/output` } })).toBeNull();

    disk.free();
    await save("after.txt", "after");
    expect((await eventsOf(api, await start("input", "output"))).ofType("ended")).toMatchObject([
      { exitCode: 0 },
    ]);

    disk.fill();
    expect(await howdah.stop()).toBe(0);
    for (const line of howdah.log.trim().split("\n"))
      expect(JSON.parse(line)).toMatchObject({ level: "warn" });
    disk.fill();
    await expect(howdah.start()).rejects.toThrow("its disk is full");
    disk.free();
    await howdah.start();
    const texts = await Promise.all(["before.txt", "during.txt", "after.txt"].map(savedText));
    expect(texts).toEqual(["before", undefined, "after"]);
    expect((await download("kept")).equals(bytes)).toBe(true);
  },
);

test.runIf(canMount)("a backup that does not fit says so, and leaves no file", async () => {
  const { disk, howdah, upload } = await startOnSmallDisk();
  await upload("large", Buffer.alloc(DISK_BYTES * 0.6));
  await expect(howdah.cli("backup", join(disk.path, "backup.tar"))).rejects.toThrow(
    "No backup was made: the disk is full",
  );
  expect(disk.names()).toEqual(["data"]);
});
