import { readdirSync } from "node:fs";
import { join } from "node:path";
import { temporaryDataFolder } from "@howdah/storage/testing/temporary-data-folder";
import { ENTRIES_AT_ONCE } from "@howdah/storage/unnamed-trees";
import { expect, test } from "vitest";
import { refused } from "../testing/file-system-suite.ts";
import { putFile, readFiles, readText, stageFiles } from "../testing/files.ts";
import { builtInFileSystem, expireFiles } from "./built-in-file-system.ts";
import { DataSets } from "./data-sets.ts";

const [TREE, COPY] = ["/user/student/tree", "/user/student/copy"];
const FILES = Object.fromEntries([
  ...Array.from({ length: 2 * ENTRIES_AT_ONCE }, (_, index) => [`flat/${index}`, `${index}`]),
  ...Array.from({ length: 300 }, (_, index) => [`nested/${index % 7}/${index}/file`, `${index}`]),
  ["z", "on the disk".repeat(10_000)],
]);

async function withTree(limits?) {
  const folder = temporaryDataFolder();
  const hdfs = builtInFileSystem(folder, "student", limits);
  const rowCount = () => folder.sql<number>("SELECT count(*) FROM hdfs_entries").pluck().get()!;
  const emptyRowCount = rowCount();
  await hdfs.commitFolder(TREE, await stageFiles(hdfs, FILES));
  /** The quota, the rows and the blobs' files are those of what has a path. */
  async function expectNothingHidden() {
    const { folderCount, fileCount, lengthBytes } = await hdfs.summarize(hdfs.workingDirectory);
    const usedEntries = folderCount - 1 + fileCount;
    expect(await hdfs.quota()).toMatchObject({ usedEntries, usedBytes: lengthBytes });
    await folder.tidy();
    expect(rowCount()).toBe(emptyRowCount + usedEntries);
    expect(readdirSync(join(folder.path, "blobs"))).toHaveLength(lengthBytes > 1000 ? 1 : 0);
  }
  return { folder, hdfs, expectNothingHidden };
}

test("a large folder's copy shows only when whole, and others write meanwhile", async () => {
  const { folder, hdfs } = await withTree();
  await hdfs.setPermission(`${TREE}/z`, 0o400);
  const copying = hdfs.copy(`${TREE}/`, COPY);
  await builtInFileSystem(folder, "other").mkdirs("/user/other/made");
  expect(await hdfs.stat(COPY)).toBeUndefined();
  await copying;
  expect(await readFiles(hdfs, "copy")).toEqual(FILES);
  expect(await hdfs.stat(`${COPY}/z`)).toMatchObject({ permission: 0o644 });
  expect(await hdfs.summarize(COPY)).toEqual(await hdfs.summarize(TREE));
});

test.each([
  ["small", 1],
  ["large", ENTRIES_AT_ONCE],
])("a %s folder is copied and deleted by the same rules", async (_size, paddingCount) => {
  const hdfs = builtInFileSystem(temporaryDataFolder(), "student");
  const padding = Array.from({ length: paddingCount }, (_, index) => [`padding/${index}`, ""]);
  await hdfs.commitFolder(TREE, await stageFiles(hdfs, Object.fromEntries(padding)));
  await putFile(hdfs, "tree/a/deep/file", "text", { blockBytes: 512 });
  await putFile(hdfs, "tree/b/file", "");
  await hdfs.mkdirs(`${TREE}/empty`);
  await hdfs.setReplication(`${TREE}/a/deep/file`, 3);
  for (const name of ["a", "a/deep/file"]) await hdfs.setModifiedTime(`${TREE}/${name}`, 1);
  const chmod = (name, mode) => hdfs.setPermission(`${TREE}${name}`, mode);
  const denied = (access, name) => `access=${access}, inode="${TREE}${name}":`;

  // Of several obstacles, the one nearest to the top is named.
  for (const name of ["/a/deep/file", "/b/file", "/a/deep", "/empty", ""]) await chmod(name, 0o077);
  for (const [name, toCopy, toDelete] of [
    ["", denied("READ_EXECUTE", ""), denied("ALL", "")],
    ["/b/file", denied("READ", "/b/file"), denied("ALL", "/a/deep")],
    ["/a/deep", denied("READ_EXECUTE", "/a/deep"), denied("ALL", "/a/deep")],
  ]) {
    await expect(hdfs.copy(TREE, COPY)).rejects.toThrow(toCopy);
    await expect(hdfs.delete(TREE, true)).rejects.toThrow(toDelete);
    await chmod(name, 0o700);
  }
  await expect(hdfs.copy(TREE, COPY)).rejects.toThrow(denied("READ", "/a/deep/file"));

  await chmod("/a/deep/file", 0o400);
  await chmod("/a", 0o500);
  await hdfs.copy(TREE, COPY);
  const fresh = { owner: "student", modifiedAtMs: expect.toSatisfy((time) => time > 1) };
  for (const name of ["", "/a", "/empty"])
    expect(await hdfs.stat(`${COPY}${name}`)).toMatchObject({ ...fresh, permission: 0o755 });
  const kept = { lengthBytes: 4, replication: 3, blockBytes: 512 };
  expect(await hdfs.stat(`${COPY}/a/deep/file`)).toMatchObject({ ...fresh, ...kept, permission: 0o644 });

  await expect(hdfs.delete(TREE, true)).rejects.toThrow(denied("ALL", "/a"));
  await chmod("/a", 0o700);
  await chmod("/b/file", 0);
  expect(await hdfs.delete(TREE, true)).toBe(true);
  expect(await hdfs.quota()).toMatchObject({ usedEntries: paddingCount + 8, usedBytes: 4 });
});

test("a copy is of the folder as it was, even if that is deleted and tidied away meanwhile", async () => {
  const { folder, hdfs, expectNothingHidden } = await withTree();
  const copying = hdfs.copy(TREE, COPY);
  await hdfs.delete(`${TREE}/z`, false);
  await Promise.all([folder.tidy(), hdfs.delete(TREE, true).then(() => folder.tidy()), copying]);
  expect(await readFiles(hdfs, "copy")).toEqual(FILES);
  await expectNothingHidden();
});

test("a large copy that is refused on its way leaves nothing", async () => {
  const { hdfs, expectNothingHidden } = await withTree({ maxBytes: 2 ** 20, maxEntries: 5000 });
  await refused(hdfs.copy(TREE, COPY), "QuotaExceededException");
  await hdfs.setPermission(`${TREE}/flat/999`, 0o200);
  await refused(hdfs.copy(`${TREE}/flat`, COPY), "AccessControlException");
  await hdfs.setPermission(`${TREE}/flat/999`, 0o600);
  await Promise.all([
    refused(hdfs.copy(`${TREE}/flat`, COPY), "FileAlreadyExistsException"),
    hdfs.mkdirs(COPY),
  ]);
  expect(await hdfs.list(COPY)).toEqual([]);
  await expectNothingHidden();
});

test("a large folder is deleted whole or not at all, and gives its quota back at once", async () => {
  const { hdfs, expectNothingHidden } = await withTree();
  await refused(hdfs.delete(TREE, false), "PathIsNotEmptyDirectoryException");
  await hdfs.setPermission(`${TREE}/nested/6/6`, 0o500);
  await refused(hdfs.delete(TREE, true), "AccessControlException");
  expect(await readText(hdfs, "tree/flat/0")).toBe("0");
  await hdfs.setPermission(`${TREE}/nested/6/6`, 0o700);
  expect(await hdfs.delete(TREE, true)).toBe(true);
  await putFile(hdfs, "tree/new", "x");
  await expectNothingHidden();
  expect(await readFiles(hdfs, ".")).toEqual({ "tree/new": "x" });
});

test("what is added to a large folder while it is counted is deleted and given back too", async () => {
  const { hdfs, expectNothingHidden } = await withTree();
  await Promise.all([hdfs.delete(TREE, true), hdfs.mkdirs(`${TREE}/late`)]);
  expect(await hdfs.list(hdfs.workingDirectory)).toEqual([]);
  await expectNothingHidden();
});

test("a large folder expires, all but the way to what is newer", async () => {
  const { folder, hdfs, expectNothingHidden } = await withTree();
  const expire = (beforeMs) => expireFiles(folder, "student", TREE, beforeMs);
  const laterMs = Date.now() + 3_600_000;
  await hdfs.mkdirs(`${TREE}/nested/0/old`);
  await hdfs.mkdirs(`${TREE}/nested/1/new`);
  for (const name of ["nested/1/new", "nested/6/6/file", "z", "flat"])
    await hdfs.setModifiedTime(`${TREE}/${name}`, laterMs);
  expect(await expire(1)).toBe(0);
  expect(await expire(laterMs)).toBe(Object.keys(FILES).length - 2);
  expect(Object.keys(await readFiles(hdfs, "tree"))).toEqual(["nested/6/6/file", "z"]);
  expect(await hdfs.summarize(TREE)).toMatchObject({ folderCount: 6 });
  await expectNothingHidden();
  expect(await expire(laterMs + 1)).toBe(2);
  expect(await hdfs.list(TREE)).toEqual([]);
});

test("old files beside a new one expire in slices, and none once their folder is restored", async () => {
  const { folder, hdfs, expectNothingHidden } = await withTree();
  const laterMs = Date.now() + 3_600_000;
  await hdfs.delete(`${TREE}/nested`, true);
  for (const name of ["flat/0", "z"]) await hdfs.setModifiedTime(`${TREE}/${name}`, laterMs);
  await hdfs.copy(`${TREE}/flat`, `${TREE}/more`);
  await hdfs.setModifiedTime(`${TREE}/more/0`, laterMs);
  const [count] = await Promise.all([
    expireFiles(folder, "student", TREE, laterMs),
    hdfs.rename(`${TREE}/more`, COPY),
  ]);
  expect(await hdfs.list(`${TREE}/flat`)).toMatchObject([{ path: `${TREE}/flat/0` }]);
  const { fileCount } = await hdfs.summarize(COPY);
  expect(fileCount).toBeGreaterThanOrEqual(ENTRIES_AT_ONCE);
  expect(count).toBe(4 * ENTRIES_AT_ONCE - 1 - fileCount);
  await expectNothingHidden();
});

test("a folder expires however deep renames have made it", async () => {
  const folder = temporaryDataFolder();
  const hdfs = builtInFileSystem(folder, "student");
  const levels = "/d".repeat(900);
  await putFile(hdfs, "tree/file", "");
  for (let round = 0; round < 8; round++) {
    await hdfs.mkdirs(`${COPY}${levels}`);
    await hdfs.rename(TREE, `${COPY}${levels}/d`);
    await hdfs.rename(COPY, TREE);
  }
  expect(await expireFiles(folder, "student", TREE, Date.now() + 3_600_000)).toBe(1);
  expect(await hdfs.quota()).toMatchObject({ usedEntries: 1 });
});

test("a large data set shows only when whole, and leaves nothing if it is refused", async () => {
  const { folder, hdfs } = await withTree();
  const dataSets = new DataSets(folder);
  const rowCount = () => folder.sql("SELECT count(*) FROM hdfs_entries").pluck().get();
  const [quota, rows] = [await hdfs.quota(), rowCount()];
  const refuse = () => Promise.reject(new Error("No room"));
  await expect(dataSets.publish("student", TREE, "set", refuse)).rejects.toThrow("No room");
  await folder.tidy();
  expect(rowCount()).toBe(rows);

  const publishing = dataSets.publish("student", TREE, "set", (work) => folder.commit(work));
  await folder.flush();
  expect(await hdfs.stat("/data")).toBeUndefined();
  await publishing;
  expect(dataSets.summarize("set")).toEqual(await hdfs.summarize(TREE));
  const owned = folder.sql("SELECT count(*) FROM hdfs_entries WHERE owner = 'student'").pluck().get();
  expect(owned).toBe(1 + quota.usedEntries);
  expect(await hdfs.quota()).toEqual(quota);
});
