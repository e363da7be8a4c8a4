import { once } from "node:events";
import { getMe } from "@howdah/protocol/accounts";
import { removeMember } from "@howdah/protocol/classes";
import { shakeTopic } from "@howdah/protocol/coach";
import { compareOutputs } from "@howdah/protocol/compare-jobs";
import { downloadFiles, trashFiles, uploadFile } from "@howdah/protocol/files";
import { createPreview } from "@howdah/protocol/preview";
import { listEntries } from "@howdah/protocol/projects";
import { createRun, downloadRunLog, getRun, listJobs, recentRunsTopic, stopRun } from "@howdah/protocol/runs";
import { terminalLineTopic } from "@howdah/protocol/terminal";
import { getFileJobs, getFlow } from "@howdah/protocol/trace";
import { discardScratch, getScratch } from "@howdah/protocol/visits";
import { expect, test } from "vitest";
import { addProgram, eventsOf, PROGRAM_FILE, wordCountWith } from "../runs/testing/test-runs.ts";
import type { ApiClient } from "../testing/api-client.ts";
import { startTestServer } from "../testing/test-server.ts";

/** Writes down whether it could read the teacher's file or a classmate's. */
const PRYING_MAP = `for (const path of ["/user/teacher-1/secret", "/user/s102/secret"]) {
  try { FileSystem.get(context.getConfiguration()).readText(path); context.write("opened", 1); }
  catch (error) { context.write(error.name, 1); }
}`;

const read = async (client: ApiClient, path: string) =>
  String(await client.call(downloadFiles, { query: { path } }));

async function startVisit(source: string) {
  const server = await startTestServer();
  const { classId, teacher, assistant, students } = await server.addClass();
  const student = students[0]!;
  for (const client of [teacher, students[1]!])
    await client.call(uploadFile, { query: { path: `/user/${client.user.name}/secret` }, body: "secret" });
  const { projectId, start } = await addProgram(student, source);
  const visit = teacher.visiting(student.user.id);
  const request = { projectId, entry: PROGRAM_FILE, args: ["input", "output"] };
  const stored = () =>
    JSON.stringify(
      ["hdfs_entries", "project_entries", "project_revisions"].map((table) =>
        server.folder.sql(`SELECT * FROM ${table}`).all(),
      ),
    );
  return { server, classId, teacher, assistant, student, visit, request, start, stored };
}

test("staff run a student's code with the student's rights, in a copy that only they see", async () => {
  const { server, assistant, student, visit, request, stored } = await startVisit(
    wordCountWith({ map: PRYING_MAP }),
  );
  const before = stored();
  expect(await visit.call(getMe)).toMatchObject({ name: "s101", fullName: "學生甲" });
  expect(await visit.call(getScratch)).toEqual({ isInUse: false });

  const run = await visit.call(createRun, { body: request });
  const { jobId } = (await eventsOf(visit, run.id)).ofType("job-started")[0]!;
  const output = "/user/s101/output/part-r-00000";
  expect(await read(visit, output)).toBe("AccessControlException\t4\n");
  const flow = JSON.stringify((await visit.call(getFlow, { params: { jobId }, query: {} })).calls);
  const preview = JSON.stringify(await visit.call(createPreview, { body: request }));
  for (const shown of [flow, preview]) {
    expect(shown).toContain("AccessControlException");
    expect(shown).not.toContain('"key":"opened"');
  }

  expect((await visit.call(listJobs, { query: {} })).jobs).toHaveLength(1);
  for (const other of [student, assistant.visiting(student.user.id)]) {
    await expect(read(other, output)).rejects.toMatchObject({ code: "FileNotFoundException" });
    expect((await other.call(listJobs, { query: {} })).jobs).toEqual([]);
    expect(await (await other.subscribe(recentRunsTopic, {})).next()).toEqual([]);
  }
  expect(stored()).toBe(before);
  expect(server.quotas.usedToday("s101")).toEqual({ cpuMs: 0, runs: 0 });
});

test("a visit's run is closed to the student and to other staff, even by its number", async () => {
  const { assistant, student, visit, request } = await startVisit(
    wordCountWith({ map: "console.log(value);" }),
  );
  await visit.call(uploadFile, { query: { path: "/user/s101/hidden" }, body: "for staff alone" });
  const { id: runId } = await visit.call(createRun, { body: { ...request, args: ["hidden", "output"] } });
  const { jobId } = (await eventsOf(visit, runId)).ofType("job-started")[0]!;
  const params = { runId, jobId, otherJobId: jobId };
  expect(String(await visit.call(downloadRunLog, { params }))).toContain("for staff alone");

  for (const other of [student, assistant.visiting(student.user.id)]) {
    for (const route of [downloadRunLog, getRun, stopRun])
      await expect(other.call(route, { params })).rejects.toMatchObject({ code: "run-not-found" });
    await expect(eventsOf(other, runId)).rejects.toMatchObject({ code: "run-not-found" });
    for (const route of [getFlow, compareOutputs])
      await expect(other.call(route, { params, query: {} })).rejects.toMatchObject({ code: "job-not-found" });
  }
});

test("Shake, too, has only the student's rights", async () => {
  const map = 'FileSystem.get(context.getConfiguration()).readText("/user/teacher-1/secret");';
  const { visit, request } = await startVisit(wordCountWith({ map }));
  let report = "";
  for await (const event of await visit.subscribe(shakeTopic, request)) report = JSON.stringify(event);
  expect(report).toContain("Permission denied: user=s101");
});

test("a visit sees the files as they are, then its own changes, until it discards those", async () => {
  const { student, visit, request, start, stored } = await startVisit(wordCountWith());
  const output = "/user/s101/output/part-r-00000";
  await expect(read(visit, output)).rejects.toMatchObject({ code: "FileNotFoundException" });
  await eventsOf(student, await start("input", "output"));
  const answer = await read(visit, output);
  const before = stored();

  const line =
    "hadoop fs -get output/part-r-00000 got.txt && rm Program.ts && echo changed > WordCount.ts && cat got.txt";
  const params = { projectId: request.projectId, line, directory: "/", exitCode: 0, language: "en" } as const;
  let printed = "";
  for await (const event of await visit.subscribe(terminalLineTopic, params))
    printed += event.type === "output" ? event.text : "";
  expect(printed).toBe(answer);
  expect(await visit.call(trashFiles, { body: { paths: ["/user/s101/output"] } })).toMatchObject({
    failures: [],
  });
  await expect(read(visit, output)).rejects.toMatchObject({ code: "FileNotFoundException" });
  expect(await visit.call(getScratch)).toEqual({ isInUse: true });
  expect(stored()).toBe(before);

  await visit.call(discardScratch);
  expect(await read(visit, output)).toBe(answer);
});

test("a visit's job is replayed on the scratch files that it read, unless they were too large to keep", async () => {
  const map = `const hdfs = FileSystem.get(context.getConfiguration());
    if (line.length < 99) context.write(line + hdfs.readText("side") + hdfs.exists("unread"), 1);`;
  const { visit, request } = await startVisit(wordCountWith({ map }));
  const put = (name: string, body: string) =>
    visit.call(uploadFile, { query: { path: `/user/s101/${name}` }, body });
  const flowOf = async (input: string) => {
    const run = await visit.call(createRun, { body: { ...request, args: [input, `${input}-output`] } });
    const { jobId } = (await eventsOf(visit, run.id)).ofType("job-started")[0]!;
    await visit.call(trashFiles, { body: { paths: [`/user/s101/${input}`, "/user/s101/side"] } });
    return visit.call(getFlow, { params: { jobId }, query: {} });
  };
  for (const name of ["small", "side", "unread"]) await put(name, `${name} `);
  expect(JSON.stringify((await flowOf("small")).calls)).toContain("small side true");

  await put("large", "x".repeat(8 * 2 ** 20 + 1));
  await expect(flowOf("large")).rejects.toMatchObject({
    code: "file-not-kept",
    details: { path: "/user/s101/large", megabytes: 8 },
  });
});

test("a scratch file is not taken for the student's file of the same name", async () => {
  const { student, visit, start } = await startVisit(wordCountWith());
  const { jobId } = (await eventsOf(student, await start("input", "output"))).ofType("job-started")[0]!;
  const query = { path: "/user/s101/output/part-r-00000" };
  expect(await visit.call(getFileJobs, { query })).toEqual({ writtenBy: jobId, readBy: [] });
  await visit.call(trashFiles, { body: { paths: [query.path] } });
  await visit.call(uploadFile, { query, body: "other\t1\n" });
  expect(await visit.call(getFileJobs, { query })).toEqual({ readBy: [] });
});

test("a visit ends when the student leaves the class", async () => {
  const { classId, teacher, student, visit, request } = await startVisit("");
  const closed = once(await visit.openSocket(), "close");
  await teacher.call(removeMember, { params: { classId, userId: student.user.id } });
  await closed;
  await expect(visit.call(listEntries, { params: request })).rejects.toMatchObject({ code: "not-found" });
});
