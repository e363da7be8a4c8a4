import { randomBytes } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { openDataFolder } from "@howdah/storage";
import { MIGRATIONS } from "@howdah/storage/migrations";
import { temporaryDataFolder, temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { describe, expect, test } from "vitest";
import { writeWhole } from "../copy-tree.ts";
import { fileSystemSuite, refused } from "../testing/file-system-suite.ts";
import { putFile, putFiles, readFiles, readText, readToEnd, stageFiles } from "../testing/files.ts";
import { builtInFileSystem } from "./built-in-file-system.ts";
import { watchFileSystems } from "./changes.ts";

describe("as a FileSystem", () => {
  fileSystemSuite(async () => {
    const folder = temporaryDataFolder();
    return [builtInFileSystem(folder, "student"), builtInFileSystem(folder, "hdfs")];
  });
});

test("another user's home is unseen and closed, whatever its mode", async () => {
  const folder = temporaryDataFolder();
  const [first, second] = [builtInFileSystem(folder, "first"), builtInFileSystem(folder, "second")];
  await putFile(first, "a", "12345");
  await first.setPermission("/user/first", 0o777);
  await refused(second.open("/user/first/a"), "AccessControlException");
  await refused(second.stat("/user/second/../first/a"), "InvalidPathException");
  expect((await second.list("/user")).map((home) => home.path)).toEqual(["/user/second"]);
  expect(await second.summarize("/")).toMatchObject({ folderCount: 3, lengthBytes: 0 });
});

test("the quota counts uploads under way, staged files and copies, and gives back what goes", async () => {
  const folder = temporaryDataFolder();
  const connect = () => builtInFileSystem(folder, "student", { maxBytes: 100, maxEntries: 5 });
  const hdfs = connect();
  const upload = await hdfs.create("/user/student/upload");
  await upload.write([Buffer.alloc(40)]);
  const staged = await stageFiles(connect(), { part: Buffer.alloc(60) });
  await refused(putFile(connect(), "more", "x"), "QuotaExceededException");
  await refused(upload.write([Buffer.alloc(1)]), "QuotaExceededException");
  await refused(upload.commit(), "QuotaExceededException");

  await hdfs.commitFolder("/user/student/out", staged);
  await refused(hdfs.copy("/user/student/out", "/user/student/copy"), "QuotaExceededException");
  await refused(hdfs.mkdirs("/user/student/a/b/c/d"), "QuotaExceededException");
  expect(await hdfs.quota()).toMatchObject({ usedBytes: 60, usedEntries: 2 });
  await hdfs.delete("/user/student/out", true);
  expect(await hdfs.quota()).toMatchObject({ usedBytes: 0, usedEntries: 0 });
});

test("pinned files outlast their names, and their space is freed after that", async () => {
  const folder = temporaryDataFolder();
  const hdfs = builtInFileSystem(folder, "student");
  await putFiles(hdfs, { "in/small": "old", "in/large": Buffer.alloc(100_000) });
  const pinned = await hdfs.pin(["/user/student/in/small", "/user/student/in/large"]);
  await hdfs.delete("/user/student/in", true);
  await putFile(hdfs, "in/small", "new");
  await folder.tidy();
  expect(String(await readToEnd(await pinned.open("/user/student/in/small")))).toBe("old");
  expect(await readToEnd(await pinned.open("/user/student/in/large"))).toHaveLength(100_000);
  await pinned.release();
  await folder.tidy();
  expect(readdirSync(join(folder.path, "blobs"))).toEqual([]);
  expect(await readText(hdfs, "in/small")).toBe("new");
});

test("an append is refused if it would undo another", async () => {
  const hdfs = builtInFileSystem(temporaryDataFolder(), "student");
  await putFile(hdfs, "log", "a");
  const late = await hdfs.append("/user/student/log");
  await putFile(hdfs, "log", "b", { overwrite: true });
  await refused(late.commit(), "IOException");
  expect(await readText(hdfs, "log")).toBe("b");
});

async function append(hdfs, name, bytes) {
  await writeWhole(await hdfs.append(`/user/student/${name}`), (sink) => sink.write([bytes]));
}

async function expectBytes(hdfs, name, bytes) {
  expect((await readToEnd(await hdfs.open(`/user/student/${name}`))).equals(bytes)).toBe(true);
}

test("an append shares the bytes of a large file, whose copies stay as they were", async () => {
  const folder = temporaryDataFolder();
  const blobs = join(folder.path, "blobs");
  const hdfs = builtInFileSystem(folder, "student", { maxBytes: 4_100_000, maxEntries: 5 });
  const [old, added] = [randomBytes(2_000_000), randomBytes(70_000)];
  await putFile(hdfs, "log", old);
  await hdfs.copy("/user/student/log", "/user/student/copy");
  await append(hdfs, "log", Buffer.alloc(0));
  await append(hdfs, "log", added);
  await append(hdfs, "copy", Buffer.from("other"));
  const sizes = readdirSync(blobs).map((name) => statSync(join(blobs, name)).size);
  expect(sizes.sort()).toEqual([2_000_000, 70_000]);
  expect(await hdfs.quota()).toMatchObject({ usedBytes: 4_070_005 });
  await expectBytes(hdfs, "copy", Buffer.concat([old, Buffer.from("other")]));

  await hdfs.delete("/user/student/copy", false);
  await folder.tidy();
  await expectBytes(hdfs, "log", Buffer.concat([old, added]));
  await hdfs.delete("/user/student/log", false);
  await folder.tidy();
  expect(readdirSync(blobs)).toEqual([]);
});

test("a file that grows again and again keeps few pieces, and reads right across their joins", async () => {
  const folder = temporaryDataFolder();
  const hdfs = builtInFileSystem(folder, "student");
  let all = Buffer.alloc(0);
  await putFile(hdfs, "log", all);
  for (let turn = 0; turn < 20; turn++) {
    const added = randomBytes(turn % 3 === 0 ? 3 : 1_100_000);
    await append(hdfs, "log", added);
    const reader = await hdfs.open("/user/student/log");
    const [from, target] = [Math.max(0, all.length - 5), Buffer.alloc(10)];
    all = Buffer.concat([all, added]);
    expect(target.subarray(0, await reader.read(target, from))).toEqual(all.subarray(from, from + 10));
    await reader.close();
  }
  await folder.tidy();
  await expectBytes(hdfs, "log", all);
  expect(readdirSync(join(folder.path, "blobs")).length).toBeLessThan(6);
});

test("a file that was stored in the first format can be appended to", async () => {
  const path = temporaryPath();
  const old = openDataFolder(path, MIGRATIONS.slice(0, 1));
  const bytes = randomBytes(2_000_000);
  await putFile(builtInFileSystem(old, "student"), "log", bytes);
  await old.close();
  const hdfs = builtInFileSystem(temporaryDataFolder(path), "student");
  await append(hdfs, "log", Buffer.from("more"));
  await expectBytes(hdfs, "log", Buffer.concat([bytes, Buffer.from("more")]));
});

test("a listing longer than a page is whole", async () => {
  const hdfs = builtInFileSystem(temporaryDataFolder(), "student");
  await putFiles(hdfs, Object.fromEntries(Array.from({ length: 4001 }, (_, index) => [index, ""])));
  expect(new Set((await hdfs.list("/user/student")).map((entry) => entry.path)).size).toBe(4001);
});

test("a full disk is named as the cause, and loses nothing", async () => {
  const folder = temporaryDataFolder();
  const hdfs = builtInFileSystem(folder, "student");
  await putFile(hdfs, "kept", "x");
  folder.db.pragma("max_page_count = 1");
  await expect(putFile(hdfs, "new", Buffer.alloc(60_000))).rejects.toThrow("No space left on device");
  expect(await readFiles(hdfs, ".")).toEqual({ kept: "x" });
  expect(await hdfs.quota()).toMatchObject({ usedBytes: 1, usedEntries: 1 });
});

test("a watcher learns whose files changed, here and through another connection", async () => {
  const folder = temporaryDataFolder();
  const changed: string[] = [];
  watchFileSystems(folder, (user) => changed.push(user));
  await putFile(builtInFileSystem(folder, "near"), "a", "");
  expect(changed).toEqual(["near"]);
  await putFile(builtInFileSystem(temporaryDataFolder(folder.path), "far"), "a", "");
  await expect.poll(() => changed, { timeout: 60_000 }).toEqual(["near", "far"]);
});
