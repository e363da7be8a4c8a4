import {
  createEntry,
  deleteEntries,
  listDeletions,
  moveEntries,
  type NewEntryKind,
  restoreDeletions,
} from "@howdah/protocol/project-tree";
import { projectLimits } from "@howdah/protocol/projects";
import { expect, test } from "vitest";
import { startWithProject } from "./testing/test-project.ts";

test("a new mapper is named after its file", async () => {
  const { owner, params, tree } = await startWithProject();
  await owner.call(createEntry, { params, body: { path: "src/字數Mapper.ts", kind: "mapper" } });
  expect((await tree())["src/字數Mapper.ts"]).toContain("class 字數Mapper extends Mapper");
});

test.each<[string, NewEntryKind, string]>([
  ["a.ts", "file", "project-path-taken"],
  ["src", "folder", "project-path-taken"],
  ["a.ts/b/c.ts", "file", "project-parent-is-file"],
  ["my mapper.ts", "mapper", "class-name-invalid"],
  ["class.ts", "reducer", "class-name-invalid"],
  ["Mapper.ts", "mapper", "class-name-invalid"],
  ...["../x", "/x", "x/", "a//b", "./x", "C:x", "a\\b", "a\nb"].map(
    (path): [string, NewEntryKind, string] => [path, "file", "project-path-invalid"],
  ),
  ["雲".repeat(86), "file", "project-path-too-long"],
])("making %j as a %s is refused with %s", async (path, kind, code) => {
  const { owner, params, tree } = await startWithProject({ "a.ts": "1", "src/b.ts": "2" });
  const before = await tree();
  await expect(owner.call(createEntry, { params, body: { path, kind } })).rejects.toMatchObject({ code });
  expect(await tree()).toEqual(before);
});

test("a folder moves with what it holds, and not with its neighbours in name", async () => {
  const { owner, params, tree } = await startWithProject({ "a/b/x": "1", "a.ts": "2", a0: "3" });
  await owner.call(moveEntries, { params, body: { moves: [{ from: "a", to: "😀" }] } });
  expect(await tree()).toEqual({ "😀/": null, "😀/b/": null, "😀/b/x": "1", "a.ts": "2", a0: "3" });
});

test.each([
  ["a", "a/inner", "project-move-into-itself"],
  ["a", "b.ts", "project-path-taken"],
  ["gone", "c", "project-path-missing"],
  ["a", `${"d/".repeat(31)}d`, "project-path-too-long"],
])("moving %s to %s is refused with %s, along with the moves beside it", async (from, to, code) => {
  const { owner, params, tree } = await startWithProject({ "a/x": "1", "b.ts": "2", fine: "3" });
  const before = await tree();
  const moves = [
    { from: "fine", to: "moved" },
    { from, to },
  ];
  await expect(owner.call(moveEntries, { params, body: { moves } })).rejects.toMatchObject({ code });
  expect(await tree()).toEqual(before);
});

test("what was deleted comes back, beside whatever has taken its name", async () => {
  const { owner, params, save, tree } = await startWithProject({ "src/a.ts": "1", "b.ts": "old" });
  const deletions = await owner.call(deleteEntries, { params, body: { paths: ["src/a.ts", "src", "b.ts"] } });
  expect(await tree()).toEqual({});
  expect(await owner.call(listDeletions, { params })).toMatchObject([{ path: "src" }, { path: "b.ts" }]);

  await save("b.ts", "new");
  await owner.call(restoreDeletions, { params, body: { deletionIds: deletions.map(({ id }) => id) } });
  expect(await tree()).toEqual({ "src/": null, "src/a.ts": "1", "b.ts": "new", "b 2.ts": "old" });
  expect(await owner.call(listDeletions, { params })).toEqual([]);
});

test("a project holds only so many entries, and so does its trash", async () => {
  const { server, owner, params, save } = await startWithProject({ first: "" });
  const remove = (path: string) => owner.call(deleteEntries, { params, body: { paths: [path] } });
  await remove("first");
  await server.projects.open(owner.user, params.projectId).edit(({ entries }) => {
    for (let count = 1; count < projectLimits.entriesPerProject; count++) entries.write(`many/${count}`, "");
  });
  await expect(save("more", "")).rejects.toMatchObject({ code: "project-too-many-entries" });
  await remove("many");
  expect(await owner.call(listDeletions, { params })).toMatchObject([{ path: "many" }]);
});
