import { putFiles } from "@howdah/hdfs/testing/files";
import { driver } from "@howdah/jobs/testing/programs";
import { parseLab } from "@howdah/labs/format/lab";
import { fileSet, type Texts, wordCountLab } from "@howdah/labs/testing/lab-files";
import { markerFor } from "@howdah/labs/testing/test-lab";
import { changePassword } from "@howdah/protocol/accounts";
import { importLab } from "@howdah/protocol/class-labs";
import { checkLab, startLab } from "@howdah/protocol/labs";
import { LocationSettings } from "@howdah/protocol/location-settings";
import { readSiteFiles } from "@howdah/protocol/locations";
import { overrideMark } from "@howdah/protocol/marks";
import { importRoster, previewRoster } from "@howdah/protocol/rosters";
import { insertUser } from "@howdah/server/accounts/users";
import { readRoster } from "@howdah/server/classes/roster/read-roster";
import { tidyRows } from "@howdah/server/classes/roster/table";
import { releaseLab, zipOf } from "@howdah/server/labs/testing/test-labs";
import { startTestServer } from "@howdah/server/testing/test-server";
import { rawZip } from "@howdah/server/zip/testing/raw-zip";
import { describe, expect } from "vitest";
import { MB, requireAll, testBothSides, times } from "./both-sides.ts";

const filesIn = (folder: string, count: number): Texts =>
  Object.fromEntries(times(count, (n) => [`${folder}${n}.txt`, "a"]));

async function startClass() {
  const server = await startTestServer();
  const room = await server.addClass({ students: ["s001"] });
  return { server, ...room, student: room.students[0]!, params: { classId: room.classId } };
}
type Room = Awaited<ReturnType<typeof startClass>>;

describe("a class", () => {
  const enrol = ({ teacher, params }: Room, names: string[], fullName = "") =>
    teacher.call(importRoster, { params, body: { students: names.map((name) => ({ name, fullName })) } });
  const preview = ({ teacher, params }: Room, body: string) =>
    teacher.call(previewRoster, { params, query: {}, body });
  async function startFull() {
    const room = await startClass();
    const { folder, classes } = room.server;
    await folder.commit(() =>
      times(996, (n) => classes.enrol(room.classId, insertUser(folder, `t${n}`).id, "student")),
    );
    return room;
  }
  testBothSides(startFull, [
    [
      "members",
      1000,
      /up to 1000 members/,
      (size, room) =>
        enrol(
          room,
          times(size - 999, (n) => `u${n}`),
        ),
    ],
  ]);
  testBothSides(startClass, [
    ["characters of an id", 64, /up to 64/, (size, room) => enrol(room, ["s".repeat(size)])],
    ["characters of a name", 100, /fullName.*100/, (size, room) => enrol(room, ["s002"], "名".repeat(size))],
    [
      "characters of a password",
      200,
      /password.*200/,
      (size, { student }) => student.call(changePassword, { body: { password: "p".repeat(size) } }),
    ],
    [
      "characters that a password lacks of 20",
      12,
      /password.*8/,
      (size, { student }) => student.call(changePassword, { body: { password: "p".repeat(20 - size) } }),
    ],
    [
      "rows of a roster",
      2000,
      /2000 rows/,
      (size, room) => preview(room, times(size, (n) => `s${n},A\n`).join("")),
    ],
    [
      "bytes of a roster",
      2 * MB,
      /2 MB/,
      (size, room) => preview(room, "s002,A\n".padEnd(size, `${" ".repeat(99)}\n`)),
    ],
  ]);
});

describe("a roster", () => {
  const read = (bytes: string | Buffer) => readRoster(Buffer.from(bytes), { encoding: "utf-8" });
  function workbook(sheetBytes: number, fileBytes = 0) {
    const sheet = '<w><sheetData><row><c t="str"><v>s002</v></c></row></sheetData></w>'.padEnd(sheetBytes);
    const zip = rawZip(
      { name: "xl/workbook.xml", contents: '<w><sheets><sheet name="A" r:id="a"/></sheets></w>' },
      { name: "xl/_rels/workbook.xml.rels", contents: '<R><Relationship Id="a" Target="a.xml"/></R>' },
      { name: "xl/a.xml", contents: sheet },
    );
    // Unused bytes may lie before a zip's listing, whose place is in its last record.
    const listingAt = zip.readUInt32LE(zip.length - 6);
    const gap = Buffer.alloc(Math.max(0, fileBytes - zip.length));
    zip.writeUInt32LE(listingAt + gap.length, zip.length - 6);
    return Buffer.concat([zip.subarray(0, listingAt), gap, zip.subarray(listingAt)]);
  }
  async function preview({ teacher, params }: Room, body: Buffer) {
    expect((await teacher.call(previewRoster, { params, query: {}, body })).rows).toMatchObject([
      { name: "s002" },
    ]);
  }
  testBothSides(startClass, [
    ["bytes of a workbook", 10 * MB, /file of 10 MB/, (size, room) => preview(room, workbook(0, size))],
    ["bytes of a sheet", 2 * MB, /2 MB of text/, (size, room) => preview(room, workbook(size))],
  ]);
  testBothSides(() => {}, [
    [
      "columns",
      100,
      /kept 100/,
      async (size) => requireAll((await read(`s002${",A".repeat(size - 1)}`)).columns.length, size),
    ],
    [
      "characters of a cell",
      200,
      /kept 200/,
      (size) => requireAll(tidyRows([{ line: 1, cells: ["x".repeat(size)] }])[0]!.cells[0]!.length, size),
    ],
  ]);
});

describe("marking", () => {
  async function startMarker() {
    return markerFor(parseLab(fileSet(wordCountLab({ cpuSeconds: 120 }))));
  }
  /** Writes a right answer of 12 bytes, in a folder of its own. */
  async function mark(more: string, marker: Awaited<ReturnType<typeof startMarker>>) {
    const answer = 'hdfs.writeText("output/part-r-00000", "a\\t3\\nb\\t2\\nc\\t1\\n");';
    const source = driver(`${answer} if (hdfs.exists("input/small.txt")) { ${more} }`);
    const [result] = (await marker(fileSet({ "Main.ts": source }))).marking.visible;
    if (!result!.passed) throw new Error(JSON.stringify(result));
  }
  testBothSides(startMarker, [
    [
      "kilobytes printed",
      1024,
      /log-limit/,
      (size, marker) => mark(`for (let n = 0; n < ${size}; n++) console.log("x".repeat(1023));`, marker),
    ],
    [
      "bytes written",
      512 * MB,
      /536870912 bytes/,
      (size, marker) =>
        mark(
          `for (let left = ${size - 12}; left > 0; left -= 2 ** 23) hdfs.writeText("f" + left, "x".repeat(Math.min(left, 2 ** 23)));`,
          marker,
        ),
    ],
    [
      "files and folders written",
      10_000,
      /10000 files/,
      (size, marker) =>
        mark(
          `for (let left = ${size - 2}; left > 0; left -= 100) hdfs.mkdirs(left + "/a".repeat(Math.min(left, 100) - 1));`,
          marker,
        ),
    ],
  ]);
});

describe("a lab's folder", () => {
  const parse = (more: Texts, manifest = {}) => parseLab(fileSet(wordCountLab(manifest, more)));
  const usual = [...fileSet(wordCountLab()).values()];
  testBothSides(() => {}, [
    ["files", 2000, /2000 files/, (size) => parse(filesIn("notes/", size - usual.length))],
    ["bytes", 64 * MB, /64 MB/, (size) => parse({ notes: Buffer.alloc(size - Buffer.concat(usual).length) })],
    ["files of the solution", 500, /solution.*500 files/, (size) => parse(filesIn("starter/", size - 1))],
    ["inputs", 30, /30 inputs/, (size) => parse(filesIn("hidden/", size - 2))],
    ["bytes of a handout", MB / 4, /handout.*256 KB/, (size) => parse({ "handout.md": "a".repeat(size) })],
    ["bytes of the hints", MB / 4, /hints.*256 KB/, (size) => parse({ "hints.md": "a".repeat(size) })],
    ["bytes of a Java file", MB / 4, /A.java.*256 KB/, (size) => parse({ "java/A.java": "a".repeat(size) })],
    [
      "bytes of lab.json",
      MB / 4,
      /lab.json.*256 KB/,
      (size) => parse({ "lab.json": '{"title":"a"}'.padEnd(size) }),
    ],
    [
      "bytes of the solution",
      4 * MB,
      /solution.*4 MB/,
      (size) => parse({ "solution/Main.ts": " ".repeat(size) }),
    ],
    ["seconds for an input", 120, /cpuSeconds.*120/, (cpuSeconds) => parse({}, { cpuSeconds })],
  ]);
});

describe("a class's lab", () => {
  /** Marked from HDFS, so that no program has to run. */
  const lab = {
    "lab.json": JSON.stringify({ title: "Files", answer: "hdfs" }),
    "handout.md": "Put them there.",
    "solution/a": "a",
  };
  const writing = (count: number, bytes: number): Texts => ({
    "lab.json": JSON.stringify({ title: "Files", answer: "files", cpuSeconds: 120 }),
    "handout.md": "Write them.",
    "solution/Main.ts": driver(
      `for (let n = 0; n < ${count}; n++) hdfs.writeText("output/" + n, "a".repeat(${bytes}));`,
    ),
  });
  const add = async ({ teacher, params }: Room, texts: Texts) =>
    teacher.call(importLab, { params, query: {}, body: await zipOf(texts) });
  async function startWithLab() {
    const room = await startClass();
    return { ...room, labId: await releaseLab(room, lab) };
  }
  async function check({ server, student, labId }: Awaited<ReturnType<typeof startWithLab>>, files: Texts) {
    const hdfs = server.fileSystemOf(student.user);
    await hdfs.delete(`${hdfs.workingDirectory}/output`, true);
    await putFiles(hdfs, files);
    await student.call(startLab, { params: { labId }, body: {} });
    await student.call(checkLab, { params: { labId }, body: {} });
  }
  testBothSides(startWithLab, [
    ["files of the work", 500, /500 files/, (size, room) => check(room, filesIn("output/", size))],
    [
      "bytes of the work",
      4 * MB,
      /4 MB/,
      (size, room) => check(room, { "output/a": Buffer.alloc(size, "a") }),
    ],
    ["files of the answer", 1000, /1000 files/, (size, room) => add(room, writing(size, 1))],
    ["bytes of the answer", 8 * MB, /8 MB/, (size, room) => add(room, writing(1, size))],
    [
      "characters of a comment",
      2000,
      /comment.*2000/,
      (size, { teacher, student, classId, labId }) =>
        teacher.call(overrideMark, {
          params: { classId, labId, userId: student.user.id },
          body: { points: null, comment: "好".repeat(size) },
        }),
    ],
    [
      "labs",
      200,
      /200 labs/,
      async (size, room) => {
        const { sql } = room.server.folder;
        sql("DELETE FROM labs WHERE class_id = ? AND id <> ?").run(room.classId, room.labId);
        const copy = sql(`
        INSERT INTO labs (class_id, version, title_json, max_points, files_json, blob_id)
        SELECT class_id, version, title_json, max_points, files_json, blob_id FROM labs WHERE id = ?`);
        times(size - 2, () => copy.run(room.labId));
        await add(room, lab);
      },
    ],
  ]);
});

describe("a location", () => {
  const siteFile = (length: number) => ({
    name: "core-site.xml",
    text: "<configuration><property><name>fs.defaultFS</name><value>hdfs://lab.invalid</value></property></configuration>".padEnd(
      length,
    ),
  });
  const address = "http://lab.invalid:9870";
  const settings = {
    name: "lab",
    hdfsUri: "hdfs://lab.invalid",
    webHdfs: [address],
    resourceManager: [address],
  };
  const parse = (changes: object) => LocationSettings.parse({ ...settings, ...changes });
  testBothSides(() => {}, [
    ["addresses of a service", 4, /<=4/, (size) => parse({ webHdfs: times(size, () => address) })],
    ["allowed hosts", 5000, /<=5000/, (size) => parse({ allowedHosts: times(size, (n) => `node${n}`) })],
  ]);
  testBothSides(startTestServer, [
    [
      "site files",
      20,
      /files.*20/,
      (size, { owner }) => owner.call(readSiteFiles, { body: { files: times(size, () => siteFile(0)) } }),
    ],
    [
      "characters of a site file",
      1_000_000,
      /1000000/,
      (size, { owner }) => owner.call(readSiteFiles, { body: { files: [siteFile(size)] } }),
    ],
  ]);
});
