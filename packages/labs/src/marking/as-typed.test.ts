import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { parseLab } from "../format/lab.ts";
import { fileSet } from "../testing/lab-files.ts";
import { markerFor } from "../testing/test-lab.ts";

const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
const big5 = (hex: string) => Buffer.from(hex, "hex");

test.each<[string, string | Uint8Array, string | Uint8Array, boolean]>([
  ["UTF-16", utf16("中\r\ntwo\r\n"), "中\ntwo\n", true],
  ["big-endian UTF-16", "中\n", utf16("中\r\n").swap16(), true],
  ["other text in UTF-16", utf16("中"), utf16("丰"), false],
  ["carriage returns alone", "one\rtwo\r", "one\ntwo\n", true],
  ["the same Big5", big5("a4a40d0a"), big5("a4a40a"), true],
  ["other text in Big5", big5("a4a40a"), big5("a4a50a"), false],
  ["gzip whose bytes hold a line ending", gzipSync("a\r\nb", { level: 0 }), gzipSync("a\r\nb"), true],
])("a file made by hand is marked by its text: %s", async (_, solution, answer, passed) => {
  const manifest = JSON.stringify({ title: "By hand", answer: "hdfs" });
  const lab = parseLab(fileSet({ "lab.json": manifest, "handout.md": "Type it.", "solution/a": solution }));
  const mark = await markerFor(lab);
  expect((await mark(fileSet({ a: answer }))).marking.passed).toBe(passed);
});
