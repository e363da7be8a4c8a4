import { readText } from "@howdah/hdfs/testing/files";
import { runProgram } from "@howdah/jobs/testing/run-program";
import { loadLab } from "@howdah/labs/format/lab";
import { describe, expect, test } from "vitest";
import { courseData } from "./data/course-data.ts";
import { snortAlerts } from "./data/snort-log.ts";
import { loadCourse } from "./index.ts";

/** Runs a lab's solution, and gives the way to read what it wrote. */
async function run(name: string, inputs: Record<string, string>, settings: string[] = [], entry?: string) {
  const lab = await loadLab(loadCourse().labFolders.get(name)!);
  const source = Object.fromEntries(
    [...lab.solution].map(([path, bytes]) => [path, `${Buffer.from(bytes)}`]),
  );
  const files = Object.fromEntries(Object.entries(inputs).map(([file, text]) => [`in/${file}`, text]));
  const args = [...settings, "in", "out"];
  const { hdfs, exitCode, problems } = await runProgram({ source, entry: entry ?? lab.program, args, files });
  expect({ exitCode, problems }).toEqual({ exitCode: 0, problems: [] });
  const text = (path: string) => readText(hdfs, `out/${path}`);
  const rows = async (path: string) =>
    (await text(path))
      .split("\n")
      .slice(0, -1)
      .map((line) => line.split("\t"));
  return { text, rows };
}

const table = (...rows: string[]) => rows.map((row) => `${row.replaceAll(" ", "\t")}\n`).join("");

describe("alert integration", () => {
  const alerts = (inputs: Record<string, string>, ...settings: string[]) =>
    run("alert-integration", inputs, settings);
  const fast = (second: number, priority: number, message: string, ends: string) =>
    `05/14-08:00:${10 + second}.000000  [**] [1:7:1] ${message} [**] [Priority: ${priority}] {TCP} ${ends}\n`;

  test("integrates a table of seven columns into distinct, sorted lists", async () => {
    const input = table(
      "web Worm B 443 5002 udp T10",
      "db Worm A 1 2 tcp T1",
      "",
      "web Worm A 80 4077 tcp T2",
    );
    const inputs = { "1.tsv": input, "2.tsv": table('"web" "Worm" "B" 80 4077 tcp T2') };
    const { text } = await run("alert-integration", inputs, [], "IntegrateTable.ts");
    expect(await text("part-r-00000")).toBe(
      table("db Worm A 1 2 tcp T1", "web Worm A,B 80,443 4077,5002 tcp,udp T2,T10"),
    );
  });

  test("reads each shape of alert, and keeps every line that is none", async () => {
    const log = `[**] [1:1:3] "No ports, no class" [**]
[Priority: 3] 
05/14-08:00:01.000001 10.0.0.1 -> 10.0.0.2
ICMP TTL:64 TOS:0x0 ID:1 IpLen:20 DgmLen:56
** ORIGINAL DATAGRAM DUMP:
10.0.0.2:5 -> 10.0.0.9:53
UDP TTL:63 TOS:0x0 ID:2 IpLen:20 DgmLen:28
** END OF DUMP

[**] [1:2:1]  <eth0> With link layer [**]
[Classification: Scan] [Priority: 2] 
05/14-08:00:02.000000 00:00:5E:00:53:01 -> 00:00:5E:00:53:02 type:0x86DD len:0x4A
2001:0db8:0000:0000:0000:0000:0000:0001:4000 -> 2001:DB8::2:80 TCP TTL:64 TOS:0x0 ID:0 IpLen:40 DgmLen:60
[**] [1:3:1] Fragment [**]
05/14-08:00:03.000000 2001:db8::1:80 -> 2001:db8::2:80
UDP TTL:64 TOS:0x0 ID:0 IpLen:40 DgmLen:60
Frag Offset: 0x0001   Frag Size: 0x0008
05/14-08:00:04.000000 10.0.0.1:1 -> 10.0.0.2:2

[**] [1:4:1] Cut short [**]
[Priority: 1] 
05/14/2031-08:00:05.000000 [Drop] [**] [1:5:1] Ping [**] [Priority: 1] {IPV6-ICMP} fe80::1:2 -> ff02::1
05/14-08:00:06.000000  [**] [1:6:1] Bad address [**] [Priority: 1] {TCP} nowhere:1 -> 10.0.0.2:2
05/14-08:00:07.000000  [**] [1:6:1] Cut [**] [Pri${fast(8, 1, "Glued on", "10.0.0.1:1 -> 10.0.0.2:2")}`;
    const { rows, text } = await alerts({ "a.log": `\ufeff${log.replaceAll("\n", "\r\n")}` });
    expect((await rows("1-regulated/part-m-00000")).map((row) => row.join("|"))).toEqual([
      "10.0.0.2|No ports, no class [1:1]|10.0.0.1|||icmp|05/14-08:00:01.000001|3||1",
      "2001:db8::2|With link layer [1:2]|2001:db8::1|80|4000|tcp|05/14-08:00:02.000000|2|Scan|1",
      "2001:db8::2:80|Fragment [1:3]|2001:db8::1:80|||udp|05/14-08:00:03.000000|99||1",
      "ff02::1|Ping [1:5]|fe80::1:2|||ipv6-icmp|2031/05/14-08:00:05.000000|1||1",
    ]);
    const places = (await rows("1-regulated/unreadable-m-00000")).map(([place]) => place);
    expect(places).toEqual([18, 20, 21, 23, 24].map((line) => `a.log:${line}`));
    expect(await text("report.md")).toContain("| 4 | 4 | 4 | 8 | 5 |");
    expect(await text("report.md")).toContain("| a.log:20 | ");
  });

  test("gives the same for both formats, however small the splits", async () => {
    const day = [...snortAlerts("formats", 1500)];
    const small = "-Dmapreduce.input.fileinputformat.split.maxsize=20000";
    const full = await alerts({ log: day.map((alert) => alert.full).join("") }, small);
    const oneLine = await alerts({ log: day.map((alert) => alert.fast).join("") });
    for (const path of ["2-integrated/part-r-00000", "report.md", "attacks.dot"])
      expect(await full.text(path)).toBe(await oneLine.text(path));
    expect((await full.text("attacks.dot")).match(/POLICY/g)).toHaveLength(3);
    const attacks = await full.rows("3-merged/part-r-00000");
    expect(attacks.reduce((sum, row) => sum + Number(row[9]), 0)).toBe(1500);
  });

  test("merges a sweep, and finds the host that attacks only after it was hit", async () => {
    const log = [
      fast(0, 3, "Noise", "10.0.0.3:1 -> 10.0.0.9:1"),
      fast(1, 1, "Worm", "10.0.0.1:1 -> 10.0.0.2:445"),
      fast(2, 1, "Worm", "10.0.0.1:2 -> 10.0.0.3:445"),
      fast(3, 1, "Worm", "10.0.0.1:2 -> 10.0.0.3:445"),
      fast(4, 1, "Worm", "10.0.0.2:1 -> 10.0.0.4:445"),
      fast(5, 3, "Noise", "10.0.0.3:1 -> 10.0.0.9:1"),
    ];
    const { rows, text } = await alerts({ log: log.join("") }, "-Dreport.language=zh-TW");
    expect((await rows("3-merged/part-r-00000")).slice(1).map((row) => row.join("|"))).toEqual([
      "10.0.0.2,10.0.0.3|Worm [1:7]|10.0.0.1|445|1,2|tcp|05/14-08:00:11.000000,05/14-08:00:13.000000|1||3",
      "10.0.0.4|Worm [1:7]|10.0.0.2|445|1|tcp|05/14-08:00:14.000000|1||1",
    ]);
    expect(await text("report.md")).toMatch(/有 1 部主機.*\n\n.*\n.*\n\| 10\.0\.0\.2 \| 10\.0\.0\.1 \|/);
  });

  test("draws few of many attacks, the largest among them, and keeps a log's text as text", async () => {
    const worst = Array.from({ length: 200 }, (_, n) =>
      fast(1, 1, `Rule ${n}`, `10.1.0.${n}:1 -> 10.2.0.${n}:1`),
    );
    const flood = Array.from({ length: 50 }, (_, n) =>
      fast(2, 3, 'a"] | <b>\\', `10.3.0.${n}:1 -> 10.0.0.1:1`),
    );
    const { text } = await alerts({ log: [...worst, ...flood].join("") });
    const graph = await text("attacks.dot");
    expect(graph.match(/ -> /g)).toHaveLength(16);
    expect(graph).toContain("16 of 201 attacks");
    expect(graph).toContain(String.raw`"10.3.0.0\n10.3.0.1\nand 48 more"`);
    expect(graph).toContain(String.raw`label="a\"] | <b>\\\n50 alerts"`);
    expect(await text("report.md")).toContain(String.raw`| a"\] \| \<b\>\\ \[1:7\] | 50 |`);
  });

  test("says so when a log is empty", async () => {
    expect(await (await alerts({ log: "" })).text("report.md")).toContain("No alert was found.");
  });
});

describe("Location Plus", () => {
  test("ranks the words of titles once for a post, without stop words, with their related words", async () => {
    const posts = table(
      "台北 請問捷運，捷運，捷運 班次和票價",
      "臺北 台北的捷運 我們覺得票價",
      "台北 夜市",
      "高雄 ＭＲＴ 123",
      "沒有標題",
    );
    const { rows, text } = await run("location-plus", { posts });
    expect(await rows("3-related/part-r-00000")).toEqual([
      ["台北", "1", "捷運", "2", "票價 班次"],
      ["台北", "2", "夜市", "1", ""],
      ["高雄", "1", "mrt", "1", ""],
    ]);
    expect(await text("1-segmented/unreadable-m-00000")).toContain("沒有標題");
    expect(await text("report.md")).toContain("a title: **1**");
    expect(await text("topics.dot")).toContain('"city 台北" -- "捷運"');
  });

  test("finds 30 topics for each of the 17 cities in its own data", async () => {
    const { rows } = await run("location-plus", { posts: courseData["location-plus/visible/posts.txt"]! });
    const topics = await rows("3-related/part-r-00000");
    expect(new Set(topics.map(([city]) => city)).size).toBe(17);
    expect(topics).toHaveLength(17 * 30);
  });
});
