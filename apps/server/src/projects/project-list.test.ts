import { putFiles, readFiles } from "@howdah/hdfs/testing/files";
import * as treeRoutes from "@howdah/protocol/project-tree";
import * as projectRoutes from "@howdah/protocol/projects";
import type { Route } from "@howdah/protocol/route";
import { expect, test } from "vitest";
import { startTestServer } from "../testing/test-server.ts";
import { startWithProject, treeOf } from "./testing/test-project.ts";

const { createProject, deleteProject, listDeletedProjects, listProjects, renameProject, restoreProject } =
  projectRoutes;
const { projectEntriesTopic, projectLimits, projectListTopic } = projectRoutes;
const named = (name: string) => ({ body: { name, templateId: "word-count" } });

test("a new user has one WordCount project, with its input in HDFS, however many tabs ask at once", async () => {
  const { owner, fileSystemOf } = await startTestServer();
  await Promise.all([1, 2, 3].map(() => owner.call(listProjects)));
  const projects = await owner.call(listProjects);
  expect(projects).toMatchObject([{ mainFile: "WordCount.ts" }]);
  expect((await treeOf(owner, projects[0]!.id))["WordCount.ts"]).toContain("Mapper");
  expect(Object.keys(await readFiles(fileSystemOf(owner.user), "input"))).toEqual(["input1", "input2"]);

  await owner.call(deleteProject, { params: { projectId: projects[0]!.id } });
  expect(await owner.call(listProjects)).toEqual([]);
});

test("sample input is never added to a folder that the user already has", async () => {
  const { owner, fileSystemOf } = await startTestServer();
  await putFiles(fileSystemOf(owner.user), { "input/book.txt": "mine" });
  await owner.call(createProject, named("A"));
  expect(await readFiles(fileSystemOf(owner.user), ".")).toEqual({ "input/book.txt": "mine" });
});

test("a taken name gets a number on creation, and is refused on renaming", async () => {
  const { owner } = await startTestServer();
  await owner.call(createProject, named("作業 <b>"));
  const second = await owner.call(createProject, named("作業 <b>"));
  expect(second.name).toBe("作業 <b> 2");
  await expect(
    owner.call(renameProject, { params: { projectId: second.id }, body: { name: "作業 <b>" } }),
  ).rejects.toMatchObject({ code: "project-name-taken" });
});

test("a deleted project comes back whole, until it has been gone too long", async () => {
  const { server, owner, params, tree } = await startWithProject({ "a.ts": "1" });
  await owner.call(deleteProject, { params });
  await expect(tree()).rejects.toMatchObject({ code: "project-not-found" });
  expect(await owner.call(listDeletedProjects)).toMatchObject([{ name: "Test" }]);
  await owner.call(restoreProject, { params });
  expect(await tree()).toEqual({ "a.ts": "1" });

  server.folder.sql("UPDATE projects SET deleted_at_ms = 1").run();
  await expect(owner.call(restoreProject, { params })).rejects.toMatchObject({ code: "project-not-found" });
  await owner.call(deleteProject, {
    params: { projectId: (await owner.call(createProject, named("B"))).id },
  });
  expect(server.folder.sql("SELECT name FROM projects").all()).toEqual([{ name: "B" }]);
});

test("the list is pushed as it changes", async () => {
  const { owner, params } = await startWithProject();
  const list = await owner.subscribe(projectListTopic, {});
  expect(await list.next()).toMatchObject([{ name: "Test" }]);
  await owner.call(renameProject, { params, body: { name: "Renamed" } });
  expect(await list.next()).toMatchObject([{ name: "Renamed" }]);
});

test("a user can have only so many projects", async () => {
  const { owner, projects } = await startTestServer();
  await projects.editList(owner.user, (list) => {
    for (let count = 0; count < projectLimits.projectsPerUser; count++) list.add(`P${count}`);
  });
  await expect(owner.call(createProject, named("More"))).rejects.toMatchObject({ code: "too-many-projects" });
});

test("every route and topic treats another user's project as missing", async () => {
  const { server, owner, params, save, tree } = await startWithProject();
  const { id: fileId, revision } = await save("a.ts", "secret");
  const stranger = await server.addUser("stranger");
  const values = { name: "x", path: "a.ts", text: "x", baseRevision: revision, kind: "file" };
  const body = { ...values, moves: [], paths: [], deletionIds: [] };
  const routes = Object.values({ ...projectRoutes, ...treeRoutes }).filter(
    (route) => "method" in route && route.path.includes(":projectId"),
  ) as Route[];
  expect(routes.length).toBeGreaterThan(10);
  for (const route of routes) {
    const input = {
      params: { ...params, fileId, revision },
      query: values,
      body: route.body === "bytes" ? "x" : route.body && body,
    };
    await expect(stranger.call(route, input), route.path).rejects.toMatchObject({
      code: "project-not-found",
    });
  }
  const subscriber = await stranger.subscribe(projectEntriesTopic, params);
  await expect(subscriber.next()).rejects.toMatchObject({ code: "project-not-found" });
  expect(await tree()).toEqual({ "a.ts": "secret" });

  // Nor can its files be named through a project of one's own.
  const own = { projectId: (await stranger.call(listProjects))[0]!.id };
  const gone = { code: "project-version-gone" };
  expect(await stranger.call(treeRoutes.listRevisions, { params: { ...own, fileId } })).toEqual([]);
  await expect(stranger.call(treeRoutes.getRevision, { params: { ...own, revision } })).rejects.toMatchObject(
    gone,
  );
  const [deletion] = await owner.call(treeRoutes.deleteEntries, { params, body: { paths: ["a.ts"] } });
  await expect(
    stranger.call(treeRoutes.restoreDeletions, { params: own, body: { deletionIds: [deletion!.id] } }),
  ).rejects.toMatchObject(gone);
});
