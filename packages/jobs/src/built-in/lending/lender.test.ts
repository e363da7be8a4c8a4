import { appendFileSync, readdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { builtInFileSystem, diskFiles } from "@howdah/hdfs";
import { LazyOverlay } from "@howdah/hdfs/overlay/lazy-overlay";
import { putFiles, readText } from "@howdah/hdfs/testing/files";
import { MAX_UNCOUNTED_BYTES } from "@howdah/sandbox";
import { Worker } from "@howdah/sandbox/host/worker";
import { temporaryDataFolder, temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { builtInLocation } from "../../index.ts";
import { leftovers, NOTHING } from "../../testing/leftovers.ts";
import { job, NOT_UBER } from "../../testing/programs.ts";
import { runProgram } from "../../testing/run-program.ts";

// Too large to lie in the database, so it is the one file among the blobs.
const TEXT = Array.from({ length: 30_000 }, (_, n) => `w${(n * 31) % 7001}${n % 9 ? " " : "\n"}`).join("");
const SPLITS = "FileInputFormat.setMaxInputSplitSize(job, 60000);";

async function runLending(
  source,
  { quota, folder = temporaryDataFolder(), limits, args = [], ...setup } = {},
) {
  const digests = [];
  const location = builtInLocation({
    fileSystem: builtInFileSystem(folder, "student", quota),
    makeScratchFolder: () => folder.makeTemporaryFolder(),
    keep: ({ record }) =>
      digests.push(...record.tasks.map((task) => `${task.kind} ${task.index} ${task.digest}`)),
  });
  const run = await runProgram({
    source,
    folder,
    location,
    files: { "input/a": TEXT },
    args: [NOT_UBER, ...args],
    limits: { lendingBytes: 0, ...limits },
    ...setup,
  });
  return { ...run, digests: digests.sort() };
}

function filesIn(folder, pattern: RegExp) {
  return readdirSync(folder.path, { recursive: true })
    .filter((name) => pattern.test(String(name)))
    .map((name) => join(folder.path, String(name)));
}

const blobFiles = (folder) => filesIn(folder, /^blobs\/./);

async function outputOf({ hdfs, eventsOf }) {
  const files = {};
  for (const { path, lengthBytes } of eventsOf("job-ended").flatMap((event) => event.outputFiles)) {
    const reader = await hdfs.open(path);
    files[path] = { lengthBytes, bytes: Buffer.concat(await reader.stream().toArray()).toString("base64") };
    await reader.close();
  }
  return files;
}

describe.skipIf(process.platform === "win32")("a job whose files are lent", () => {
  test("sends none of its input, shuffle or output through the host", async () => {
    const receive = vi.spyOn(Worker.prototype, "receive");
    onTestFinished(() => receive.mockRestore());
    const run = await runLending(job({ setUp: `job.setNumReduceTasks(2); ${SPLITS}` }), {
      pool: { cores: 1 },
    });
    const frames = receive.mock.settledResults.flatMap(({ type, value }) =>
      type === "fulfilled" ? [value] : [],
    );
    expect(frames.filter(({ call, bodyBytes }) => call.op === "read" || bodyBytes > 0)).toEqual([]);
    expect(await readText(run.hdfs, "output/part-r-00000")).toMatch(/^w\d+\t\d+\n/);
  });

  test.each([
    ["three reducers", { setUp: "job.setNumReduceTasks(3);" }, []],
    ["more reducers than blank files", { setUp: "job.setNumReduceTasks(20);" }, []],
    ["no reducers", { setUp: "job.setNumReduceTasks(0);" }, []],
    ["no output", { reduce: "" }, []],
    [
      "many spills and merge passes",
      {},
      ["-Dio.sort.mb=1", "-Dio.sort.spill.percent=0.02", "-Dio.sort.factor=3"],
    ],
    [
      "gzipped output",
      {},
      [
        "-Dmapred.output.compress=true",
        "-Dmapred.output.compression.codec=org.apache.hadoop.io.compress.GzipCodec",
      ],
    ],
    [
      "named outputs on both sides",
      {
        map: 'context.write(line, 1); new MultipleOutputs(context).write(line, 1, "mapped");',
        reduce: 'context.write(key, 1); new MultipleOutputs(context).write(key, 1, "by/" + key.length);',
      },
      [],
    ],
    [
      "records that take several frames, and more than a worker may leave uncounted",
      { map: "if (offset === 0) for (let n = 0; n < 8; n++) context.write(n + line.repeat(1e6), n);" },
      [],
    ],
  ])("has the same files, counters and checksums with %s", async (_name, parts, args) => {
    const source = job({ ...parts, setUp: `${SPLITS} ${parts.setUp ?? ""}` });
    const resultOf = async (lendingBytes) => {
      const run = await runLending(source, { args, limits: { lendingBytes } });
      expect(run.problems).toEqual([]);
      expect(await leftovers(run)).toEqual({ ...NOTHING, hasOutput: true });
      const { counters } = run.eventsOf("job-ended")[0];
      return { files: await outputOf(run), counters, digests: run.digests };
    };
    expect(await resultOf(0)).toEqual(await resultOf(Number.POSITIVE_INFINITY));
  });

  test("can be followed by another, which reads its output", async () => {
    const after = `const next = new Job();
      FileInputFormat.addInputPath(next, "output");
      FileOutputFormat.setOutputPath(next, "numbered");
      next.waitForCompletion();`;
    const { hdfs } = await runLending(job({ after }));
    const numbered = await readText(hdfs, "numbered/part-r-00000");
    expect(numbered.replace(/^\d+\t/gm, "")).toBe(await readText(hdfs, "output/part-r-00000"));
  });

  const BIG_KEYS = "if (offset === 0) for (let n = 0; n < 40; n++) context.write('x'.repeat(1e6) + n, n);";

  test.each([
    ["an error", { reduce: "context.write(key, 1); throw new RangeError();" }, {}, "RangeError"],
    ["the cap on map output", { map: BIG_KEYS }, { limits: { shuffleBytes: 2 ** 20 } }, "larger than 1 MB"],
    ["a disk that fills", { map: BIG_KEYS }, { limits: { freeDiskBytes: 2 ** 53 } }, "No space left"],
    [
      "the quota of bytes",
      {},
      { quota: { maxBytes: TEXT.length + 1000, maxEntries: 100 } },
      "QuotaExceededException",
    ],
    [
      "the quota of files",
      { setUp: "job.setNumReduceTasks(10);" },
      { quota: { maxBytes: 1e9, maxEntries: 8 } },
      "QuotaExceededException",
    ],
  ])("ends at %s, and leaves nothing", async (_name, parts, setup, cause) => {
    const run = await runLending(job(parts), setup);
    expect(run.problems.map(({ errorName, message }) => `${errorName}: ${message}`)).toEqual([
      expect.stringContaining(cause),
    ]);
    expect(await leftovers(run)).toEqual(NOTHING);
    expect(blobFiles(run.folder)).toHaveLength(1);
  });

  test("ends when a file grows by more than its worker has told of", async () => {
    const folder = temporaryDataFolder();
    const run = await runLending(job({ map: "console.log(); for (;;) context.progress();" }), {
      folder,
      onEvent(event) {
        if (event.type !== "output") return;
        for (const path of filesIn(folder, /spills-/)) truncateSync(path, MAX_UNCOUNTED_BYTES + 1);
      },
    });
    expect(run.problems).toMatchObject([{ message: expect.stringContaining("what the task said it wrote") }]);
    expect(await leftovers(run)).toEqual(NOTHING);
  });

  test("commits no file that has changed since its task ended", async () => {
    const folder = temporaryDataFolder();
    let input = "";
    const run = await runLending(job(), {
      folder,
      onEvent(event) {
        if (event.type === "job-started") [input] = blobFiles(folder);
        if (event.type !== "attempt-ended" || !event.attemptId.includes("_r_")) return;
        for (const path of blobFiles(folder)) if (path !== input) appendFileSync(path, "more");
      },
    });
    expect(run.problems).toMatchObject([{ message: expect.stringContaining("what the task said it wrote") }]);
    expect(await leftovers(run)).toEqual(NOTHING);
  });

  test("counts the reading of one key's values as progress", async () => {
    const source = job({
      map: "if (offset === 0) for (let n = 0; n < 25; n++) context.write('key', 'x'.repeat(1e6));",
      reduce: "for (const value of values) for (const end = Date.now() + 150; Date.now() < end; );",
      setUp: "job.setOutputValueClass(Text);",
    });
    expect((await runLending(source, { pool: { stallSeconds: 2 } })).problems).toEqual([]);
  });

  test("writes only to the scratch copy on a visit", async () => {
    const folder = temporaryDataFolder();
    const fileSystem = builtInFileSystem(folder, "student");
    await putFiles(fileSystem, { "input/a": TEXT });
    const makeScratchFolder = () => folder.makeTemporaryFolder();
    const visit = new LazyOverlay(
      { fileSystem, localFiles: diskFiles(temporaryPath()), makeScratchFolder },
      () => {},
    );
    onTestFinished(() => visit.close());
    const location = builtInLocation({ fileSystem: visit.fileSystem, makeScratchFolder });
    await runLending(job(), { folder, location, files: {} });
    expect(await readText(visit.fileSystem, "output/part-r-00000")).toMatch(/^w0\t5\n/);
    expect(await fileSystem.stat("/user/student/output")).toBeUndefined();
  });

  test("goes through the host where the data folder's name has a comma", async () => {
    const run = await runLending(job(), { folder: temporaryDataFolder(join(temporaryPath(), "a,b")) });
    expect(run.eventsOf("attempt-ended").map((event) => event.state)).toEqual(["succeeded", "succeeded"]);
    expect(await readText(run.hdfs, "output/part-r-00000")).toMatch(/^w0\t5\n/);
  });
});
