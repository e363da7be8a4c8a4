import { EventEmitter, once } from "node:events";
import { job } from "@howdah/jobs/testing/programs";
import { wordCountLab } from "@howdah/labs/testing/lab-files";
import { classLabsTopic, importLab, scheduleLab, setExtension } from "@howdah/protocol/class-labs";
import { defaultClassQuotas, removeMember, updateClass } from "@howdah/protocol/classes";
import { startLab, submitLab } from "@howdah/protocol/labs";
import {
  exportMarks,
  exportSubmissions,
  getGradebook,
  getLatePenalty,
  labMarksTopic,
  listMarkChanges,
  myMarkTopic,
  overrideMark,
  regradeLab,
  removeOverride,
  setLatePenalty,
} from "@howdah/protocol/marks";
import { importRoster } from "@howdah/protocol/rosters";
import { expect, onTestFinished, test, vi } from "vitest";
import { LabShelf } from "../labs/lab-shelf.ts";
import { releaseLab, settledLab, zipOf } from "../labs/testing/test-labs.ts";
import { latestOf } from "../testing/latest-of.ts";
import { startTestServer } from "../testing/test-server.ts";
import { unzip } from "../zip/testing/unzip.ts";

const HOUR_MS = 3_600_000;
const MISSES_HIDDEN_WORD = job({
  map: 'for (const word of tokenize(line)) if (word < "z") context.write(word, 1);',
});

/** The lab is worth 2 points. */
async function setUp({ dueAtMs = null, students = ["007", "b"] } = {}) {
  const server = await startTestServer();
  const room = await server.addClass({ students });
  const labId = await releaseLab(room, wordCountLab(), dueAtMs);
  const params = { classId: room.classId, labId };
  return {
    ...room,
    server,
    labId,
    params,
    of: (student) => ({ ...params, userId: student.user.id }),
    marks: await latestOf(room.assistant, labMarksTopic, params),
    async submit(student, source) {
      await student.call(startLab, { params: { labId }, body: {} });
      const body = { unsavedSources: { "Main.ts": source } };
      const submission = await student.call(submitLab, { params: { labId }, body });
      await settledLab(student, labId);
      return submission;
    },
    /** The oldest first. */
    async changes() {
      return (await room.assistant.call(listMarkChanges, { params, query: {} }))
        .map(({ cause, actor, student, before, after }) => [cause, actor, student?.name, before, after])
        .reverse();
    },
  };
}

test("a penalty, an extension and an override each change a mark, and each is recorded", async () => {
  const { teacher, assistant, students, labId, params, of, marks, submit, changes } = await setUp({
    dueAtMs: Date.now() - 30 * HOUR_MS,
  });
  const [student] = students;
  const own = await latestOf(student, myMarkTopic, { labId });
  await submit(student, job());
  await marks.toMatchObject([
    { name: "007", points: 2, counted: { daysLate: 2, penaltyPercent: 0 } },
    { name: "b", points: null, counted: null },
  ]);

  const penalty = { percentPerDay: 10, maxPercent: 50 };
  await teacher.call(setLatePenalty, { params, body: penalty });
  expect(await assistant.call(getLatePenalty, { params })).toEqual(penalty);
  await own.toMatchObject({ mark: { points: 1.6 }, maxPoints: 2, penalty });
  await teacher.call(setExtension, { params: of(student), body: { dueAtMs: Date.now() - HOUR_MS } });
  await own.toMatchObject({ mark: { points: 1.8 } });

  await assistant.call(overrideMark, { params: of(student), body: { points: 0.5, comment: "Copied" } });
  await own.toMatchObject({ mark: { points: 0.5, isOverridden: true, comment: "Copied" } });
  await teacher.call(removeOverride, { params: of(student) });
  await marks.toMatchObject([{ points: 1.8, isOverridden: false, comment: "" }, {}]);
  expect(await changes()).toEqual([
    ["penalty", "teacher-1", undefined, null, null],
    ["penalty", "teacher-1", "007", 2, 1.6],
    ["deadline", null, "007", 1.6, 1.8],
    ["override", "assistant-1", "007", 1.8, 0.5],
    ["override-removed", "teacher-1", "007", 0.5, 1.8],
  ]);
});

test("a regrade marks every submission on the corrected lab, and leaves overrides", async () => {
  const { teacher, classId, students, labId, params, of, marks, submit, changes } = await setUp();
  for (const student of students) await submit(student, MISSES_HIDDEN_WORD);
  await teacher.call(overrideMark, { params: of(students[1]), body: { points: 0, comment: "Copied" } });
  const body = await zipOf(wordCountLab({}, { "hidden/quokka.txt": "yak a yak\n" }));
  await teacher.call(importLab, { params: { classId }, query: { labId }, body });
  await marks.toMatchObject([{ points: 1, pending: "stale" }, { points: 0 }]);

  await teacher.call(regradeLab, { params });
  await marks.toMatchObject([
    { points: 2, pending: null },
    { points: 0, pending: null, counted: { points: 2 } },
  ]);
  // A new mark can be read a moment before its change is recorded.
  await expect.poll(changes).toEqual([
    ["override", "teacher-1", "b", 1, 0],
    ["regrade", "teacher-1", undefined, null, null],
    ["regrade", null, "007", 1, 2],
  ]);
});

test("a regrade reaches a submission that is being marked on the lab as it was", async () => {
  const { teacher, classId, students, labId, params, marks } = await setUp({ students: ["a"] });
  const body = await zipOf(wordCountLab({}, { "hidden/quokka.txt": "yak a yak\n" }));
  const gate = new EventEmitter();
  const { keyOf } = LabShelf.prototype;
  const held = vi.spyOn(LabShelf.prototype, "keyOf").mockImplementationOnce(async function (lab) {
    await once(gate, "open");
    return keyOf.call(this, lab);
  });
  onTestFinished(() => held.mockRestore());
  await students[0].call(startLab, { params: { labId }, body: {} });
  const unsavedSources = { "Main.ts": MISSES_HIDDEN_WORD };
  await students[0].call(submitLab, { params: { labId }, body: { unsavedSources } });
  await expect.poll(() => gate.listenerCount("open")).toBe(1);

  await teacher.call(importLab, { params: { classId }, query: { labId }, body });
  await teacher.call(regradeLab, { params });
  gate.emit("open");
  expect((await settledLab(students[0], labId)).submissions).toMatchObject([{ points: 2, isStale: false }]);
  await marks.toMatchObject([{ points: 2, pending: null }]);
});

test("a change of the class's time zone is recorded as that, and reaches the student", async () => {
  // Summer time ends in New York between the two, so 24.5 hours are one day there.
  const dueAtMs = Date.parse("2020-11-01T00:00Z");
  const { server, teacher, classId, students, labId, params, submit, changes } = await setUp({ dueAtMs });
  await submit(students[0], job());
  server.folder.sql("UPDATE submissions SET submitted_at_ms = ?").run(dueAtMs + 24.5 * HOUR_MS);
  await teacher.call(setLatePenalty, { params, body: { percentPerDay: 10, maxPercent: 50 } });
  const own = await latestOf(students[0], myMarkTopic, { labId });
  await own.toMatchObject({ mark: { points: 1.6 } });

  const body = { name: "Class", timeZone: "America/New_York", quotas: defaultClassQuotas };
  await teacher.call(updateClass, { params: { classId }, body });
  expect((await changes()).slice(2)).toEqual([["time-zone", "teacher-1", "007", 1.6, 1.8]]);
  await own.toMatchObject({ mark: { points: 1.8 } });
});

test("the first mark of a submission that could not be marked is recorded as a regrade", async () => {
  const { teacher, students, params, marks, submit, changes } = await setUp({ students: ["a"] });
  const failing = vi.spyOn(LabShelf.prototype, "keyOf").mockRejectedValueOnce(new Error("The disk is full."));
  onTestFinished(() => failing.mockRestore());
  await submit(students[0], MISSES_HIDDEN_WORD);
  await marks.toMatchObject([{ points: null, pending: "unmarkable" }]);

  await teacher.call(regradeLab, { params });
  await marks.toMatchObject([{ points: 1, pending: null }]);
  await submit(students[0], job());
  await marks.toMatchObject([{ points: 2 }]);
  expect(await changes()).toEqual([
    ["regrade", "teacher-1", undefined, null, null],
    ["regrade", null, "a", null, 1],
  ]);
});

test("what changes a removed student's mark is recorded with its cause, and staff have no marks", async () => {
  const { teacher, classId, students, labId, params, submit, changes } = await setUp({
    dueAtMs: Date.now() - HOUR_MS,
  });
  for (const each of [students[0], teacher]) await submit(each, job());
  await teacher.call(removeMember, { params: { classId, userId: students[0].user.id } });
  await teacher.call(setLatePenalty, { params, body: { percentPerDay: 10, maxPercent: 50 } });
  await teacher.call(startLab, { params: { labId }, body: {} });
  await teacher.call(scheduleLab, { params, body: { isReleased: true, dueAtMs: null } });
  expect((await changes()).slice(1)).toEqual([
    ["penalty", "teacher-1", "007", 2, 1.8],
    ["deadline", null, "007", 1.8, 2],
  ]);
});

test("a student who has never signed in keeps a mark through removal from the class", async () => {
  const { teacher, classId, params, marks } = await setUp({ students: [] });
  const body = { students: [{ name: "absent", fullName: "" }] };
  const enrol = () => teacher.call(importRoster, { params: { classId }, body });
  const userId = (await enrol())[0].id;
  await teacher.call(overrideMark, { params: { ...params, userId }, body: { points: 1, comment: "Oral" } });
  await teacher.call(removeMember, { params: { classId, userId } });
  await marks.toMatchObject([]);
  await enrol();
  await marks.toMatchObject([{ name: "absent", points: 1 }]);
});

test("staff are shown only the extensions that are in force", async () => {
  const { teacher, classId, students, params, of } = await setUp({ dueAtMs: HOUR_MS });
  const labs = await latestOf(teacher, classLabsTopic, { classId });
  const moveTo = (dueAtMs) => teacher.call(scheduleLab, { params, body: { isReleased: true, dueAtMs } });
  for (const student of students)
    await teacher.call(setExtension, { params: of(student), body: { dueAtMs: 2 * HOUR_MS } });
  await labs.toMatchObject([{ extensions: [{}, {}] }]);
  for (const dueAtMs of [2 * HOUR_MS, null]) {
    await moveTo(dueAtMs);
    await labs.toMatchObject([{ dueAtMs, extensions: [] }]);
  }
  await moveTo(HOUR_MS);
  await teacher.call(removeMember, { params: { classId, userId: students[0].user.id } });
  await labs.toMatchObject([{ extensions: [{ userId: students[1].user.id }] }]);
});

test("a withdrawn lab stays among the marks while a student has a mark or a submission for it", async () => {
  const { teacher, classId, students, params, of, submit } = await setUp();
  const labs = await latestOf(teacher, classLabsTopic, { classId });
  const release = (isReleased) => teacher.call(scheduleLab, { params, body: { isReleased, dueAtMs: null } });
  async function expectListed(isInGradebook) {
    await labs.toMatchObject([{ releasedAtMs: null, isInGradebook }]);
    expect((await teacher.call(getGradebook, { params: { classId } })).labs).toHaveLength(
      Number(isInGradebook),
    );
  }
  await teacher.call(overrideMark, { params: of(students[0]), body: { points: 0, comment: "Oral" } });
  await release(false);
  await expectListed(true);
  await teacher.call(removeOverride, { params: of(students[0]) });
  await expectListed(false);
  await release(true);
  await submit(students[0], job());
  await release(false);
  await expectListed(true);
});

test("an override needs a comment, points that the lab has, and a student and a lab of the class", async () => {
  const { server, teacher, students, labId, of, changes } = await setUp();
  const other = await server.addClass();
  const override = (params, body) =>
    teacher
      .call(overrideMark, { params, body: { points: 1, comment: "Why", ...body } })
      .catch(({ code }) => code);
  const own = of(students[0]);
  expect([
    await override(own, { points: 2.5 }),
    await override(own, { comment: " " }),
    await override(of(other.students[0])),
    await override({ ...own, labId: await releaseLab(other) }),
  ]).toEqual(["mark-too-high", "invalid-request", "not-found", "lab-not-found"]);
  expect(await changes()).toEqual([]);
  await expect((await other.students[0].subscribe(myMarkTopic, { labId })).next()).rejects.toMatchObject({
    code: "lab-not-found",
  });
});

test("the exports keep ids, Chinese and users' text as they are, and hold the counted submissions", async () => {
  const room = await setUp({ students: ["007", "1e5", "b"] });
  const { server, teacher, classId, students, labId, of, submit } = room;
  server.folder.sql("UPDATE users SET full_name = ? WHERE name = '007'").run("=1+1/../甲");
  const best = await submit(students[0], job());
  await submit(students[0], MISSES_HIDDEN_WORD);
  const comment = '=HYPERLINK("x"),\n很好';
  await teacher.call(overrideMark, { params: of(students[1]), body: { points: 1.5, comment } });
  const secondId = await releaseLab(room);
  await teacher.call(overrideMark, {
    params: { ...of(students[1]), labId: secondId },
    body: { points: 0.25, comment: "Oral" },
  });
  const params = { classId };
  const gradebook = await teacher.call(getGradebook, { params });
  expect(gradebook.students.map(({ total }) => total)).toEqual([2, 1.75, 0]);

  expect(
    String(await teacher.call(exportMarks, { params, query: { language: "zh-TW" } })).split("\r\n"),
  ).toEqual([
    '\ufeff"學號","姓名","Word count (2)","Word count (2)","總分"',
    `"=""007""","'=1+1/../甲",2,,2`,
    '"=""1e5""","學生乙",1.5,0.25,1.75',
    '"b","學生丙",,,0',
    "",
  ]);

  const sheet = String(await teacher.call(exportMarks, { params, query: { labId } }));
  const inTaipei = new Date(best.submittedAtMs + 8 * HOUR_MS).toISOString().slice(0, 19).replace("T", " ");
  const rows = sheet.split("\r\n");
  expect(rows[1]).toContain(`,2,2,0,0,"${inTaipei}",`);
  expect(rows[1]).toContain(best.receipt);
  expect(rows[2]).toContain(`,1.5,,,,,,"Overridden","'=HYPERLINK(""x""),\n很好"`);
  expect(rows[3]).toContain('"Not submitted"');

  expect(await unzip(await teacher.call(exportSubmissions, { params, query: {} }))).toMatchObject({
    "Word count/marks.csv": sheet,
    "Word count/007 =1+1_.._甲/Main.ts": job(),
    "Word count 2/marks.csv": expect.stringContaining("Oral"),
  });
});
