import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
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

test("names from Windows: Big5 with no flag, and backslashes", async () => {
  const name = Buffer.from("b35ca55cbb5c5ca4a4a4e52e747874", "hex");
  expect(await unzip(rawZip({ name, contents: "x" }))).toEqual({ "許功蓋/": "", "許功蓋/中文.txt": "x" });
  expect(await unzip(rawZip({ name: Buffer.from("caf\x82.txt", "latin1") }))).toEqual({ "café.txt": "" });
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
