import { readdirSync } from "node:fs";
import { join } from "node:path";
import { temporaryDataFolder } from "@howdah/storage/testing/temporary-data-folder";
import { describe, expect, test } from "vitest";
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
