import { Readable } from "node:stream";
import { builtInFileSystem } from "@howdah/hdfs";
import { readFiles } from "@howdah/hdfs/testing/files";
import { uploadZip } from "@howdah/protocol/files";
import { expect, test } from "vitest";
import { type RawEntry, rawZip } from "../zip/testing/raw-zip.ts";
import { HOME, serverWith, TRASH } from "./testing/files-server.ts";
import { unpackUpload } from "./unpack.ts";

const query = { path: `${HOME}/books`, replace: true };

test("a zip becomes a folder, without its own top folder, and what it replaces goes to the trash", async () => {
  const { api, hdfs } = await serverWith({ "books/old": "old" });
  const body = rawZip({ name: "books/書/a.txt", contents: "a" }, { name: "books/empty/" });
  await api.call(uploadZip, { query, body });
  expect(await readFiles(hdfs, "books")).toEqual({ "書/a.txt": "a" });
  expect(await hdfs.stat(`${HOME}/books/empty`)).toMatchObject({ isDirectory: true });
  expect(await readFiles(hdfs, TRASH)).toEqual({ "books/old": "old" });
});

test.each<[string, RawEntry]>([
  ["zip-escapes", { name: "../outside" }],
  ["zip-damaged", { name: "b", contents: "b", statedChecksum: 0 }],
  ["InvalidPathException", { name: "12:00.log" }],
  ["InvalidPathException", { name: "12:00/" }],
])("a zip with one bad entry is refused whole: %s", async (code, bad) => {
  const { api, hdfs } = await serverWith({ "books/old": "old" });
  const body = rawZip({ name: "a", contents: "fine" }, bad);
  await expect(api.call(uploadZip, { query, body })).rejects.toMatchObject({ code });
  expect(await readFiles(hdfs, HOME)).toEqual({ "books/old": "old" });
  expect(await hdfs.quota()).toMatchObject({ usedBytes: 3 });
});

test.each<[string, RawEntry[]]>([
  [
    "zip-too-large",
    [
      { name: "a", contents: "0".repeat(600) },
      { name: "b", contents: "0".repeat(600) },
    ],
  ],
  ["QuotaExceededException", [{ name: "a" }, { name: "b/c/d/e/f" }]],
])("a zip that unpacks past the quota is refused whole: %s", async (code, entries) => {
  const { server } = await serverWith();
  const hdfs = builtInFileSystem(server.folder, "owner", { maxBytes: 1000, maxEntries: 5 });
  const unpacking = {
    ...query,
    folder: server.folder,
    user: server.owner.user,
    signal: new AbortController().signal,
  };
  const error = await unpackUpload(hdfs, Readable.from([rawZip(...entries)]), unpacking).catch(
    (thrown) => thrown,
  );
  expect(error.code ?? error.name).toBe(code);
  expect(await hdfs.quota()).toMatchObject({ usedBytes: 0, usedEntries: 0 });
});
