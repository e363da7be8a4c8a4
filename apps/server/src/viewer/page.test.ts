import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { putFile } from "@howdah/hdfs/testing/files";
import type { UrlInput } from "@howdah/protocol/route";
import { type Encoding, type TextPage, viewPage } from "@howdah/protocol/viewer";
import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { HOME, serverWith } from "../files/testing/files-server.ts";
import type { ApiClient } from "../testing/api-client.ts";

type Query = Partial<UrlInput<typeof viewPage>["query"]>;

const pageOf = (api: ApiClient, name: string, query: Query = {}) =>
  api.call(viewPage, { query: { ...query, path: `${HOME}/${name}` } }) as Promise<TextPage>;
const rowsOn = (page: TextPage) => page.sections.flatMap(({ rows }) => rows);
const textsOn = (page: TextPage) => rowsOn(page).map(({ text }) => text);
const numbered = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, index) => `line ${from + index}`);

const anyLines = fc
  .array(
    fc.tuple(
      fc.constantFrom("", "a", "許功蓋", "a中\t文", "上不"),
      fc.oneof(
        { arbitrary: fc.nat(3), weight: 5 },
        fc.constantFrom(4095, 4096, 4097, 30_000, 65_535, 65_536),
      ),
      fc.constantFrom("\n", "\r\n", "\r"),
      fc.constantFrom(1, 1, 150),
    ),
    { maxLength: 6 },
  )
  .map((runs) =>
    runs
      .map(([unit, times, ending, count]) => (unit.repeat(times) + ending).repeat(times > 3 ? 1 : count))
      .join(""),
  );

test("paging either way shows every line once and whole, whatever the encoding, endings and packing", async () => {
  const { api, hdfs } = await serverWith();
  let run = 0;
  const encodings = fc.constantFrom<Encoding>("utf-8", "big5", "utf-16le", "utf-16be");
  const property = fc.asyncProperty(
    fc.array(fc.tuple(anyLines, fc.boolean()), { minLength: 1, maxLength: 3 }),
    encodings,
    async (parts, encoding) => {
      const folder = `out${run++}`;
      for (const [index, [text, isPacked]] of parts.entries()) {
        const bytes = iconv.encode(text, encoding);
        await putFile(
          hdfs,
          `${folder}/part-${index}${isPacked ? ".gz" : ""}`,
          isPacked ? gzipSync(bytes) : bytes,
        );
      }
      const lines: [number | undefined, string][] = [];
      for (let query: Query | undefined = {}; query; ) {
        const page = await pageOf(api, folder, { ...query, encoding });
        expect(page.isReadable).toBe(true);
        for (const { text, line, isMidLine } of rowsOn(page)) {
          if (isMidLine) lines.at(-1)![1] += text;
          else lines.push([line, text]);
        }
        query = page.next;
      }
      expect(lines).toEqual(
        parts.flatMap(([text]) =>
          text
            .split(/\r\n?|\n/)
            .slice(0, -1)
            .map((line, index) => [index + 1, line]),
        ),
      );

      // Backwards, each page must reach the one after it.
      const rank = (position: TextPage["next"], ifNone: number) =>
        position ? position.part * 1e9 + position.offset : ifNone;
      let after = Number.POSITIVE_INFINITY;
      for (let query: Query | undefined = { move: "last" }; query; ) {
        const page = await pageOf(api, folder, { ...query, encoding });
        expect(rank(page.next, Number.POSITIVE_INFINITY)).toBeGreaterThanOrEqual(after);
        expect(rank(page.start, 0)).toBeLessThan(after);
        if (encoding !== "big5") expect(page.isReadable).toBe(true);
        after = rank(page.start, 0);
        query = page.start && { ...page.start, move: "before" };
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("a job's output opens as one text, and another folder only when asked", async () => {
  const { api } = await serverWith({
    "out/_SUCCESS": "",
    "out/part-r-00000": "a\t1\n",
    "out/part-r-00001": "",
    "out/part-r-00002": "b\t2",
    "in/book": "text",
    "in/.hidden": "no",
  });
  const output = await pageOf(api, "out");
  expect(output).toMatchObject({ isFolder: true, partCount: 3, totalBytes: 7 });
  expect(textsOn(output)).toEqual(["a\t1", "b\t2"]);
  expect(await pageOf(api, "in")).toEqual({ kind: "folder" });
  expect(textsOn(await pageOf(api, "in", { merge: true }))).toEqual(["text"]);
});

test("a page can start at the end, at a fraction, or at the line that holds a byte", async () => {
  const { api } = await serverWith({ a: `${numbered(1000, 2000).join("\n")}\n` });
  expect(textsOn(await pageOf(api, "a", { move: "last" }))).toEqual(numbered(1800, 2000));
  expect(rowsOn(await pageOf(api, "a", { fraction: 0.5 }))[0]).toMatchObject({
    text: "line 1500",
    line: 501,
  });
  expect(rowsOn(await pageOf(api, "a", { move: "around", offset: 7009 }))[0]).toMatchObject({ offset: 7000 });
});

test("a page in the middle of a very long line is small, and breaks no character", async () => {
  const { api } = await serverWith({ a: "雲😀".repeat(1_000_000) });
  for (const offset of [5_000_000, 5_000_001, 5_000_002, 5_000_003]) {
    const page = await pageOf(api, "a", { move: "around", offset });
    expect(textsOn(page).join("")).toMatch(/^[雲😀]{15000,21000}$/u);
    expect(rowsOn(page)[0]).toEqual({
      offset: expect.any(Number),
      text: expect.any(String),
      isMidLine: true,
    });
  }
});

test("a row says where in it the next block starts", async () => {
  const { api, hdfs } = await serverWith();
  await putFile(hdfs, "a", "12345\n中文字\nabc\n", { blockBytes: 12 });
  expect(rowsOn(await pageOf(api, "a")).map(({ blockCut }) => blockCut)).toEqual([undefined, 2, undefined]);
});

test.each<[Encoding, string]>([
  ["big5", "子曰：學而時習之"],
  ["gbk", "学而时习之"],
  ["utf-16le", "plain"],
  ["windows-1252", "café “€”"],
])("a file in %s says that it is not UTF-8, and reads in its own encoding", async (encoding, text) => {
  const { api } = await serverWith({ a: iconv.encode(text, encoding) });
  expect(await pageOf(api, "a")).toMatchObject({ isReadable: false });
  expect(await pageOf(api, "a", { encoding })).toMatchObject({
    isReadable: true,
    sections: [{ rows: [{ text }] }],
  });
});

test("a damaged gzip file is named as such", async () => {
  const { api } = await serverWith({ "a.gz": "not gzip" });
  await expect(pageOf(api, "a.gz")).rejects.toThrow("is not a gzip file");
});

test("a SequenceFile shows as its keys and values", async () => {
  const sample = new URL("../../../../packages/hdfs/src/fs-shell/testing/counts.seq", import.meta.url);
  const { api } = await serverWith({ "out/part-r-00000": await readFile(sample) });
  const page = await pageOf(api, "out");
  expect(page).toMatchObject({ isReadable: true, sections: [{ format: "sequence" }] });
  expect(textsOn(page)).toEqual(["one\t1", "two\t2", "雲端\t1"]);
});
