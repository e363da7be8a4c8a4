import { gzipSync } from "node:zlib";
import { MemoryReader } from "@howdah/storage/blobs/blob-reader";
import { temporaryDataFolder } from "@howdah/storage/testing/temporary-data-folder";
import { expect, test } from "vitest";
import { compareWorkerPath } from "../testing/compare-worker-path.ts";
import { compareResults } from "./compare-results.ts";

type Files = Record<string, string | Buffer>;

function compare(left: Files, right: Files, signal?: AbortSignal) {
  const folder = temporaryDataFolder();
  const filesOf = (files: Files) =>
    Object.entries(files).map(([name, contents]) => {
      const bytes = Buffer.from(contents);
      return { name, lengthBytes: bytes.length, open: async () => new MemoryReader(bytes) };
    });
  const makeScratchFolder = () => folder.makeTemporaryFolder();
  return compareResults(filesOf(left), filesOf(right), {
    workerPath: compareWorkerPath,
    makeScratchFolder,
    signal,
  });
}

test("lines may move between part files, packed or not", async () => {
  const right = { "part-r-00000.gz": gzipSync("雲\t2\n"), "part-r-00001": "", "part-00002": "a\t1" };
  expect(await compare({ "part-r-00000": "a\t1\n雲\t2\n" }, right)).toMatchObject({ changedKeys: 0 });
});

test("but not between named outputs", async () => {
  const { changes } = await compare({ "hot/part-r-00000": "a\t1\n" }, { "cold-r-00000": "a\t1\n" });
  expect(changes).toEqual([
    { output: "hot/part", key: "a", left: ["a\t1"], right: [] },
    { output: "cold", key: "a", left: [], right: ["a\t1"] },
  ]);
});

test("files of one length are still told apart", async () => {
  const { changes } = await compare({ "part-00000": "a\t1\n" }, { "part-00000": "a\t2\n" });
  expect(changes).toEqual([{ output: "part", key: "a", left: ["a\t1"], right: ["a\t2"] }]);
});

test("bytes that are not UTF-8 are told apart", async () => {
  const part = (text: string) => ({ "part-00000": Buffer.from(text, "latin1") });
  expect((await compare(part("a\t\xa4\n"), part("a\t\xa5\n"))).changes).toMatchObject([
    { left: ["a\t\ufffdxa4"], right: ["a\t\ufffdxa5"] },
  ]);
  for (const other of ["\xe5", "\xef\xbf\xbd", "\\xe4"])
    expect((await compare(part("\xe4"), part(other))).changedKeys).toBe(2);
  expect((await compare(part("\xa4\nb\n"), part("b\n\xa4\n"))).changedKeys).toBe(0);
});

test("a damaged file, and a stop, end the comparison with an error", async () => {
  await expect(compare({ "part-00000.gz": gzipSync("a\t1\n").subarray(0, 14) }, {})).rejects.toThrow(
    "part-00000.gz",
  );
  await expect(compare({ "part-00000": "a\n" }, {}, AbortSignal.abort())).rejects.toThrow(/abort/i);
});
