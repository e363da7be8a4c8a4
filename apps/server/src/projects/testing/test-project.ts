import { deleteEntries } from "@howdah/protocol/project-tree";
import { createProject, listEntries, saveFile } from "@howdah/protocol/projects";
import { startTestServer, type UserClient } from "../../testing/test-server.ts";

/** A project's files as `{ path: text }`, with `path/` for a folder. */
export async function treeOf(client: UserClient, projectId: number) {
  const entries = await client.call(listEntries, { params: { projectId } });
  return Object.fromEntries(
    entries.map((entry) => (entry.kind === "file" ? [entry.path, entry.text] : [`${entry.path}/`, null])),
  );
}

/** A server whose owner has one project, holding just these files. */
export async function startWithProject(files: Record<string, string> = {}) {
  const server = await startTestServer();
  const { owner } = server;
  const { id: projectId } = await owner.call(createProject, { body: { name: "Test", templateId: "empty" } });
  const params = { projectId };
  await owner.call(deleteEntries, { params, body: { paths: Object.keys(await treeOf(owner, projectId)) } });
  server.folder.sql("DELETE FROM project_deletions").run();
  const save = (path: string, text: string, baseRevision = 0) =>
    owner.call(saveFile, { params, body: { path, text, baseRevision } });
  for (const [path, text] of Object.entries(files)) await save(path, text);
  return { server, owner, params, save, tree: () => treeOf(owner, projectId) };
}
