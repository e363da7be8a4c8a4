import { putFiles, readFiles } from "@howdah/hdfs/testing/files";
import {
  getFileJobs,
  getFlow,
  traceFileLine,
  traceInputRecord,
  traceOutputLine,
} from "@howdah/protocol/trace";
import { viewPage } from "@howdah/protocol/viewer";
import { expect, test } from "vitest";
import { addProgram, eventsOf, wordCountWith } from "../runs/testing/test-runs.ts";
import { startTestServer } from "../testing/test-server.ts";

const HOME = "/user/owner";
const TIGER = { "in/1": "I am a\n", "in/2": "tiger you are\n", "in/3": "also a tiger tiger\n" };

async function serverWithJob(files: Record<string, string> = TIGER, source = wordCountWith()) {
  const server = await startTestServer();
  const { owner } = server;
  const hdfs = server.fileSystemOf(owner.user);
  await putFiles(hdfs, files);
  const runId = await (await addProgram(owner, source)).start("in", "out");
  await eventsOf(owner, runId);
  const params = { jobId: `job_${runId}_0001` };
  return { server, owner, hdfs, params };
}

test("a what-if changes the flow, writes nothing, and tells whether the answer holds", async () => {
  const { owner, hdfs, params } = await serverWithJob();
  const before = await readFiles(hdfs, HOME);
  const flow = await owner.call(getFlow, { params, query: {} });
  expect(flow).toMatchObject({
    isSample: false,
    totals: { maps: 3, reduces: 1, groups: 7, shuffled: { records: 10 } },
  });

  const changed = await owner.call(getFlow, { params, query: { reducers: 2, combiner: true } });
  expect(changed.totals).toMatchObject({ reduces: 2, mapped: { records: 10 }, shuffled: { records: 9 } });
  expect(changed.reduces.map(({ groups }) => groups)).toEqual([5, 2]);
  expect(changed.fingerprint).toBe(flow.fingerprint);
  const cut = await owner.call(getFlow, { params, query: { splitBytes: 10 } });
  expect(cut.maps.map(({ input }) => input.records)).toEqual([1, 1, 0, 1, 0]);
  const mapOnly = await owner.call(getFlow, { params, query: { reducers: 0 } });
  expect(mapOnly.totals).toMatchObject({ outputFiles: 3, output: { records: 10 } });
  expect(mapOnly.fingerprint).not.toBe(flow.fingerprint);
  expect(await readFiles(hdfs, HOME)).toEqual(before);
});

test("the short form has a data flow and a lineage, and can try its reduce as a combiner", async () => {
  const source = `export function map(_: number, line: string, context: any) {
    for (const word of line.split(" ")) context.write(word.length, word);
  }
  export function reduce(length: number, words: string[], context: any) { context.write(length, words.length); }`;
  const { owner, params } = await serverWithJob(TIGER, source);
  const flow = await owner.call(getFlow, { params, query: {} });
  expect(flow).toMatchObject({ isSample: false, classes: { reducer: "reduce" }, totals: { groups: 5 } });
  const back = await owner.call(traceOutputLine, { params, query: { file: "part-r-00000", line: 2 } });
  expect(back.calls).toMatchObject([
    { key: "3", values: [{ value: "you" }, { value: "are" }], writes: [{ value: "2", code: { line: 4 } }] },
    { input: { value: "tiger you are" }, writes: [{ code: { line: 2 } }, { code: { line: 2 } }] },
  ]);
  const combined = await owner.call(getFlow, { params, query: { combiner: true } });
  expect(combined.fingerprint).not.toBe(flow.fingerprint);
});

test("a mapper's own output files, beside reducers, are in the flow and have a lineage", async () => {
  const map = 'new MultipleOutputs(context).write(line, 0, "lines"); context.write(line, 1);';
  const source = wordCountWith({ map }).replace("Mapper,", "Mapper, MultipleOutputs,");
  const { owner, params } = await serverWithJob(TIGER, source);
  const flow = await owner.call(getFlow, { params, query: {} });
  expect(flow.maps[0]!.files).toEqual([{ name: "lines-m-00002", records: 1, bytes: 9 }]);
  const back = await owner.call(traceFileLine, {
    params,
    query: { path: `${HOME}/out/lines-m-00002`, offset: 0 },
  });
  expect(back.calls).toMatchObject([{ stage: "map", task: 2, input: { value: "I am a", line: 1 } }]);
});

test("a what-if without reducers writes the maps' records, whatever types the reducers write", async () => {
  const source = wordCountWith()
    .replace("job.setOutputValueClass(IntWritable);", "job.setMapOutputValueClass(IntWritable);")
    .replace("context.write(word, sum);", "context.write(word, String(sum));");
  const { owner, params } = await serverWithJob({ "in/1": "b a b\n" }, source);
  const flow = await owner.call(getFlow, { params, query: { reducers: 0 } });
  expect(flow.maps[0]!.files).toEqual([{ name: "part-m-00000", records: 3, bytes: 12 }]);
});

test("a what-if that cannot run says why", async () => {
  const map = 'if (context.getNumReduceTasks() > 1) throw new Error("one only"); context.write(line, 1);';
  const { owner, params } = await serverWithJob({ "in/1": "x".repeat(2000) }, wordCountWith({ map }));
  await expect(owner.call(getFlow, { params, query: { reducers: 2 } })).rejects.toMatchObject({
    code: "replay-failed",
    details: { reason: "one only" },
  });
  await expect(owner.call(getFlow, { params, query: { splitBytes: 1 } })).rejects.toMatchObject({
    code: "too-many-maps",
  });
});

test("a large job shows a sample that is followed all the way, and exact totals", async () => {
  const text = Array.from({ length: 3000 }, (_, line) => (line < 5 ? "\n" : `w${line % 500} the\n`)).join("");
  const { owner, params } = await serverWithJob({ "in/1": text });
  const flow = await owner.call(getFlow, { params, query: { splitBytes: 3000, reducers: 2 } });
  expect(flow).toMatchObject({
    isSample: true,
    totals: { maps: 9, groups: 501, shuffled: { records: 5990 } },
  });
  const mapped = flow.calls.filter(({ stage }) => stage === "map");
  expect(mapped[0]!.input).toMatchObject({ line: 6, value: "w5 the" });
  const received = flow.calls.flatMap(({ values }) => values.flatMap(({ from }) => from ?? []));
  expect(received.sort()).toEqual(mapped.flatMap(({ writes }) => writes.map(({ id }) => id)).sort());
});

test("a file's lines keep their lineage when it is moved, and lose it when it is changed", async () => {
  const { owner, hdfs, params } = await serverWithJob();
  const path = `${HOME}/result`;
  await hdfs.rename(`${HOME}/out/part-r-00000`, path);
  expect(await owner.call(getFileJobs, { query: { path } })).toEqual({ writtenBy: params.jobId, readBy: [] });
  expect(await owner.call(getFileJobs, { query: { path: `${HOME}/in` } })).toEqual({
    readBy: [params.jobId],
  });
  const back = await owner.call(traceFileLine, { params, query: { path, offset: "I\t1\n".length } });
  expect(back.calls.map((call) => call.key ?? call.input!.value)).toEqual([
    "a",
    "I am a",
    "also a tiger tiger",
  ]);
  const forward = await owner.call(traceFileLine, { params, query: { path: `${HOME}/in/1`, offset: 0 } });
  expect(forward.calls.slice(1).map(({ key }) => key)).toEqual(["I", "a", "am"]);
  await expect(owner.call(traceFileLine, { params, query: { path, offset: 999 } })).rejects.toMatchObject({
    code: "record-not-found",
  });

  await hdfs.delete(path, false);
  await putFiles(hdfs, { result: "I\t1\na\t2\n" });
  await expect(owner.call(traceFileLine, { params, query: { path, offset: 0 } })).rejects.toMatchObject({
    code: "file-not-of-job",
  });
});

test("half of a character is followed as the question mark that it is written as", async () => {
  const map = 'for (const half of line.split("")) context.write(half, 1);';
  const { owner, params } = await serverWithJob({ "in/1": "𠮷?\n" }, wordCountWith({ map }));
  const back = await owner.call(traceOutputLine, { params, query: { file: "part-r-00000", line: 0 } });
  const [reduce, mapped] = back.calls;
  expect(mapped!.writes.map(({ key }) => key)).toEqual(["?", "?", "?"]);
  expect(reduce!.values.map(({ from }) => from)).toEqual(mapped!.writes.map(({ id }) => id));
});

test("lines of output are numbered as the viewer numbers them, where a CR ends one too", async () => {
  const map = 'context.write(line + "\\r", 1);';
  const { owner, params } = await serverWithJob({ "in/1": "a\nb\n" }, wordCountWith({ map }));
  const path = `${HOME}/out/part-r-00000`;
  const page = await owner.call(viewPage, { query: { path } });
  const rows = page.kind === "text" ? page.sections[0]!.rows : [];
  expect(rows.map(({ text }) => text)).toEqual(["a", "\t1", "b", "\t1"]);
  const firstLines: number[] = [];
  for (const { offset } of rows) {
    const { calls } = await owner.call(traceFileLine, { params, query: { path, offset } });
    firstLines.push(calls[0]!.writes[0]!.output!.line);
  }
  expect(firstLines).toEqual([0, 0, 2, 2]);
});

test("a SequenceFile whose records take several lines says why it cannot be followed forward", async () => {
  const afterJob = `const next = Job.getInstance(conf);
    next.setInputFormatClass(SequenceFileInputFormat);
    next.setOutputKeyClass(Text);
    next.setOutputValueClass(IntWritable);
    FileInputFormat.addInputPath(next, "out");
    FileOutputFormat.setOutputPath(next, "last");
    next.waitForCompletion(true);`;
  const source = wordCountWith({ map: 'context.write(line + "\\n", 1);', afterJob })
    .replace("Mapper,", "Mapper, SequenceFileInputFormat, SequenceFileOutputFormat,")
    .replace("job.setMapperClass", "job.setOutputFormatClass(SequenceFileOutputFormat); $&");
  const { owner, params } = await serverWithJob(TIGER, source);
  const forward = owner.call(traceFileLine, {
    params: { jobId: params.jobId.replace(/1$/, "2") },
    query: { path: `${HOME}/out/part-r-00000`, offset: 0 },
  });
  await expect(forward).rejects.toMatchObject({ code: "records-span-lines" });
});

test("a line that was skipped for its length has no lineage, and its neighbours have theirs", async () => {
  const limit = 'conf.set("mapreduce.input.linerecordreader.line.maxlength", "10"); const job';
  const source = wordCountWith().replace("const job", limit);
  const { owner, params } = await serverWithJob({ "in/1": "a\nthis one is too long\nb\n" }, source);
  const follow = (offset) => owner.call(traceFileLine, { params, query: { path: `${HOME}/in/1`, offset } });
  await expect(follow(2)).rejects.toMatchObject({ code: "record-not-found" });
  for (const [offset, value] of [
    [0, "a"],
    [23, "b"],
  ])
    expect((await follow(offset)).calls.flatMap(({ input }) => input?.value ?? [])).toEqual([value]);
});

test("a line or a task that the job does not have is refused", async () => {
  const { owner, params } = await serverWithJob();
  const refusals = [
    () => owner.call(traceOutputLine, { params, query: { file: "part-r-00000", line: 7 } }),
    () => owner.call(traceOutputLine, { params, query: { file: "part-r-00001", line: 0 } }),
    () => owner.call(traceOutputLine, { params, query: { file: "_SUCCESS", line: 0 } }),
    () => owner.call(traceInputRecord, { params, query: { map: 0, index: 1 } }),
    () => owner.call(traceInputRecord, { params, query: { map: 3, index: 0 } }),
  ];
  for (const refusal of refusals)
    await expect(refusal()).rejects.toMatchObject({ status: 404, code: "record-not-found" });
});

test("nobody else can look inside a job", async () => {
  const { server, params } = await serverWithJob();
  const other = await server.addUser("other");
  const path = `${HOME}/out/part-r-00000`;
  const refusals = [
    () => other.call(getFlow, { params, query: {} }),
    () => other.call(traceOutputLine, { params, query: { file: "part-r-00000", line: 0 } }),
    () => other.call(traceInputRecord, { params, query: { map: 0, index: 0 } }),
    () => other.call(traceFileLine, { params, query: { path, offset: 0 } }),
  ];
  for (const refusal of refusals) await expect(refusal()).rejects.toMatchObject({ code: "job-not-found" });
  await expect(other.call(getFileJobs, { query: { path } })).rejects.toMatchObject({ status: 403 });
});

test("a job that failed has no data flow", async () => {
  const { owner, params } = await serverWithJob(TIGER, wordCountWith({ map: 'throw new Error("no");' }));
  await expect(owner.call(getFlow, { params, query: {} })).rejects.toMatchObject({
    code: "job-not-succeeded",
  });
});
