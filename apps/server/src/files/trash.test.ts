import { putFile, readFiles } from "@howdah/hdfs/testing/files";
import { emptyTrash, findTrashOrigins, moveFiles, trashFiles } from "@howdah/protocol/files";
import { expect, test } from "vitest";
import type { ApiClient } from "../testing/api-client.ts";
import { HOME, serverWith, TRASH } from "./testing/files-server.ts";

async function trash(api: ApiClient, name: string) {
  return (await api.call(trashFiles, { body: { paths: [`${HOME}/${name}`] } })).done[0]!.to;
}

async function restore(api: ApiClient, path: string) {
  const transfers = await api.call(findTrashOrigins, { body: { paths: [path] } });
  return (await api.call(moveFiles, { body: { transfers } })).done[0]?.to;
}

test("the trash keeps full paths, and stamps a name that it already has, as Hadoop's does", async () => {
  const { api, hdfs } = await serverWith({ "out/part": "first" });
  expect(await trash(api, "out")).toBe(`${TRASH}/out`);
  await putFile(hdfs, "out/part", "second");
  const stamped = await trash(api, "out");
  expect(stamped).toMatch(/\/out\d{13}$/);

  expect(await restore(api, stamped)).toBe(`${HOME}/out`);
  expect(await restore(api, `${TRASH}/out`)).toBeUndefined();
  expect(await readFiles(hdfs, HOME)).toEqual({
    "out/part": "second",
    [`.Trash/Current${HOME}/out/part`]: "first",
  });
});

test("a name that ends in a time of its own is restored with it", async () => {
  const { api } = await serverWith({ log1700000000000: "" });
  expect(await restore(api, await trash(api, "log1700000000000"))).toBe(`${HOME}/log1700000000000`);
});

test("a file in the trash does not block a folder of its name, and a restore leaves no empty folders", async () => {
  const { api, hdfs } = await serverWith({ a: "file" });
  await trash(api, "a");
  await putFile(hdfs, "a/b/c", "deep");
  const deep = await trash(api, "a/b/c");
  await hdfs.delete(`${HOME}/a`, true);
  expect(await restore(api, deep)).toBe(`${HOME}/a/b/c`);
  expect(await hdfs.list(TRASH)).toMatchObject([{ path: `${TRASH}/a` }]);
});

test("the trash cannot go into itself, and emptying it frees the quota", async () => {
  const { api, hdfs } = await serverWith({ a: "12345" });
  const paths = [await trash(api, "a"), HOME];
  const { failures } = await api.call(trashFiles, { body: { paths } });
  expect(failures).toMatchObject([{ code: "cannot-trash" }, { code: "cannot-trash" }]);
  await api.call(emptyTrash);
  expect(await hdfs.quota()).toMatchObject({ usedBytes: 0, usedEntries: 0 });
});
