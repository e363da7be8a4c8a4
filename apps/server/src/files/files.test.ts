import { randomBytes } from "node:crypto";
import { readBytes, readFiles, readText } from "@howdah/hdfs/testing/files";
import * as routes from "@howdah/protocol/files";
import * as viewer from "@howdah/protocol/viewer";
import { expect, test, vi } from "vitest";
import { unzip } from "../zip/testing/unzip.ts";
import { HOME, serverWith, TRASH } from "./testing/files-server.ts";

test.each([
  "西遊記 第一回.txt",
  "100% #1 ?a=b&c+d",
  `"it's"`,
  "<script>alert(1)<script>.html",
  "é\\%41\r\n.svg",
])("%j goes up and comes down unchanged, and only as a download", async (name) => {
  const { api } = await serverWith();
  const query = { path: `${HOME}/${name}` };
  const body = "<svg onload='alert(1)'>";
  await api.call(routes.uploadFile, { query, body });
  expect((await api.call(routes.listFiles, { query: { path: HOME } })).entries).toMatchObject([query]);

  const response = await api.request(routes.downloadFiles, { query });
  expect(await response.text()).toBe(body);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "application/octet-stream",
    "x-content-type-options": "nosniff",
    "content-security-policy": expect.stringContaining("sandbox"),
  });
  const disposition = response.headers.get("content-disposition")!;
  const encoded = /filename\*=UTF-8''(.*)/.exec(disposition)?.[1];
  expect(encoded ? decodeURIComponent(encoded) : JSON.parse(disposition.split("filename=")[1]!)).toBe(
    name.replace("\\", "_"),
  );
  expect(disposition).toMatch(/^attachment;/);
});

test("a large upload keeps every byte, and is refused over a file unless told to replace it", async () => {
  const { api, hdfs } = await serverWith({ data: "old" });
  const path = `${HOME}/data`;
  const body = randomBytes(5_000_001);
  await hdfs.setPermission(path, 0o600);
  await expect(api.call(routes.uploadFile, { query: { path }, body })).rejects.toMatchObject({
    code: "FileAlreadyExistsException",
  });
  await api.call(routes.uploadFile, { query: { path, replace: true }, body });
  expect((await readBytes(hdfs, path)).equals(body)).toBe(true);
  expect(await hdfs.stat(path)).toMatchObject({ permission: 0o600 });
  expect(await readFiles(hdfs, TRASH)).toEqual({ data: "old" });
});

test("a cancelled upload leaves the old file, and gives its quota back", async () => {
  const { api, hdfs, server } = await serverWith({ data: "old" });
  const cancel = new AbortController();
  async function* body() {
    yield Buffer.alloc(3 << 20);
    await vi.waitFor(async () => expect((await hdfs.quota()).usedBytes).toBeGreaterThan(3), 30_000);
    cancel.abort();
  }
  const query = { path: `${HOME}/data`, replace: true };
  await expect(api.request(routes.uploadFile, { query, body: body() }, cancel.signal)).rejects.toThrow();
  await vi.waitFor(async () => expect((await hdfs.quota()).usedBytes).toBe(3), 30_000);
  expect(await readFiles(hdfs, HOME)).toEqual({ data: "old" });
  expect(server.logLines).toEqual([]);
});

test("an edit is refused if the file changed since it was read", async () => {
  const { api, hdfs } = await serverWith({ data: "theirs" });
  const query = { path: `${HOME}/data`, replace: true, ifModifiedAtMs: 1 };
  await expect(api.call(routes.uploadFile, { query, body: "mine" })).rejects.toMatchObject({
    code: "file-changed",
  });
  expect(await readFiles(hdfs, HOME)).toEqual({ data: "theirs" });
});

test("a folder, or several paths, download as a zip", async () => {
  const { api, hdfs } = await serverWith({ "書/a": "1", "書/b/c": "2", d: "3" });
  await hdfs.mkdirs(`${HOME}/書/empty`);
  const zipOf = async (...names: string[]) =>
    unzip(await api.call(routes.downloadFiles, { query: { path: names.map((name) => `${HOME}/${name}`) } }));
  expect(await zipOf("書")).toEqual({ "書/": "", "書/a": "1", "書/b/": "", "書/b/c": "2", "書/empty/": "" });
  expect(await zipOf("書/a", "d")).toEqual({ "書/": "", "書/a": "1", d: "3" });
});

test("a folder is listed in pages", async () => {
  const { api } = await serverWith({ a: "", b: "", c: "" });
  const page = (startAfter: string) =>
    api.call(routes.listFiles, { query: { path: HOME, startAfter, limit: 2 } });
  expect(await page("")).toMatchObject({
    entries: [{ path: `${HOME}/a` }, { path: `${HOME}/b` }],
    hasMore: true,
  });
  expect(await page("a")).toMatchObject({
    entries: [{ path: `${HOME}/b` }, { path: `${HOME}/c` }],
    hasMore: false,
  });
});

test("moves and copies replace nothing unless told to, and each succeeds or fails alone", async () => {
  const { api, hdfs } = await serverWith({ "a/x": "new", "b/x": "old", c: "c" });
  const transfer = (from: string, to: string) => ({ from: `${HOME}/${from}`, to: `${HOME}/${to}` });
  const transfers = [transfer("a", "b"), transfer("c", "d/c"), transfer("a", "a/in"), transfer("a/x", "a")];
  const { done, failures } = await api.call(routes.moveFiles, { body: { transfers } });
  expect(done).toEqual([transfer("c", "d/c")]);
  expect(failures.map(({ code }) => code).sort()).toEqual([
    "FileAlreadyExistsException",
    "overlapping-paths",
    "overlapping-paths",
  ]);
  await api.call(routes.copyFiles, { body: { transfers: [transfer("a", "b")], replace: true } });
  expect(await readFiles(hdfs, HOME)).toEqual({
    "a/x": "new",
    "b/x": "new",
    "d/c": "c",
    [`.Trash/Current${HOME}/b/x`]: "old",
  });
});

test("what was to be replaced comes back if the copy fails", async () => {
  const { api, hdfs } = await serverWith({ secret: "new", b: "old" });
  await hdfs.setPermission(`${HOME}/secret`, 0);
  const transfers = [{ from: `${HOME}/secret`, to: `${HOME}/b` }];
  const { failures } = await api.call(routes.copyFiles, { body: { transfers, replace: true } });
  expect(failures).toMatchObject([{ code: "AccessControlException" }]);
  expect(await readText(hdfs, "b")).toBe("old");
});

test("a free name avoids those that exist and those that are asked for", async () => {
  const { api } = await serverWith({ "a.txt": "", "a-2.txt": "" });
  const paths = [`${HOME}/a.txt`, `${HOME}/a-3.txt`];
  expect(await api.call(routes.findTakenPaths, { body: { paths } })).toEqual([
    { path: `${HOME}/a.txt`, freePath: `${HOME}/a-4.txt` },
  ]);
});

test("a file keeps its bytes and permission in blocks of another size", async () => {
  const text = "x".repeat(100_000);
  const { api, hdfs } = await serverWith({ a: text });
  const path = `${HOME}/a`;
  await api.call(routes.setPermission, { body: { path, permission: 0o600 } });
  await api.call(routes.setBlockSize, { body: { path, blockBytes: 1024 } });
  expect(await hdfs.stat(path)).toMatchObject({ blockBytes: 1024, permission: 0o600 });
  expect(await readText(hdfs, path)).toBe(text);
});

test("subscribers hear of a change", async () => {
  const { api, hdfs } = await serverWith();
  const changes = await api.subscribe(routes.filesChangedTopic, {});
  await changes.next();
  await hdfs.mkdirs(`${HOME}/new`);
  expect(await changes.next()).toEqual({});
});

test("nobody reaches another user's files", async () => {
  const { server, hdfs } = await serverWith({ a: "private" });
  const other = await server.addUser("other");
  const path = `${HOME}/a`;
  const query = { path };
  const refusal = { code: "AccessControlException" };
  const calls = [
    () => other.call(routes.listFiles, { query: { path: HOME } }),
    () => other.call(routes.statFile, { query }),
    () => other.call(routes.summarizeFiles, { query }),
    () => other.call(routes.downloadFiles, { query }),
    () => other.call(routes.downloadFiles, { query: { path: HOME } }),
    () => other.call(routes.uploadFile, { query: { path, replace: true }, body: "" }),
    () => other.call(routes.findTakenPaths, { body: { paths: [path] } }),
    () => other.call(routes.setPermission, { body: { path, permission: 0o777 } }),
    () => other.call(viewer.viewPage, { query }),
    () => other.call(viewer.exportCsv, { query }),
    () => other.call(viewer.downloadMerged, { query: { path: HOME } }),
    () => other.call(viewer.convertToUtf8, { body: { path, encoding: "big5" } }),
    async () => (await other.subscribe(viewer.searchTopic, { path, text: "p" })).next(),
    async () => (await other.subscribe(viewer.topValuesTopic, query)).next(),
  ];
  for (const call of calls) await expect(call()).rejects.toMatchObject(refusal);
  const transfers = [{ from: path, to: "/user/other/a" }];
  for (const result of [
    await other.call(routes.copyFiles, { body: { transfers } }),
    await other.call(routes.moveFiles, { body: { transfers } }),
    await other.call(routes.trashFiles, { body: { paths: [path] } }),
    await other.call(routes.deleteFiles, { body: { paths: [path] } }),
  ]) {
    expect(result).toMatchObject({ done: [], failures: [refusal] });
  }
  await expect(
    other.call(routes.statFile, { query: { path: "/user/other/../owner/a" } }),
  ).rejects.toMatchObject({
    code: "invalid-request",
  });
  expect(await readFiles(hdfs, HOME)).toEqual({ a: "private" });
});
