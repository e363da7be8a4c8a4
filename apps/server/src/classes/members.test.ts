import { accountTopic, changePassword, getMe, joinClass, signUp } from "@howdah/protocol/accounts";
import * as routes from "@howdah/protocol/classes";
import { listProjects } from "@howdah/protocol/projects";
import { importRoster, previewRoster } from "@howdah/protocol/rosters";
import { expect, test } from "vitest";
import { ApiClient } from "../testing/api-client.ts";
import type { TestClass } from "../testing/test-class.ts";
import { startTestServer } from "../testing/test-server.ts";

async function twoClasses() {
  const server = await startTestServer();
  return { server, one: await server.addClass(), two: await server.addClass() };
}

async function detailsOf({ classId, teacher }: TestClass) {
  const events = await teacher.subscribe(routes.classTopic, { classId });
  return events.next().finally(events.close);
}

async function newCode(testClass: TestClass) {
  const { classId, teacher } = testClass;
  await teacher.call(routes.setClassCode, { params: { classId }, body: { isOpen: true } });
  return (await detailsOf(testClass)).code!;
}

const enrol = ({ classId, teacher }: TestClass, ...names: string[]) =>
  teacher.call(importRoster, {
    params: { classId },
    body: { students: names.map((name) => ({ name, fullName: "" })) },
  });
const remove = ({ classId, teacher }: TestClass, userId: number) =>
  teacher.call(routes.removeMember, { params: { classId, userId } });
const refusal = (code: string) => ({ code });

test("an id that exists elsewhere is a conflict, and nothing of that roster is imported", async () => {
  const { server, one } = await twoClasses();
  const names = ["s103", "S101", "S201", "teacher-2", "assistant-1", "Owner", "HDFS"];
  const { rows } = await one.teacher.call(previewRoster, {
    params: { classId: one.classId },
    query: {},
    body: ["id,name", ...names.map((name) => `${name},學生`)].join("\n"),
  });
  expect(rows.map(({ status }) => status).slice(0, 5)).toEqual([
    "new",
    "member",
    "conflict",
    "conflict",
    "conflict",
  ]);
  for (const name of names.slice(2))
    await expect(enrol(one, "s103", name)).rejects.toMatchObject({ code: "id-conflict", details: { name } });
  expect(server.classes.students(one.classId)).toHaveLength(2);
  expect((await enrol(one, "S101", "s103", "s103")).map(({ name }) => name)).toEqual(["s103"]);
});

test("two classes that import one id together do not share it", async () => {
  const { one, two } = await twoClasses();
  const outcomes = await Promise.allSettled([enrol(one, "s900"), enrol(two, "s900")]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
});

test("a removed student is signed out and keeps their work, and an unused id becomes free", async () => {
  const { server, one, two } = await twoClasses();
  const [used, unused] = await enrol(one, "s103", "s104");
  const client = new ApiClient(server.url);
  const password = "only I know this";
  const signIn = () => client.signInWithPassword("s103", password);
  await client.signInWithPassword("s103", used!.password);
  await client.call(changePassword, { body: { password } });
  const projects = await client.call(listProjects);
  for (const { id } of [used!, unused!]) await remove(one, id);

  await expect(client.call(getMe)).rejects.toMatchObject(refusal("signed-out"));
  await expect(signIn()).rejects.toMatchObject(refusal("no-class"));
  const body = { code: await newCode(one), name: "s103", fullName: "", password };
  await expect(client.call(signUp, { body })).rejects.toMatchObject(refusal("removed-from-class"));
  await expect(enrol(two, "s103")).rejects.toMatchObject(refusal("id-conflict"));
  expect(await enrol(two, "s104")).toHaveLength(1);

  expect(await enrol(one, "s103")).toEqual([]);
  await signIn();
  expect(await client.call(listProjects)).toEqual(projects);
});

test("a code makes an account, but takes over none", async () => {
  const { server, one, two } = await twoClasses();
  const oldCode = await newCode(one);
  const code = await newCode(one);
  const client = new ApiClient(server.url);
  const join = (given: object) =>
    client.signInBy(signUp, {
      body: { code, name: "s1000003", fullName: "學生丙", password: "long enough", ...given },
    });

  await expect(join({ code: oldCode })).rejects.toMatchObject(refusal("wrong-class-code"));
  await expect(join({ password: "S1000003" })).rejects.toMatchObject(refusal("password-is-id"));
  for (const name of ["s101", "OWNER"])
    await expect(join({ name })).rejects.toMatchObject(refusal("id-has-account"));
  await expect(join({ name: "../x" })).rejects.toMatchObject(refusal("invalid-request"));
  await join({ code: ` ${code.toUpperCase()} ` });
  expect(await client.call(getMe)).toMatchObject({
    fullName: "學生丙",
    password: "own",
    classes: [{ role: "student" }],
  });

  await join({ code: await newCode(two) });
  expect((await client.call(getMe)).classes).toHaveLength(2);
  await expect(two.assistant.call(joinClass, { body: { code } })).rejects.toMatchObject(
    refusal("staff-cannot-join"),
  );
  await one.teacher.call(routes.setClassCode, { params: { classId: one.classId }, body: { isOpen: false } });
  await expect(join({ name: "s104" })).rejects.toMatchObject(refusal("wrong-class-code"));
});

test("a reset gives staff no right that they lacked", async () => {
  const { one, two } = await twoClasses();
  const params = { classId: one.classId };
  const reset = (client: ApiClient, { user }: TestClass["teacher"]) =>
    client.call(routes.resetPasswords, { params, body: { userIds: [user.id] } });
  const shared = two.students[0]!;
  const account = await shared.subscribe(accountTopic, {});
  await account.next();
  await shared.call(joinClass, { body: { code: await newCode(one) } });
  expect((await account.next()).classes).toHaveLength(2);
  await one.teacher.call(routes.addStaff, {
    params,
    body: { name: "teacher-2", fullName: "", role: "assistant" },
  });

  await expect(reset(one.teacher, shared)).rejects.toMatchObject(refusal("reset-needs-owner"));
  await expect(reset(one.teacher, two.teacher)).rejects.toMatchObject(refusal("reset-needs-owner"));
  await expect(reset(one.teacher, two.students[1]!)).rejects.toMatchObject(refusal("not-found"));
  await expect(reset(one.assistant, one.teacher)).rejects.toMatchObject(refusal("forbidden"));
  expect(await reset(two.teacher, shared)).toHaveLength(1);
  expect(await reset(one.teacher, one.assistant)).toHaveLength(1);
});

test("a teacher adds new staff or a teacher, and nobody else's student or assistant", async () => {
  const { one } = await twoClasses();
  const add = (name: string) =>
    one.teacher.call(routes.addStaff, {
      params: { classId: one.classId },
      body: { name, fullName: "", role: "assistant" },
    });
  for (const name of ["s201", "assistant-2"])
    await expect(add(name)).rejects.toMatchObject(refusal("id-conflict"));
  await expect(add("s101")).rejects.toMatchObject(refusal("already-member"));
  expect(await add("assistant-a")).toHaveLength(1);
  await remove(one, one.assistant.user.id);
  expect(await add("assistant-1")).toEqual([]);
  await expect(remove(one, one.teacher.user.id)).rejects.toMatchObject(refusal("forbidden"));
  expect((await detailsOf(one)).members.map(({ name }) => name).join()).toBe(
    "teacher-1,assistant-1,assistant-a,s101,s102",
  );
});

test("a class is deleted only by one who knows of its students, who keep their work", async () => {
  const { one, two } = await twoClasses();
  const [leaving, staying] = [one.students[0]!, one.students[1]!];
  await enrol(one, "s103");
  await staying.call(joinClass, { body: { code: await newCode(two) } });
  const projects = await staying.call(listProjects);
  const deleteIt = (students?: number) =>
    one.teacher.call(routes.deleteClass, { params: { classId: one.classId }, query: { students } });
  for (const students of [undefined, 2])
    await expect(deleteIt(students)).rejects.toMatchObject({
      code: "class-has-students",
      details: { count: 3 },
    });

  await deleteIt(3);
  expect((await one.teacher.call(getMe)).classes).toEqual([]);
  for (const client of [leaving, one.assistant])
    await expect(client.call(getMe)).rejects.toMatchObject(refusal("signed-out"));
  expect(await staying.call(listProjects)).toEqual(projects);
  expect(await enrol(two, "s103")).toHaveLength(1);
});
