import { gzipSync } from "node:zlib";
import { putFiles } from "@howdah/hdfs/testing/files";
import { job } from "@howdah/jobs/testing/programs";
import { createPreview, type PreviewCall, previewLimits } from "@howdah/protocol/preview";
import { listEntries } from "@howdah/protocol/projects";
import { listJobs } from "@howdah/protocol/runs";
import { expect, test } from "vitest";
import { findOwner } from "../accounts/users.ts";
import { addProgram, PROGRAM_FILE } from "../runs/testing/test-runs.ts";
import { startTestServer } from "../testing/test-server.ts";

async function setUp(files: Record<string, string | Uint8Array> = { "input/a.txt": "a tiger\na\n" }) {
  const server = await startTestServer();
  const { projectId } = await addProgram(server.owner, "");
  const hdfs = server.fileSystemOf(findOwner(server.folder));
  await hdfs.delete(`${hdfs.workingDirectory}/input`, true);
  await putFiles(hdfs, files);
  const preview = (source: string, client = server.owner) =>
    client.call(createPreview, {
      body: { projectId, entry: PROGRAM_FILE, args: [], unsavedSources: { [PROGRAM_FILE]: source } },
    });
  return { server, projectId, hdfs, preview };
}

function told(tasks: { calls: PreviewCall[] }[]) {
  return tasks
    .flatMap(({ calls }) => calls)
    .map(({ key = "", values, writes }) => `${key}[${values}] ${writes.map((w) => `${w.key}=${w.value}`)}`);
}

test("shows each call of unsaved code, though the output exists, and leaves no trace", async () => {
  const { server, projectId, hdfs, preview } = await setUp({
    "input/a.txt": "a tiger\na\n",
    "output/mine": "x",
  });
  const entries = () => server.owner.call(listEntries, { params: { projectId } });
  const before = await entries();
  const after = `const fs = FileSystem.get(new Configuration());
    fs.copyToLocalFile("output/part-r-00000", "copy.txt"); fs.delete("input", true); console.log("done");`;

  const { jobs, problem, printed } = await preview(job({ after }));

  expect({ problem, printed }).toEqual({ problem: undefined, printed: "done\n" });
  expect(told(jobs[0]!.maps)).toEqual(["[a tiger] a=1,tiger=1", "[a] a=1"]);
  expect(told(jobs[0]!.reduces)).toEqual(["a[1,1] a=2", "tiger[1] tiger=1"]);
  const names = async (folder: string) => (await hdfs.list(`/user/owner/${folder}`)).map(({ path }) => path);
  expect(await names("output")).toEqual(["/user/owner/output/mine"]);
  expect(await names("input")).toEqual(["/user/owner/input/a.txt"]);
  expect(await entries()).toEqual(before);
  expect(server.folder.sql("SELECT id FROM runs").all()).toEqual([]);
  expect((await server.owner.call(listJobs, { query: {} })).jobs).toEqual([]);
});

test.each(["TextInputFormat", "NLineInputFormat"])(
  "reads only the start of the first files with %s",
  async (format) => {
    // A whole run would fail at the bytes that are not UTF-8, and make too many splits.
    const text = Buffer.concat([Buffer.from("w\n".repeat(1_000_000)), Buffer.from([0xff])]);
    const { preview } = await setUp({
      "input/0": "",
      "input/a": text,
      "input/b.gz": gzipSync(text),
      "input/c": text,
      "input/d": text,
    });
    const setting = `job.setInputFormatClass(${format}); FileInputFormat.setMaxInputSplitSize(job, 2);`;

    const { jobs, problem } = await preview(job({ setUp: setting }));

    expect(problem).toBeUndefined();
    expect(jobs[0]!.maps.map(({ path }) => path.split("/").at(-1))).toEqual(["a", "b.gz", "c"]);
    expect(jobs[0]!.reduces[0]!.calls[0]!.writes).toEqual([{ key: "w", value: "30" }]);
  },
);

test("an empty key can be seen", async () => {
  const { preview } = await setUp({ "input/a": "\n" });
  const { jobs } = await preview(job({ map: "context.write(line, 1);" }));
  expect(told(jobs[0]!.reduces)).toEqual(['""[1] ""=1']);
});

test("an error comes with its line, and with the calls before it", async () => {
  const { preview } = await setUp();
  const { jobs, problem } = await preview(job({ map: 'context.write(line.split(" ")[1].trim(), 1);' }));
  expect(problem!.errorName).toBe("TypeError");
  expect(problem!.stack[0]).toMatchObject({ file: PROGRAM_FILE, line: 2 });
  expect(jobs[0]!.maps[0]!.calls.map(({ hasEnded }) => hasEnded)).toEqual([true, false]);
  expect((await preview(job({ reduce: "for (;;) (" }))).problem).toMatchObject({
    id: "compile-error",
    stack: [{ line: 3 }],
  });
});

test("an endless loop is stopped at its own line, not at a short loop inside it", async () => {
  const { preview } = await setUp();
  const map = "outer: while (true)\n{\nfor (const word of tokenize(line)) continue outer;\n}";
  const { problem } = await preview(job({ map }));
  expect(problem).toMatchObject({ id: "no-progress", details: { seconds: previewLimits.loopSeconds } });
  expect(problem!.stack[0]!.line).toBe(2);
});

test("a program that starts job after job is stopped after the first few, with no problem", async () => {
  const { preview } = await setUp();
  const after = `for (let n = 0; ; n++) {
    const next = new Job(new Configuration());
    FileInputFormat.addInputPath(next, "output");
    FileOutputFormat.setOutputPath(next, "next" + n);
    next.waitForCompletion(true);
  }`;
  const { jobs, hasMoreJobs, problem } = await preview(job({ after }));
  expect({ count: jobs.length, hasMoreJobs, problem }).toEqual({
    count: 3,
    hasMoreJobs: true,
    problem: undefined,
  });
  expect(jobs[1]!.maps[0]!.calls.map(({ values }) => values[0])).toEqual(["a\t2", "tiger\t1"]);
});

test.each([
  [3, false],
  [4, true],
])("of %d jobs and as many files, three of each are shown", async (count, hasMore) => {
  const { preview } = await setUp(
    Object.fromEntries([..."abcd".slice(0, count)].map((name) => [`input/${name}`, name])),
  );
  const after = `for (let n = 1; n < ${count}; n++) {
    const next = new Job(new Configuration());
    FileInputFormat.addInputPath(next, "output");
    FileOutputFormat.setOutputPath(next, "next" + n);
    next.waitForCompletion(true);
  }
  console.log("done");`;
  const { jobs, hasMoreJobs, problem, printed } = await preview(job({ after }));
  expect(problem).toBeUndefined();
  expect(jobs).toHaveLength(3);
  expect(told(jobs[0]!.maps)).toEqual(["[a] a=1", "[b] b=1", "[c] c=1"]);
  expect({ hasMoreJobs, printed }).toEqual({ hasMoreJobs: hasMore, printed: hasMore ? "" : "done\n" });
});

test("of two previews at once only the newer is answered, and nobody else may ask", async () => {
  const { server, preview } = await setUp();
  const endless = job({ map: "for (;;);" });
  const outcomes = await Promise.allSettled([preview(endless), preview(endless)]);
  expect(outcomes.filter(({ status }) => status === "rejected")).toMatchObject([
    { reason: { code: "preview-replaced" } },
  ]);
  await expect(preview(job(), await server.addUser("other"))).rejects.toMatchObject({ status: 404 });
});

test("a driver's loop is not taken for an endless one while its jobs take their time", async () => {
  const { preview } = await setUp({ "input/a": "slow\n" });
  const top =
    "class Slow extends Mapper { map() { const from = Date.now(); while (Date.now() < from + 550); } }";
  const setUpLoop = `for (let n = 0; n < 3; n++) {
    const next = new Job(new Configuration());
    if (n < 2) next.setMapperClass(Slow);
    FileInputFormat.addInputPath(next, "input");
    FileOutputFormat.setOutputPath(next, "next" + n);
    next.waitForCompletion(true);
  }`;
  const { jobs, problem } = await preview(job({ top, setUp: setUpLoop }));
  expect(problem).toBeUndefined();
  expect(jobs).toHaveLength(3);
});
