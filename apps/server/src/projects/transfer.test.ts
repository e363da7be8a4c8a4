import { readdirSync } from "node:fs";
import { join } from "node:path";
import { downloadProjectFile, uploadProjectFile } from "@howdah/protocol/project-tree";
import { exportProject, importProject, projectLimits, renameProject } from "@howdah/protocol/projects";
import { expect, test } from "vitest";
import { rawZip } from "../zip/testing/raw-zip.ts";
import { unzip } from "../zip/testing/unzip.ts";
import { startWithProject, treeOf } from "./testing/test-project.ts";

const binary = Buffer.from([0, 0xff, 13, 10]);

test("a project survives export and import, whatever its name and bytes", async () => {
  const { server, owner, params, tree } = await startWithProject({ "src/西 %#.ts": "\ufeffa\r\n" });
  await owner.call(renameProject, { params, body: { name: "../C:作業" } });
  await owner.call(uploadProjectFile, { params, query: { path: "src/data" }, body: binary });
  await server.projects.fileTree(owner.user, params.projectId).mkdirs("/src/empty");

  const zip = await owner.call(exportProject, { params });
  expect(Object.keys(await unzip(zip))).toContain("_._C_作業/src/西 %#.ts");
  const copy = await owner.call(importProject, { query: { name: "Copy" }, body: zip });
  expect(copy).toMatchObject({ name: "Copy", mainFile: "src/西 %#.ts" });
  expect(await treeOf(owner, copy.id)).toEqual(await tree());
  const download = { params: { projectId: copy.id }, query: { path: "src/data" } };
  expect(await owner.call(downloadProjectFile, download)).toEqual(binary);
});

test("a zip from macOS or Windows loses its clutter and its top folder", async () => {
  const { owner } = await startWithProject();
  const body = rawZip(
    { name: "lab\\src\\A.ts", contents: "a" },
    { name: "lab/.DS_Store" },
    { name: "__MACOSX/lab/._A.ts" },
    { name: "lab/Desktop.ini" },
    { name: "lab/.git/HEAD" },
    { name: "lab/node_modules/.bin/tsc", unixMode: 0o120777 },
    { name: Buffer.from("lab/\xb6\xb3.txt", "latin1") },
  );
  const { id } = await owner.call(importProject, { query: { name: "lab", nameEncoding: "big5" }, body });
  expect(await treeOf(owner, id)).toEqual({ "src/": null, "src/A.ts": "a", "雲.txt": "" });
});

const fine = { name: "fine.bin", contents: Buffer.alloc(200_000) };
const megabyteOfText = "x".repeat(2 ** 20);

test.each([
  ["zip-damaged", () => "not a zip"],
  ["zip-damaged", () => rawZip(fine, { name: "b", contents: "b", statedChecksum: 1 })],
  ["zip-escapes", () => rawZip(fine, { name: "../b" })],
  ["zip-too-large", () => rawZip(fine, { name: "b", statedBytes: projectLimits.projectBytes })],
  ["project-path-invalid", () => rawZip(fine, { name: "12:30.txt" })],
  ["project-too-large", () => Buffer.alloc(projectLimits.projectBytes * 1.5)],
  [
    "project-too-much-text",
    () =>
      rawZip(...Array.from({ length: 17 }, (_, index) => ({ name: `${index}`, contents: megabyteOfText }))),
  ],
])("a zip that is refused with %s leaves nothing behind", async (code, makeZip) => {
  const { server, owner } = await startWithProject();
  await expect(owner.call(importProject, { query: { name: "Bad" }, body: makeZip() })).rejects.toMatchObject({
    code,
  });
  expect(server.projects.listOf(owner.user).all()).toHaveLength(1);
  for (const folder of ["blobs", "temporary"])
    expect(readdirSync(join(server.folder.path, folder))).toEqual([]);
});

test("an upload overwrites only when told to, and a missing file is not offered", async () => {
  const { owner, params, tree } = await startWithProject({ "a.html": "old" });
  const upload = (overwrite: boolean) =>
    owner.call(uploadProjectFile, { params, query: { path: "a.html", overwrite }, body: "<script>" });
  await expect(upload(false)).rejects.toMatchObject({ code: "project-path-taken" });
  await upload(true);
  expect(await tree()).toEqual({ "a.html": "<script>" });

  const download = (path: string) => owner.request(downloadProjectFile, { params, query: { path } });
  expect((await download("a.html")).headers.get("content-disposition")).toBe('attachment; filename="a.html"');
  const missing = await download("gone");
  expect([missing.status, missing.headers.get("content-disposition")]).toEqual([404, null]);
});
