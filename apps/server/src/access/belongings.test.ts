import { publishDataSet } from "@howdah/protocol/classes";
import { uploadFile } from "@howdah/protocol/files";
import { startLab, submitLab } from "@howdah/protocol/labs";
import { deleteEntries } from "@howdah/protocol/project-tree";
import { listEntries, listProjects } from "@howdah/protocol/projects";
import { expect, test } from "vitest";
import { releaseLab, settledLab } from "../labs/testing/test-labs.ts";
import { addProgram, eventsOf, PROGRAM_FILE, wordCountWith } from "../runs/testing/test-runs.ts";
import type { ApiClient } from "../testing/api-client.ts";
import { startTestServer, type TestServer } from "../testing/test-server.ts";
import { type Fields, sampleOf } from "./testing/sample.ts";
import { declarations, isRoute } from "./testing/schema.ts";
import { tryOut } from "./testing/try-out.ts";

const SECRET = "a-private-word";
const FILE = "/user/s101/private/notes.txt";
/** These answer about any path, and only with what the caller could see anyway. */
const TAKE_ANY_PATH = ["reviewFile"];
/** The owner's routes would act on the whole server, and their rule alone keeps others out. */
const walked = declarations.filter(([, { access }]) => access !== "owner" && access !== "anyone");

/** A class with a lab and a data set, and a student of it who has one of everything. */
async function furnish(server: TestServer) {
  const own = await server.addClass();
  const { classId, teacher } = own;
  const student = own.students[0]!;
  await teacher.call(uploadFile, { query: { path: "/user/teacher-1/books" }, body: SECRET });
  const dataSet = "books";
  await teacher.call(publishDataSet, {
    params: { classId, dataSet },
    body: { path: "/user/teacher-1/books" },
  });
  const labId = await releaseLab(own);
  await student.call(startLab, { params: { labId }, body: {} });
  const submission = await student.call(submitLab, { params: { labId }, body: {} });
  await settledLab(student, labId);

  await student.call(uploadFile, { query: { path: FILE }, body: SECRET });
  const { projectId, start } = await addProgram(
    student,
    wordCountWith({ afterJob: `console.log("${SECRET}");` }),
  );
  const runId = await start("private", "output");
  const events = await eventsOf(student, runId);
  const { jobId } = events.ofType("job-started")[0]!;
  const { attemptId } = events.ofType("attempt-started")[0]!;
  const params = { projectId };
  const [deletion] = await student.call(deleteEntries, { params, body: { paths: ["WordCount.ts"] } });
  const entries = await student.call(listEntries, { params });
  const file = entries.filter((entry) => entry.kind === "file").find(({ path }) => path === PROGRAM_FILE)!;

  const userId = student.user.id;
  return {
    ...own,
    student,
    ofClass: { classId, labId, dataSet },
    ofStudent: {
      userId,
      userIds: [userId],
      projectId,
      runId,
      jobId,
      otherJobId: jobId,
      attemptId,
      submissionId: submission.id,
    },
    inProject: { fileId: file.id, revision: file.revision, deletionIds: [deletion!.id] },
    inHome: { path: FILE, paths: [FILE], transfers: [{ from: FILE, to: `${FILE}.2` }] },
    /** Not belongings, but needed for an input to be valid. */
    plain: { entry: PROGRAM_FILE, args: ["private", "again"], directory: "/" },
  };
}

/** The rows of each table, except those that the server tidies in its own time. */
function storedIn({ folder }: TestServer, wanted: RegExp): Record<string, unknown[]> {
  const tables = folder.sql<string>("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const dump = (table: string) => folder.sql(`SELECT * FROM ${table}`).all();
  return Object.fromEntries(
    tables
      .filter((table) => wanted.test(table) && !/blob|pin|usage|replay|lease/.test(table))
      .map((table) => [table, dump(table)]),
  );
}

test("every route and topic that is given another's belongings refuses, tells nothing and changes nothing", async () => {
  const server = await startTestServer();
  const { student, students, teacher, ofClass, ofStudent, inProject, inHome, plain } = await furnish(server);
  const other = await server.addClass();
  const classmate = students[1]!;
  const [{ id: classmatesProjectId }] = (await classmate.call(listProjects)) as [{ id: number }];
  const all = { ...ofClass, ...ofStudent, ...inProject, ...inHome };

  const namesInPaths = walked.flatMap(([, each]) =>
    isRoute(each) ? (each.path.match(/(?<=:)\w+/g) ?? []) : [],
  );
  expect(
    namesInPaths.filter((name) => !(name in all)),
    "`furnish` must make one of each",
  ).toEqual([]);

  /** Tries all that takes something of `theirs`. Gives the outcomes. */
  async function walk(client: ApiClient, theirs: Fields, others: Fields = {}, among = walked) {
    const outcomes = [];
    for (const [name, declaration] of among) {
      const { input, used } = sampleOf(declaration, { ...plain, ...theirs, ...others });
      if ([...used].some((field) => field in theirs && !(field in others)))
        outcomes.push({ name, ...(await tryOut(client, declaration, input)) });
    }
    return outcomes;
  }

  // The inputs are real: their owner gets the secret by them.
  const reading = walked.filter(([, each]) => !isRoute(each) || each.method === "GET");
  const telling = (await walk(student, all, {}, reading)).filter(({ text }) => text.includes(SECRET));
  expect(telling.map(({ name }) => name)).toEqual(
    expect.arrayContaining([
      "listEntries",
      "getRevision",
      "downloadRunLog",
      "getFlow",
      "viewPage",
      "projectEntriesTopic",
    ]),
  );

  // A home is made at its first use.
  for (const client of [server.owner, other.teacher, other.assistant, ...other.students])
    await client.call(listProjects);
  const before = storedIn(server, /./);
  const attempts: Record<string, Parameters<typeof walk>> = {
    "a classmate": [classmate, all, ofClass],
    "a classmate, in a project of their own": [classmate, inProject, { projectId: classmatesProjectId }],
    "a visit to a classmate": [teacher.visiting(classmate.user.id), all, ofClass],
    "a student of another class": [other.students[0]!, all],
    "an assistant of another class": [other.assistant, all],
    "a teacher of another class": [other.teacher, all],
    "a teacher, through their own class": [other.teacher, all, { classId: other.classId }],
    "a teacher, through their own student": [
      other.teacher,
      all,
      { classId: other.classId, userId: other.students[0]!.user.id },
    ],
    "the owner": [server.owner, all],
  };
  for (const [who, attempt] of Object.entries(attempts)) {
    const outcomes = await walk(...attempt);
    expect(outcomes.length, who).toBeGreaterThan(0);
    for (const { name, refusal, text } of outcomes) {
      const what = `${name}, for ${who}: ${text}`;
      expect.soft(text, what).not.toContain(SECRET);
      expect.soft(["invalid-request", "internal-error"], what).not.toContain(refusal);
      // A batch is answered path by path, and a list of what does not exist may be empty.
      const isRefused = refusal !== undefined || text.includes("AccessControlException") || text === "[]";
      expect.soft(isRefused || TAKE_ANY_PATH.includes(name), what).toBe(true);
    }
    expect.soft(storedIn(server, /./), who).toEqual(before);
  }

  const work = /^(hdfs|project|submission|lab)/;
  const beforeVisit = storedIn(server, work);
  const visited = await walk(teacher.visiting(student.user.id), all);
  expect(visited.filter(({ refusal }) => !refusal).map(({ name }) => name)).toContain("copyFiles");
  expect(storedIn(server, work), "after a visit").toEqual(beforeVisit);
  expect(server.logLines).toEqual([]);
});
