import { driver, job } from "@howdah/jobs/testing/programs";
import { SECRETS, type Texts, wordCountLab } from "@howdah/labs/testing/lab-files";
import {
  addLab,
  classLabsTopic,
  createLabProject,
  deleteLab,
  exportLab,
  importLab,
  scheduleLab,
  setExtension,
} from "@howdah/protocol/class-labs";
import { removeMember } from "@howdah/protocol/classes";
import { downloadFiles, summarizeFiles, uploadFile } from "@howdah/protocol/files";
import {
  checkLab,
  downloadSubmission,
  getLabImage,
  getSubmission,
  myLabsTopic,
  showHint,
  startLab,
  submitLab,
} from "@howdah/protocol/labs";
import { uploadProjectFile } from "@howdah/protocol/project-tree";
import { deleteProject, exportProject } from "@howdah/protocol/projects";
import { listJobs, recentRunsTopic } from "@howdah/protocol/runs";
import { expect, test } from "vitest";
import type { ApiClient } from "../testing/api-client.ts";
import { startTestServer } from "../testing/test-server.ts";
import { unzip } from "../zip/testing/unzip.ts";
import { releaseLab, settledLab, zipOf } from "./testing/test-labs.ts";

async function setUp(texts?: Texts, dueAtMs?: number) {
  const server = await startTestServer();
  const room = await server.addClass();
  const labId = await releaseLab(room, texts, dueAtMs);
  const [student, other] = room.students as [(typeof room.students)[0], (typeof room.students)[0]];
  const params = { labId };
  const project = await student.call(startLab, { params, body: {} });
  const save = (path: string, body: string | Buffer) =>
    student.call(uploadProjectFile, {
      params: { projectId: project.id },
      query: { path, overwrite: true },
      body,
    });
  return {
    server,
    ...room,
    student,
    other,
    labId,
    params,
    inClass: { classId: room.classId, labId },
    project,
    save,
  };
}

const classLabsOf = async (client: ApiClient) =>
  (await (await client.subscribe(myLabsTopic, {})).next()).filter(({ inClass }) => inClass);

test("a student starts, checks and submits, and the submission stays as it was", async () => {
  const { student, other, teacher, params, labId, project, save } = await setUp();
  expect(await student.call(startLab, { params, body: {} })).toEqual(project);
  const path = `/user/${student.user.name}/labs/lab-${labId}/small/small.txt`;
  expect(String(await student.call(downloadFiles, { query: { path } }))).toBe("a b a\nc a b\n");
  await student.call(showHint, { params });

  await student.call(checkLab, { params, body: {} });
  const checked = await settledLab(student, labId);
  expect(checked.content.hints.map(({ en }) => en)).toEqual(["Split the line."]);
  expect(checked).toMatchObject({
    lab: { hasPassed: false },
    latest: { marking: { points: 0 } },
    submissions: [],
  });

  const source = job();
  const submission = await student.call(submitLab, {
    params,
    body: { unsavedSources: { "Main.ts": source } },
  });
  expect(submission.receipt).toMatch(/^[\dA-F]{4}(-[\dA-F]{4}){3}$/);
  await save("Main.ts", "// Emptied afterwards.");
  expect(await settledLab(student, labId)).toMatchObject({
    lab: { hasPassed: true, submissionCount: 1 },
    submissions: [{ number: 1, state: "marked", points: 2, maxPoints: 2, receipt: submission.receipt }],
  });
  const ofSubmission = { params: { submissionId: submission.id } };
  const files = await unzip(await teacher.call(downloadSubmission, ofSubmission));
  expect(files[`submission-${submission.receipt}/Main.ts`]).toBe(source);
  for (const route of [getSubmission, downloadSubmission])
    await expect(other.call(route, ofSubmission)).rejects.toMatchObject({ status: 404 });

  await save("data.bin", Buffer.alloc(5 << 20));
  await expect(student.call(submitLab, { params, body: {} })).rejects.toMatchObject({
    code: "work-too-large",
  });
  await student.call(deleteProject, { params: { projectId: project.id } });
  await expect(student.call(checkLab, { params, body: {} })).rejects.toMatchObject({
    code: "lab-not-started",
  });
  expect((await student.call(startLab, { params, body: {} })).id).not.toBe(project.id);
});

test("a student has 300 checks and 200 submissions to try hidden inputs with, and staff check freely", async () => {
  const { server, student, teacher, params, labId } = await setUp();
  const { sql } = server.folder;
  const work = { params, body: {} };
  await teacher.call(startLab, work);
  sql("UPDATE lab_progress SET checks = iif(user_id = ?, 299, 300)").run(student.user.id);
  await student.call(checkLab, work);
  await student.call(startLab, { params, body: { afresh: true } });
  await expect(student.call(checkLab, work)).rejects.toMatchObject({
    code: "too-many-checks",
    details: { limit: 300 },
  });
  await teacher.call(checkLab, work);

  await student.call(submitLab, work);
  await settledLab(student, labId);
  const copy = sql(`
    INSERT INTO submissions (lab_id, user_id, number, submitted_at_ms, receipt, blob_id, files_json)
    SELECT lab_id, user_id, ?, submitted_at_ms, receipt, blob_id, files_json FROM submissions WHERE number = 1`);
  await server.folder.commit(() => {
    for (let number = 2; number < 200; number++) copy.run(number);
  });
  expect(await student.call(submitLab, work)).toMatchObject({ number: 200 });
  await expect(student.call(submitLab, work)).rejects.toMatchObject({ code: "too-many-submissions" });
});

test("a program that tries to keep a hidden input leaves nothing that its student can reach", async () => {
  const texts = wordCountLab(
    {},
    { "images/a b.png": "picture", "hidden/quokka.png": "zebra", "notes.txt": "zebra" },
  );
  const { server, student, assistant, params, labId, project, save } = await setUp(texts);
  const home = `/user/${student.user.name}`;
  const keep = `const files = FileSystem.get(new Configuration());
    files.copyToLocalFile("input", "loot"); files.copyFromLocalFile("loot", "${home}/loot");`;
  await save(
    "Main.ts",
    job({ setUp: keep, map: "context.getCounter(line, line).increment(1); throw new Error(line);" }),
  );
  const summary = () => student.call(summarizeFiles, { query: { path: home } });
  const before = await summary();
  const { id } = await student.call(submitLab, { params, body: {} });
  const state = await settledLab(student, labId);
  const ofSubmission = { params: { submissionId: id } };

  expect(JSON.stringify((await assistant.call(getSubmission, ofSubmission)).hidden)).toMatch(/quokka.*zebra/);
  const reachable = [
    state,
    await (await student.request(getSubmission, ofSubmission)).text(),
    await unzip(await student.call(downloadSubmission, ofSubmission)),
    await unzip(await student.call(exportProject, { params: { projectId: project.id } })),
    server.logLines,
  ];
  expect(JSON.stringify(reachable)).not.toMatch(SECRETS);
  expect(await summary()).toEqual(before);
  expect((await student.call(listJobs, { query: {} })).jobs).toEqual([]);
  expect(await (await student.subscribe(recentRunsTopic, {})).next()).toEqual([]);
  expect(server.folder.sql("SELECT * FROM replay_jobs").all()).toEqual([]);

  const image = (name: string) => student.call(getLabImage, { params, query: { name } });
  expect(String(await image("a b.png"))).toBe("picture");
  await expect(image("../hidden/quokka.png")).rejects.toMatchObject({ status: 404 });
});

test("only a class's own people reach its labs, and students only once they are released", async () => {
  const { server, teacher, assistant, student, classId, inClass, labId, params } = await setUp(
    undefined,
    2000,
  );
  const elsewhere = await server.addClass();
  for (const outsider of [elsewhere.teacher, elsewhere.students[0]!])
    await expect(outsider.call(startLab, { params, body: {} })).rejects.toMatchObject({
      code: "lab-not-found",
    });
  const theirs = { classId: elsewhere.classId };
  for (const attempt of [
    () => elsewhere.teacher.call(exportLab, { params: { ...theirs, labId } }),
    () => elsewhere.teacher.call(addLab, { params: theirs, query: {}, body: { labId } }),
    () => elsewhere.teacher.call(createLabProject, { body: { labId } }),
    async () =>
      elsewhere.teacher.call(importLab, {
        params: theirs,
        query: { labId },
        body: await zipOf(wordCountLab()),
      }),
  ])
    await expect(attempt()).rejects.toMatchObject({ code: "lab-not-found" });

  const extend = (dueAtMs: number) =>
    teacher.call(setExtension, { params: { ...inClass, userId: student.user.id }, body: { dueAtMs } });
  await extend(1000);
  expect(await classLabsOf(student)).toMatchObject([{ dueAtMs: 2000 }]);
  await extend(3000);
  expect(await classLabsOf(student)).toMatchObject([{ dueAtMs: 3000 }]);
  expect(await classLabsOf(assistant)).toMatchObject([{ dueAtMs: 2000 }]);

  await teacher.call(scheduleLab, { params: inClass, body: { isReleased: false, dueAtMs: null } });
  expect(await classLabsOf(student)).toEqual([]);
  await expect(student.call(submitLab, { params, body: {} })).rejects.toMatchObject({
    code: "lab-not-found",
  });
  await expect(settledLab(student, labId)).rejects.toMatchObject({ code: "lab-not-found" });
  await assistant.call(startLab, { params, body: {} });
  const { id } = await assistant.call(submitLab, { params, body: {} });
  await settledLab(assistant, labId);
  expect(await assistant.call(getSubmission, { params: { submissionId: id } })).toMatchObject({
    points: 0,
    hidden: null,
  });
  expect(await (await teacher.subscribe(classLabsTopic, { classId })).next()).toMatchObject([
    { startedCount: 1, submittedCount: 0 },
  ]);
  await teacher.call(removeMember, { params: { classId, userId: assistant.user.id } });
  await teacher.call(deleteLab, { params: inClass });
  expect(await classLabsOf(teacher)).toEqual([]);
});

test("a correction leaves work and marks alone, and a faulty one changes nothing", async () => {
  const { teacher, student, classId, inClass, labId, params, project, save } = await setUp();
  await save("Main.ts", job());
  await student.call(submitLab, { params, body: {} });
  await settledLab(student, labId);
  const work = async () => unzip(await student.call(exportProject, { params: { projectId: project.id } }));
  const before = await work();

  const source = await teacher.call(createLabProject, { body: { labId } });
  const edit = (path: string, body: string) =>
    teacher.call(uploadProjectFile, {
      params: { projectId: source.id },
      query: { path, overwrite: true },
      body,
    });
  const correct = () =>
    teacher.call(addLab, { params: { classId }, query: { labId }, body: { projectId: source.id } });
  await edit("solution/Main.ts", driver('throw new Error("unfinished");'));
  await expect(correct()).rejects.toMatchObject({
    code: "lab-solution-fails",
    details: { input: "visible/small.txt", chineseReason: expect.stringContaining("程式") },
  });
  expect(await settledLab(student, labId)).toMatchObject({ isCorrected: false });

  await edit("solution/Main.ts", job({ map: "context.write(line, 1);" }));
  await edit("visible/small.txt", "new\n");
  expect(await correct()).toMatchObject({ id: labId, version: 2 });
  expect(await settledLab(student, labId)).toMatchObject({
    isCorrected: true,
    submissions: [{ points: 2, isStale: true }],
  });
  await student.call(startLab, { params, body: {} });
  const path = `/user/${student.user.name}/labs/lab-${labId}/small/small.txt`;
  expect(String(await student.call(downloadFiles, { query: { path } }))).toBe("new\n");
  expect(await work()).toEqual(before);
  await student.call(checkLab, { params, body: {} });
  expect(await settledLab(student, labId)).toMatchObject({
    isCorrected: false,
    latest: { marking: { points: 1 } },
  });
  await expect(teacher.call(deleteLab, { params: inClass })).rejects.toMatchObject({
    code: "lab-has-submissions",
  });
});

test("a zip as Windows or macOS makes it comes out again with the same bytes", async () => {
  const texts = Object.fromEntries(
    Object.entries(wordCountLab()).map(([path, text]) => [path, `${String(text).replaceAll("\n", "\r\n")}`]),
  );
  texts["lab.json"] = `\ufeff${texts["lab.json"]}`;
  const { teacher, inClass } = await setUp({
    ...texts,
    ".DS_Store": "",
    "hidden/._quokka.txt": "",
    "visible/Thumbs.db": "",
  });
  const exported = Object.entries(await unzip(await teacher.call(exportLab, { params: inClass })));
  const files = exported
    .filter(([path]) => !path.endsWith("/"))
    .map(([path, text]) => [path.replace("Word count/", ""), text]);
  expect(Object.fromEntries(files)).toEqual(texts);
});

test("a task in HDFS marks the student's own folder", async () => {
  const {
    "hidden/quokka.txt": _,
    "solution/Main.ts": __,
    ...rest
  } = wordCountLab({ answer: "hdfs", output: "notes" });
  const { student, params, labId } = await setUp({ ...rest, "solution/a/hello.txt": "hello\n" });
  const faults = async () => {
    await student.call(checkLab, { params, body: {} });
    return (await settledLab(student, labId)).latest!.marking.visible[0]!.faults;
  };
  expect(await faults()).toMatchObject([{ id: "no-output" }]);
  await student.call(uploadFile, {
    query: { path: `/user/${student.user.name}/notes/a/hello.txt` },
    body: "hello\r\n",
  });
  expect(await faults()).toEqual([]);
});

test("a submission that was not marked when the server stopped is marked after its restart", async () => {
  const { server, student, params, labId, save } = await setUp(wordCountLab({ cpuSeconds: 1 }));
  await save(
    "Main.ts",
    job({ setUp: 'if (FileSystem.get(new Configuration()).exists("input/small.txt")) for (;;);' }),
  );
  await student.call(submitLab, { params, body: {} });
  await server.close();
  student.url = (await startTestServer({ dataPath: server.folder.path })).url;
  expect((await settledLab(student, labId)).submissions).toMatchObject([{ state: "marked", points: 1 }]);
  expect(server.logLines).toEqual([]);
});
