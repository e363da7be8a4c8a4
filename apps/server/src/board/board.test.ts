import { job } from "@howdah/jobs/testing/programs";
import { boardTopic, killStudentRun, lowerStudentHand, myHandTopic, setMyHand } from "@howdah/protocol/board";
import { removeMember } from "@howdah/protocol/classes";
import { checkLab, startLab } from "@howdah/protocol/labs";
import { createRun } from "@howdah/protocol/runs";
import { expect, test } from "vitest";
import { releaseLab, settledLab } from "../labs/testing/test-labs.ts";
import { addProgram, eventsOf, PROGRAM_FILE, WAIT_FOR_GO, wordCountWith } from "../runs/testing/test-runs.ts";
import { latestOf } from "../testing/latest-of.ts";
import { startTestServer } from "../testing/test-server.ts";

test("the board follows a lab: who has started, is stuck or passes, and on what mistake", async () => {
  const server = await startTestServer();
  const room = await server.addClass({ students: ["a", "b", "c"] });
  const { classId, assistant, students } = room;
  const labId = await releaseLab(room);
  const board = await latestOf(assistant, boardTopic, { classId, labId });
  const shows = (...rows) => board.toMatchObject({ students: rows });
  const notStarted = { status: "idle", projectId: null, lastCheck: null };
  await shows(notStarted, notStarted, notStarted);

  async function check(student, source) {
    await student.call(startLab, { params: { labId }, body: {} });
    await student.call(checkLab, { params: { labId }, body: { unsavedSources: { "Main.ts": source } } });
    await settledLab(student, labId);
  }
  await check(students[0], job({ map: "context.write(line, line);" }));
  await check(
    students[1],
    job({ map: 'for (const word of tokenize(line)) if (word < "z") context.write(word, 1);' }),
  );
  const mismatch = { id: "type-mismatch", place: { file: "Main.ts", line: 2 } };
  await shows(
    { status: "working", lastCheck: { points: 0, maxPoints: 2 }, mistakes: [mismatch] },
    { status: "working", lastCheck: { points: 1 }, mistakes: [{ id: "hidden-input-fails" }] },
    notStarted,
  );

  await check(students[0], job({ map: "" }));
  await check(students[0], job({ map: "" }));
  await check(students[1], job());
  await shows(
    { status: "stuck", mistakes: [{ id: "wrong-answer" }] },
    { status: "passing", lastCheck: { points: 2 }, mistakes: [] },
    notStarted,
  );
});

test("with no lab, the board shows each student's own last run, and not one that staff made", async () => {
  const { classId, teacher, students } = await (await startTestServer()).addClass({ students: ["a"] });
  const [student] = students;
  const board = await latestOf(teacher, boardTopic, { classId });
  const { projectId, start } = await addProgram(student, wordCountWith());
  for (let count = 0; count < 3; count++) await eventsOf(student, await start("nowhere", "output"));
  const stuck = { status: "stuck", projectId, lastRunState: "failed", mistakes: [{ id: "input-missing" }] };
  await board.toMatchObject({ students: [stuck] });

  const visitor = teacher.visiting(student.user.id);
  const body = { projectId, entry: PROGRAM_FILE, args: ["input", "output"] };
  const { events } = await eventsOf(visitor, (await visitor.call(createRun, { body })).id);
  expect(events.at(-1)).toMatchObject({ state: "succeeded" });
  expect(await (await teacher.subscribe(boardTopic, { classId })).next()).toMatchObject({
    students: [stuck],
  });

  await eventsOf(student, await start("input", "output"));
  await board.toMatchObject({ students: [{ status: "working", lastRunState: "succeeded", mistakes: [] }] });
});

test("hands queue in the order of raising within a class, and their owners show as online", async () => {
  const server = await startTestServer();
  const { classId, teacher, students } = await server.addClass();
  const [first, second] = students;
  const [stranger] = (await server.addClass()).students;
  const board = await latestOf(teacher, boardTopic, { classId });
  const hand = await latestOf(second, myHandTopic, {});
  for (const student of [stranger, first, second, first])
    await student.call(setMyHand, { body: { isRaised: true } });
  await hand.toMatchObject({ place: 2 });
  const raised = { handRaisedAtMs: expect.any(Number) };
  await board.toMatchObject({
    students: [
      { ...raised, isOnline: false },
      { ...raised, isOnline: true },
    ],
  });

  await teacher.call(lowerStudentHand, { params: { classId, userId: first.user.id } });
  await hand.toMatchObject({ place: 1 });
  hand.close();
  server.folder.sql("UPDATE raised_hands SET raised_at_ms = raised_at_ms - 3 * 3600000").run();
  await board.toMatchObject({
    students: [{ handRaisedAtMs: null }, { handRaisedAtMs: null, isOnline: false }],
  });

  await expect(teacher.call(setMyHand, { body: { isRaised: true } })).rejects.toMatchObject({ status: 403 });
  await expect(
    teacher.call(lowerStudentHand, { params: { classId, userId: stranger.user.id } }),
  ).rejects.toMatchObject({ status: 404 });
});

test("staff see and kill the runs of their own students, and only count the others", async () => {
  const server = await startTestServer();
  const { classId, assistant, students } = await server.addClass();
  const [stranger] = (await server.addClass()).students;
  const start = async (student) =>
    (await addProgram(student, wordCountWith({ map: WAIT_FOR_GO }))).start("input", "output");
  const [runId, otherRunId] = [await start(students[0]), await start(stranger)];
  const userId = students[0].user.id;
  const board = await latestOf(assistant, boardTopic, { classId });
  await board.toMatchObject({ queue: [{ id: runId, userId, state: "running" }], unlistedRuns: 1 });

  const kill = (params) => assistant.call(killStudentRun, { params: { classId, ...params } });
  await expect(kill({ userId, runId: otherRunId })).rejects.toMatchObject({ status: 404 });
  await expect(kill({ userId: stranger.user.id, runId: otherRunId })).rejects.toMatchObject({ status: 404 });
  await kill({ userId, runId });
  await board.toMatchObject({ queue: [], unlistedRuns: 1, students: [{ lastRunState: "killed" }, {}] });
});

test("the queue only counts a run that staff started during a visit", async () => {
  const { classId, teacher, assistant, students } = await (await startTestServer()).addClass();
  const { projectId } = await addProgram(students[0], wordCountWith({ map: WAIT_FOR_GO }));
  const body = { projectId, entry: PROGRAM_FILE, args: ["input", "output"] };
  await teacher.visiting(students[0].user.id).call(createRun, { body });
  const board = await assistant.subscribe(boardTopic, { classId });
  expect(await board.next()).toMatchObject({ queue: [], unlistedRuns: 1 });
});

test("a board is refused for another class's lab, and ends for staff who leave the class", async () => {
  const server = await startTestServer();
  const { classId, teacher, assistant } = await server.addClass();
  const labId = await releaseLab(await server.addClass());
  await expect((await teacher.subscribe(boardTopic, { classId, labId })).next()).rejects.toMatchObject({
    code: "lab-not-found",
  });
  const board = await assistant.subscribe(boardTopic, { classId });
  await board.next();
  await teacher.call(removeMember, { params: { classId, userId: assistant.user.id } });
  await expect(board.next()).rejects.toThrow();
});
