import { gzipSync } from "node:zlib";
import { readBytes, readFiles, readText } from "@howdah/hdfs/testing/files";
import {
  convertToUtf8,
  downloadMerged,
  exportCsv,
  searchTopic,
  topValuesTopic,
  viewerLimits,
} from "@howdah/protocol/viewer";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { HOME, serverWith, TRASH } from "../files/testing/files-server.ts";

const path = `${HOME}/a`;

async function lastOf<Event>(events: Promise<AsyncIterable<Event>>) {
  let last: Event | undefined;
  for await (last of await events);
  expect(last).toMatchObject({ isDone: true });
  return last!;
}

test("search takes its text literally, in any case, through every part", async () => {
  const { api } = await serverWith({
    "a/part-0": `${"filler\r\n".repeat(20_000)}see A.(b) here\r\naxb\r\n`,
    "a/part-1.gz": gzipSync("\na.(B)"),
  });
  expect((await lastOf(api.subscribe(searchTopic, { path, text: "a.(b)" }))).matches).toEqual([
    {
      partName: "part-0",
      line: 20_001,
      text: "see A.(b) here",
      position: { part: 0, offset: 160_000, isMidLine: false },
    },
    { partName: "part-1.gz", line: 2, text: "a.(B)", position: { part: 1, offset: 1, isMidLine: false } },
  ]);
});

test.each([4093, 65_531])("search finds, once, a match that a cut after byte %i divides", async (before) => {
  const { api } = await serverWith({ a: `${".".repeat(before)}孫悟空${".".repeat(100_000)}` });
  const { matches } = await lastOf(api.subscribe(searchTopic, { path, text: "孫悟空" }));
  expect(matches).toMatchObject([{ line: 1, text: expect.stringContaining("孫悟空") }]);
});

test("search stops at its limit", async () => {
  const { api } = await serverWith({ a: "x\n".repeat(1_000_000) });
  const { matches, scannedBytes } = await lastOf(api.subscribe(searchTopic, { path, text: "x" }));
  expect(matches).toHaveLength(viewerLimits.searchMatches);
  expect(scannedBytes).toBeLessThan(100_000);
});

test.each([499, 500, 501])("of %d matching lines, search gives up to 500", async (count) => {
  const { api } = await serverWith({ a: "x\n".repeat(count) });
  const { matches } = await lastOf(api.subscribe(searchTopic, { path, text: "x" }));
  const lines = Array.from({ length: Math.min(count, 500) }, (_, index) => index + 1);
  expect(matches.map(({ line }) => line)).toEqual(lines);
});

test("the top values come from all parts, largest first, and lines with no number are counted", async () => {
  const rising = Array.from({ length: 30_000 }, (_, index) => `word${index}\t${index}\n`).join("");
  const { api } = await serverWith({
    "a/part-0": rising,
    "a/part-1": `title\nx\t0x10\ny\t\n1950\tJan\t1.5E9\r\n${"k".repeat(100_000)}\t9007199254740993\nlow\t-5`,
  });
  const { top, countedLines, skippedLines } = await lastOf(api.subscribe(topValuesTopic, { path }));
  expect(top).toHaveLength(viewerLimits.topValues);
  expect(top.slice(0, 3)).toEqual([
    { key: "k".repeat(200), value: "9007199254740993" },
    { key: "1950\tJan", value: "1.5E9" },
    { key: "word29999", value: "29999" },
  ]);
  expect([countedLines, skippedLines]).toEqual([30_003, 3]);
});

test("a top value's long key is cut between characters", async () => {
  const { api } = await serverWith({ a: `x${"𠮷".repeat(150)}\t4\n` });
  const { top } = await lastOf(api.subscribe(topValuesTopic, { path }));
  expect(top).toEqual([{ key: `x${"𠮷".repeat(99)}`, value: "4" }]);
});

test("merged parts download as one text", async () => {
  const { api } = await serverWith({ "a/_SUCCESS": "no", "a/part-0": "1\n", "a/part-1.gz": gzipSync("2\n") });
  expect(String(await api.call(downloadMerged, { query: { path } }))).toBe("1\n2\n");
});

test("CSV has a byte order mark, keeps numbers, and lets no text be a formula", async () => {
  const { api } = await serverWith({ a: '\ufeff悟空\t12\n=1+1\t-3.5\r\n"a,b"\t @x\t＝1\n-2+3\t+cmd' });
  expect(String(await api.call(exportCsv, { query: { path } }))).toBe(
    `\ufeff"悟空",12\r\n"'=1+1",-3.5\r\n"""a,b""","' @x","'＝1"\r\n"'-2+3","'+cmd"\r\n`,
  );
});

test("CSV keeps keys that a spreadsheet would rewrite", async () => {
  const { api } = await serverWith({ a: "007\t0.5\n1-2\t9007199254740993\nMAR1\t0" });
  expect(String(await api.call(exportCsv, { query: { path } }))).toBe(
    `\ufeff"=""007""",0.5\r\n"=""1-2""","=""9007199254740993"""\r\n"=""MAR1""",0\r\n`,
  );
});

test("CSV keeps the digits of a number with a sign or a fraction, too", async () => {
  const { api } = await serverWith({ a: "-9007199254740993\t-0011\t01.10\t-0.5\t-12" });
  expect(String(await api.call(exportCsv, { query: { path } }))).toBe(
    `\ufeff"=""-9007199254740993""","=""-0011""","=""01.10""",-0.5,-12\r\n`,
  );
});

test("a value too long for a cell goes on in the next", async () => {
  const { api } = await serverWith({ a: `k\t${"v".repeat(100_000)}` });
  const [, ...cells] = JSON.parse(`[${String(await api.call(exportCsv, { query: { path } })).slice(1)}]`);
  expect(cells.join("")).toBe("v".repeat(100_000));
  expect(Math.max(...cells.map((cell: string) => cell.length))).toBeLessThan(32_767);
});

test("CSV is refused where a spreadsheet would get it cut short or garbled", async () => {
  const { api } = await serverWith({ a: "\n".repeat(viewerLimits.csvRows + 1), b: Buffer.of(0xa4, 0xa4) });
  await expect(api.call(exportCsv, { query: { path } })).rejects.toMatchObject({ code: "too-large-for-csv" });
  await expect(api.call(exportCsv, { query: { path: `${HOME}/b` } })).rejects.toMatchObject({
    code: "wrong-encoding",
  });
});

test.each(["big5", "utf-16le"] as const)(
  "converting from %s keeps the original in the trash",
  async (encoding) => {
    const text = `${"子曰：a許功蓋".repeat(30_000)}\r\n完\n`;
    const original = iconv.encode(text, encoding, { addBOM: encoding !== "big5" });
    const { api, hdfs } = await serverWith({ a: original });
    expect(await api.call(convertToUtf8, { body: { path, encoding } })).toEqual({
      path,
      trashedAs: `${TRASH}/a`,
    });
    expect(await readText(hdfs, path)).toBe(text);
    expect((await readBytes(hdfs, `${TRASH}/a`)).equals(original)).toBe(true);
  },
);

test("a compressed file converts to a plain one", async () => {
  const { api, hdfs } = await serverWith({ "a.gz": gzipSync(iconv.encode("論語", "big5")) });
  const written = await api.call(convertToUtf8, { body: { path: `${path}.gz`, encoding: "big5" } });
  expect(written).toEqual({ path, trashedAs: `${TRASH}/a.gz` });
  expect(await readText(hdfs, path)).toBe("論語");
});

test("a conversion that would lose a character changes nothing, and names the line", async () => {
  const original = Buffer.from(`${"fine\n".repeat(20_000)}\xff\n`, "latin1");
  const { api, hdfs } = await serverWith({ a: original });
  await expect(api.call(convertToUtf8, { body: { path, encoding: "big5" } })).rejects.toMatchObject({
    code: "wrong-encoding",
    details: { offset: 100_000 },
  });
  expect(await readFiles(hdfs, HOME)).toEqual({ a: original.toString() });
});
