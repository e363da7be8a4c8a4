import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import iconv from "iconv-lite";
import { expect, test, vi } from "vitest";
import { withoutTopFolder } from "./read-zip.ts";
import { type RawEntry, rawZip } from "./testing/raw-zip.ts";
import { unzip } from "./testing/unzip.ts";
import { writeZip } from "./write-zip.ts";

const file = (path: string, text: string) => ({ path, modifiedAtMs: 0, contents: () => [Buffer.from(text)] });

test("what is written is read back, with odd names and empty folders", async () => {
  const zip = writeZip([
    file("雲 端/100% #1.txt", "文字"),
    { path: "empty", modifiedAtMs: 0 },
    file("..\\x", ""),
  ]);
  expect(await unzip(await buffer(zip))).toEqual({
    "雲 端/": "",
    "雲 端/100% #1.txt": "文字",
    "empty/": "",
    ".._x": "",
  });
});

test("a file that fails to be read fails the zip", async () => {
  async function* contents() {
    yield Buffer.from("start");
    throw new Error("gone");
  }
  await expect(buffer(writeZip([{ path: "a", modifiedAtMs: 0, contents }]))).rejects.toThrow("gone");
});

test("a zip that nobody reads any more lets go of its file", async () => {
  const close = vi.fn();
  function* contents() {
    try {
      for (;;) yield randomBytes(65_536);
    } finally {
      close();
    }
  }
  const zip = writeZip([{ path: "a", modifiedAtMs: 0, contents }]).resume();
  await once(zip, "data");
  await once(zip, "data");
  zip.destroy();
  await expect.poll(() => close).toHaveBeenCalled();
});

test.each([
  ["big5", "許功蓋", "中文.txt"],
  ["gbk", "数据", "作业.txt"],
  // These bytes are UTF-8 as well.
  ["gbk", "目录", "a.txt"],
  ["shift_jis", "表", "ソース.txt"],
  ["euc-kr", "자료", "숙제.txt"],
  // And these are Big5.
  ["cp437", "niño", "a.txt"],
  ["cp850", "São", "Ålborg.txt"],
] as const)("names that Windows wrote in %s are never guessed: %s", async (encoding, folder, name) => {
  const zip = rawZip({ name: iconv.encode(`${folder}\\${name}`, encoding), contents: "x" });
  await expect(unzip(zip)).rejects.toMatchObject({
    code: "zip-encoding",
    details: { [encoding]: expect.stringContaining(folder) },
  });
  expect(await unzip(zip, undefined, encoding)).toEqual({ [`${folder}/`]: "", [`${folder}/${name}`]: "x" });
});

test("an encoding that does not fit is neither offered nor taken, and a flagged name needs none", async () => {
  const zip = rawZip({ name: iconv.encode("café.txt", "cp437") });
  const { details } = await unzip(zip, undefined, "big5").catch((error) => error);
  expect(details).toEqual({ cp437: "café.txt", cp850: "café.txt" });
  expect(await unzip(rawZip({ name: Buffer.from("雲"), flags: 0x800 }))).toEqual({ 雲: "" });
});

test("names from macOS: UTF-8 with no flag, decomposed, beside clutter", async () => {
  const zip = rawZip(
    { name: "資料/" },
    { name: "資料/cafe\u0301\ufa0c\uf900.txt", contents: "x" },
    { name: "資料/.DS_Store" },
    { name: "__MACOSX/資料/._cafe\u0301.txt" },
  );
  expect(await unzip(zip, withoutTopFolder)).toEqual({ "caf\u00e9\ufa0c\uf900.txt": "x" });
});

test("an entry for the zip's own top is passed over", async () => {
  expect(await unzip(rawZip({ name: "/" }, { name: "a" }))).toEqual({ a: "" });
});

test("a top folder stays if anything lies beside it", async () => {
  const zip = rawZip({ name: "./a/b" }, { name: "c" });
  expect(await unzip(zip, withoutTopFolder)).toEqual({ "a/": "", "a/b": "", c: "" });
});

test.each<[string, RawEntry[]]>([
  ["zip-escapes", [{ name: "a/../../b" }]],
  ["zip-escapes", [{ name: "..\\b" }]],
  ["zip-escapes", [{ name: "/b" }]],
  ["zip-escapes", [{ name: "C:\\b" }]],
  ["zip-escapes", [{ name: "__MACOSX/../../b" }]],
  ["zip-duplicate", [{ name: "a" }, { name: "./a" }]],
  ["zip-duplicate", [{ name: "a" }, { name: "a/b" }]],
  ["zip-link", [{ name: "a", unixMode: 0o120777 }]],
  ["zip-encrypted", [{ name: "a", flags: 1 }]],
  ["zip-too-large", [{ name: "a", contents: Buffer.alloc(2 ** 20 + 1) }]],
  ["zip-too-many-entries", [{ name: `${"a/".repeat(100)}b` }]],
  ["zip-damaged", [{ name: "a", contents: Buffer.alloc(2 ** 21), statedBytes: 10 }]],
  ["zip-damaged", [{ name: "a", contents: "x", statedChecksum: 1 }]],
])("refusal %#: %s", async (code, entries) => {
  await expect(unzip(rawZip({ name: "fine" }, ...entries))).rejects.toMatchObject({ code });
});

test("what is not a zip is refused", async () => {
  await expect(unzip(Buffer.from("hello"))).rejects.toMatchObject({ code: "zip-damaged" });
});
