import { deleteEntries, moveEntries } from "@howdah/protocol/project-tree";
import { deleteProject, projectEntriesTopic, projectLimits } from "@howdah/protocol/projects";
import { expect, test } from "vitest";
import { startTestServer } from "../testing/test-server.ts";
import { startWithProject, treeOf } from "./testing/test-project.ts";

test("text comes back exactly, after a restart too", async () => {
  const files = { "西 %#'<script>.ts": "\ufeffa\r\nb\0😀", empty: "" };
  const { server, params } = await startWithProject(files);
  await server.close();
  const { owner } = await startTestServer({ dataPath: server.folder.path });
  expect(await treeOf(owner, params.projectId)).toEqual(files);
});

test("of two tabs that save over one revision, the second is refused", async () => {
  const { save, tree } = await startWithProject();
  const { revision } = await save("a.ts", "base");
  const results = await Promise.allSettled([save("a.ts", "one", revision), save("a.ts", "two", revision)]);
  const winner = results.findIndex(({ status }) => status === "fulfilled");
  expect(results[1 - winner]).toMatchObject({ reason: { status: 409, code: "save-conflict" } });
  expect(await tree()).toEqual({ "a.ts": ["one", "two"][winner] });
});

test("a save whose answer was lost can be sent again", async () => {
  const { save } = await startWithProject();
  const { revision } = await save("a.ts", "base");
  expect(await save("a.ts", "half \ud83d", revision)).toEqual(await save("a.ts", "half \ud83d", revision));
});

test("a save does not bring back a file that was deleted elsewhere", async () => {
  const { owner, params, save } = await startWithProject();
  const { revision } = await save("a.ts", "base");
  await owner.call(deleteEntries, { params, body: { paths: ["a.ts"] } });
  await expect(save("a.ts", "more", revision)).rejects.toMatchObject({
    code: "save-conflict",
    details: { revision: 0 },
  });
});

test("text is limited, by the file and by the project", async () => {
  const { save, tree } = await startWithProject();
  const largest = "x".repeat(projectLimits.textBytes);
  await expect(save("a", `${largest}x`)).rejects.toMatchObject({ code: "project-text-too-large" });
  const count = projectLimits.projectTextBytes / largest.length;
  for (let index = 0; index < count; index++) await save(String(index), largest);
  await expect(save("new/more", "x")).rejects.toMatchObject({ code: "project-too-much-text" });
  expect(Object.keys(await tree())).toHaveLength(count);
});

test("a subscriber gets everything, then only what changes, then word that the project is gone", async () => {
  const { owner, params, save } = await startWithProject({ "a.ts": "1" });
  const changes = await owner.subscribe(projectEntriesTopic, params);
  expect(await changes.next()).toMatchObject({ reset: true, changed: [{ path: "a.ts", text: "1" }] });

  const saved = await save("b.ts", "2");
  expect(await changes.next()).toEqual({ reset: false, changed: [{ ...saved, text: "2" }], removed: [] });

  await owner.call(moveEntries, { params, body: { moves: [{ from: "b.ts", to: "src/c.ts" }] } });
  expect(await changes.next()).toMatchObject({
    changed: [{ path: "src" }, { id: saved.id, path: "src/c.ts" }],
    removed: ["b.ts"],
  });

  await owner.call(deleteProject, { params });
  await expect(changes.next()).rejects.toMatchObject({ code: "project-not-found" });
});

test("a run's sources stay as they were when it started", async () => {
  const { server, owner, params, save } = await startWithProject();
  const { revision } = await save("src/a.ts", "before");
  const read = server.projects.sources(owner.user, params.projectId);
  await save("src/a.ts", "after", revision);
  expect([read("src/a.ts"), read("src"), read("b.ts")]).toEqual(["before", undefined, undefined]);
});
