import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { writeWhole } from "@howdah/hdfs/copy-tree";
import { listDeletions } from "@howdah/protocol/project-tree";
import { projectLimits } from "@howdah/protocol/projects";
import { expect, test } from "vitest";
import { startWithProject } from "./testing/test-project.ts";

async function startWithTree(files?: Record<string, string>) {
  const project = await startWithProject(files);
  const local = project.server.projects.fileTree(project.owner.user, project.params.projectId);
  const put = async (path: string, bytes: Buffer) =>
    writeWhole(await local.create(path, { overwrite: true }), async (sink) => {
      for (let start = 0; start < bytes.length; start += 300_000)
        await sink.write([bytes.subarray(start, start + 300_000)]);
    });
  return { ...project, local, put };
}

test.each([
  ["nothing", Buffer.alloc(0), ""],
  ["text with a byte order mark", Buffer.from("\ufeff雲\r\n"), "\ufeff雲\r\n"],
  ["Big5", Buffer.from([0xb6, 0xb3]), null],
  ["UTF-16", Buffer.from("ab", "utf16le"), null],
  ["text too long to edit", Buffer.alloc(projectLimits.textBytes + 1, "ab"), null],
])("%s comes back byte for byte", async (_, bytes, text) => {
  const { local, put, tree } = await startWithTree();
  await put("/out/part", bytes);
  const reader = await local.open("/out/part");
  expect((await buffer(reader.stream())).equals(bytes)).toBe(true);
  await reader.close();
  expect(await tree()).toEqual({ "out/": null, "out/part": text });
});

test("a folder lists its own entries, empty folders included", async () => {
  const { local } = await startWithTree({ "a/b/deep": "1", "a/x": "22", top: "" });
  await local.mkdirs("/a/empty");
  expect(await local.list("/a")).toMatchObject([
    { path: "/a/b", isDirectory: true },
    { path: "/a/empty", isDirectory: true },
    { path: "/a/x", isDirectory: false, lengthBytes: 2 },
  ]);
  expect(await local.list("/")).toMatchObject([{ path: "/a" }, { path: "/top" }]);
});

test("refusals carry Hadoop's names", async () => {
  const { local } = await startWithTree({ "a/x": "1" });
  const late = await local.create("/new");
  await (await local.create("/new")).commit();
  for (const [action, name] of [
    [() => late.commit(), "FileAlreadyExistsException"],
    [() => local.open("/a"), "FileNotFoundException"],
    [() => local.list("/gone"), "FileNotFoundException"],
    [() => local.create("/a/x"), "FileAlreadyExistsException"],
    [() => local.create("/a", { overwrite: true }), "FileAlreadyExistsException"],
    [() => local.mkdirs("/a/x/y"), "ParentNotDirectoryException"],
    [() => local.delete("/a", false), "PathIsNotEmptyDirectoryException"],
    [() => local.delete("/", true), "AccessControlException"],
  ] as const) {
    await expect(action()).rejects.toMatchObject({ name });
  }
});

test("what a program deletes can be restored", async () => {
  const { owner, params, local } = await startWithTree({ "a/x": "1" });
  expect([await local.delete("/a", true), await local.delete("/a", true)]).toEqual([true, false]);
  expect(await owner.call(listDeletions, { params })).toMatchObject([{ path: "a" }]);
});

test("a project's size is limited, and neither a refused file nor a replaced one stays on the disk", async () => {
  const { server, put, tree } = await startWithTree();
  const overHalf = Buffer.alloc(projectLimits.projectBytes / 2 + 1);
  await put("/a", overHalf);
  await expect(put("/b", overHalf)).rejects.toMatchObject({ name: "QuotaExceededException" });
  await put("/a", Buffer.from("small"));
  expect(await tree()).toEqual({ a: "small" });
  await server.folder.tidy();
  expect(readdirSync(join(server.folder.path, "blobs"))).toEqual([]);
});
