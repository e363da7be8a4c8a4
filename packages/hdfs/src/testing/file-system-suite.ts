import { buffer } from "node:stream/consumers";
import { beforeEach, expect, test } from "vitest";
import { writeWhole } from "../copy-tree.ts";
import type { FileSystem } from "../file-system.ts";
import type { FileSystemErrorName } from "../file-system-error.ts";
import { putFile, putFiles, readBytes, readFiles, readText, readToEnd, stageFiles } from "./files.ts";

export function refused(action: Promise<unknown>, name: FileSystemErrorName) {
  return expect(action).rejects.toMatchObject({ name });
}

/** What every store must do. `connect` gives two users of one store, each with an empty, private home. */
export function fileSystemSuite(connect: () => Promise<[FileSystem, FileSystem]>) {
  let hdfs: FileSystem;
  let stranger: FileSystem;
  const at = (path: string) => `${hdfs.workingDirectory}/${path}`;
  const names = (entries: { path: string }[]) => entries.map((entry) => entry.path.split("/").at(-1));
  beforeEach(async () => {
    [hdfs, stranger] = await connect();
  });

  test.each([0, 1, 65_536, 65_537, 9_000_001])("%i bytes come back as they were written", async (size) => {
    const bytes = Buffer.alloc(size, Buffer.from([0xef, 0xbb, 0xbf, 0, 13, 10, 0xff]));
    const reused = Buffer.alloc(50_000);
    await writeWhole(await hdfs.create(at("new/file")), async (sink) => {
      for (let start = 0; start < size; start += reused.length) {
        const chunk = reused.subarray(0, bytes.copy(reused, 0, start));
        await sink.write([chunk.subarray(0, 9), chunk.subarray(9)]);
      }
    });
    expect((await readBytes(hdfs, "new/file")).equals(bytes)).toBe(true);

    const reader = await hdfs.open(at("new/file"));
    const start = Math.max(0, size - 5);
    expect(await reader.read(Buffer.alloc(9), start)).toBe(size - start);
    expect(await buffer(reader.stream(start, size + 9))).toEqual(bytes.subarray(start));
    await reader.close();
  });

  test("a file shows only once it is committed, and a discarded one never", async () => {
    await putFile(hdfs, "a", "old");
    const writer = await hdfs.create(at("a"), { overwrite: true });
    await writer.write([Buffer.alloc(200_000)]);
    expect(await readFiles(hdfs, ".")).toEqual({ a: "old" });
    await writer.discard();
    await expect(writer.commit()).rejects.toThrow();
    expect(await readFiles(hdfs, ".")).toEqual({ a: "old" });
  });

  test("of two writers of one new name, the second to commit is refused", async () => {
    const late = await hdfs.create(at("a"));
    await putFile(hdfs, "a", "first");
    await refused(late.commit(), "FileAlreadyExistsException");
    expect(await readText(hdfs, "a")).toBe("first");
  });

  test("folders are listed in the byte order of their names, whole or by the page", async () => {
    const sorted = ["#%", "<script>", "B", "_x", "a b", "雲", "\uff5e", "😀"];
    await putFiles(hdfs, Object.fromEntries(sorted.toReversed().map((name) => [name, ""])));
    expect(names(await hdfs.list(hdfs.workingDirectory))).toEqual(sorted);
    expect(names(await hdfs.listPage(hdfs.workingDirectory, "B", 2))).toEqual(["_x", "a b"]);
  });

  test("refusals carry Hadoop's names", async () => {
    await putFiles(hdfs, { "folder/file": "x" });
    await refused(hdfs.open(at("missing")), "FileNotFoundException");
    await refused(hdfs.open(at("folder")), "FileNotFoundException");
    await refused(hdfs.list(at("missing")), "FileNotFoundException");
    await refused(hdfs.create(at("folder"), { overwrite: true }), "FileAlreadyExistsException");
    await refused(hdfs.mkdirs(at("folder/file")), "FileAlreadyExistsException");
    await refused(hdfs.mkdirs(at("folder/file/under")), "ParentNotDirectoryException");
    await refused(hdfs.delete(at("folder"), false), "PathIsNotEmptyDirectoryException");
    await refused(hdfs.mkdirs(at("12:30")), "InvalidPathException");
    await refused(hdfs.mkdirs(at("雲".repeat(86))), "InvalidPathException");
    await refused(hdfs.rename(at("folder"), at("missing/folder")), "FileNotFoundException");
    await refused(hdfs.rename(at("folder"), at("folder/inner")), "IOException");
    await refused(hdfs.copy(at("folder"), at("folder/inner")), "IOException");
    expect(await hdfs.delete(at("missing"), true)).toBe(false);
    expect(await readFiles(hdfs, ".")).toEqual({ "folder/file": "x" });
  });

  test("a copy outlives its source, and a rename takes a whole folder along", async () => {
    await putFiles(hdfs, { "a/x": "1", "a/b/c/y": "22" });
    await hdfs.copy(at("a"), at("copy"));
    await hdfs.rename(at("a/b"), at("moved"));
    await hdfs.delete(at("a"), true);
    expect(await readFiles(hdfs, ".")).toEqual({ "copy/x": "1", "copy/b/c/y": "22", "moved/c/y": "22" });
    await hdfs.setReplication(at("copy/x"), 3);
    expect(await hdfs.summarize(at("copy"))).toMatchObject({
      folderCount: 3,
      fileCount: 2,
      lengthBytes: 3,
      consumedBytes: 5,
    });
  });

  test("appending keeps a file's attributes, and an open reader its old contents", async () => {
    await putFile(hdfs, "log", "one ", { blockBytes: 1 << 20 });
    await hdfs.setPermission(at("log"), 0o600);
    await hdfs.setModifiedTime(at("log"), 1000);
    expect(await hdfs.stat(at("log"))).toMatchObject({ modifiedAtMs: 1000 });
    const reader = await hdfs.open(at("log"));
    await writeWhole(await hdfs.append(at("log")), (sink) => sink.write([Buffer.from("two")]));
    expect(await readText(hdfs, "log")).toBe("one two");
    expect(await hdfs.stat(at("log"))).toMatchObject({
      permission: 0o600,
      blockBytes: 1 << 20,
      lengthBytes: 7,
    });
    expect(String(await readToEnd(reader))).toBe("one ");
  });

  test("a folder is committed whole or not at all", async () => {
    await hdfs.commitFolder(at("out"), await stageFiles(hdfs, { _SUCCESS: "", "by/key/part": "old" }));
    const next = await stageFiles(hdfs, { part: "new" });
    await refused(hdfs.commitFolder(at("out"), next), "FileAlreadyExistsException");
    const clashing = await stageFiles(hdfs, { a: "1", "a/b": "2" });
    await refused(hdfs.commitFolder(at("out"), clashing, { replace: true }), "ParentNotDirectoryException");
    expect(await readFiles(hdfs, "out")).toEqual({ _SUCCESS: "", "by/key/part": "old" });
    await hdfs.commitFolder(at("out"), next, { replace: true });
    expect(await readFiles(hdfs, "out")).toEqual({ part: "new" });
  });

  test("a home is closed to others, and the root to all", async () => {
    await putFile(hdfs, "secret", "x");
    const own = `${stranger.workingDirectory}/taken`;
    for (const attempt of [
      () => stranger.stat(at("secret")),
      () => stranger.list(hdfs.workingDirectory),
      () => stranger.open(at("secret")),
      () => stranger.pin([at("secret")]),
      () => stranger.copy(at("secret"), own),
      () => stranger.copy("/user", own.replace("/user", "")),
      () => stranger.rename(at("secret"), own),
      () => stranger.create(at("new")),
      () => stranger.delete(at("secret"), false),
      () => stranger.setPermission(hdfs.workingDirectory, 0o777),
      () => hdfs.mkdirs("/top"),
      () => hdfs.delete(hdfs.workingDirectory, true),
      () => hdfs.delete("/", true),
    ]) {
      await refused(attempt(), "AccessControlException");
    }
  });

  test("mode bits bind the owner too, deep inside a folder as well", async () => {
    await putFiles(hdfs, { "a/b/file": "x" });
    await hdfs.setPermission(at("a/b/file"), 0o000);
    await refused(hdfs.open(at("a/b/file")), "AccessControlException");
    await refused(hdfs.append(at("a/b/file")), "AccessControlException");
    await refused(hdfs.copy(at("a"), at("copy")), "AccessControlException");
    await hdfs.setPermission(at("a/b"), 0o555);
    await refused(hdfs.create(at("a/b/new")), "AccessControlException");
    await refused(hdfs.delete(at("a"), true), "AccessControlException");
    await hdfs.setPermission(at("a/b"), 0o755);
    expect(await hdfs.delete(at("a"), true)).toBe(true);
  });
}
