import { once } from "node:events";
import * as routes from "@howdah/protocol/accounts";
import {
  addStaff,
  createClass,
  type FirstPassword,
  resetPasswords,
  signOutMember,
} from "@howdah/protocol/classes";
import { listProjects } from "@howdah/protocol/projects";
import { importRoster } from "@howdah/protocol/rosters";
import { signedOutCloseCode } from "@howdah/protocol/socket";
import { expect, test } from "vitest";
import { ApiClient } from "../testing/api-client.ts";
import { startTestServer } from "../testing/test-server.ts";
import { Attempts, attemptLimits } from "./attempts.ts";
import { Credentials } from "./credentials.ts";

const CHOSEN = "only I know this";

async function startWithRoster() {
  const server = await startTestServer();
  const { classId, teacher, assistant } = await server.addClass({ students: [] });
  const students = ["s001", "s002"].map((name) => ({ name, fullName: "" }));
  const [first, second] = await teacher.call(importRoster, { params: { classId }, body: { students } });
  async function signIn(name: string, password: string) {
    const client = new ApiClient(server.url);
    await client.signInWithPassword(name, password);
    return client;
  }
  async function settleIn({ name, password }: FirstPassword) {
    const client = await signIn(name, password);
    await client.call(routes.changePassword, { body: { password: CHOSEN } });
    return client;
  }
  return { server, classId, teacher, assistant, first: first!, second: second!, signIn, settleIn };
}

test("a first password works however it is typed, and is stored only as a salted hash", async () => {
  const { server, first, signIn } = await startWithRoster();
  expect(first.password).toMatch(/^[a-z2-9]{5}-[a-z2-9]{5}$/);
  const client = await signIn(" Ｓ００１ ", first.password.toUpperCase().replace("-", " "));
  expect(await client.call(routes.getMe)).toMatchObject({ name: "s001", password: "first" });
  const stored = server.folder
    .sql<string>("SELECT password_hash FROM users WHERE name = 's001'")
    .pluck()
    .get();
  expect(stored).toMatch(/^scrypt\$12\$[\w+/=]{24}\$[\w+/=]{44}$/);
  for (const name of ["s002", "nobody", "owner"])
    await expect(signIn(name, first.password)).rejects.toMatchObject({ code: "wrong-password" });
});

test("a first password lets its holder do nothing but replace it", async () => {
  const { classId, teacher, first, signIn } = await startWithRoster();
  const body = { name: "assistant-b", fullName: "", role: "assistant" } as const;
  const [slip] = await teacher.call(addStaff, { params: { classId }, body });
  const client = await signIn(slip!.name, slip!.password);
  const refusal = { status: 403, code: "first-password" };
  await expect(client.call(listProjects)).rejects.toMatchObject(refusal);
  await expect(client.visiting(first.id).call(routes.getMe)).rejects.toMatchObject(refusal);
  await expect(client.openSocket()).rejects.toThrow("403");
  await (await signIn(slip!.name, slip!.password)).call(routes.signOut);

  await client.call(routes.changePassword, { body: { password: CHOSEN } });
  expect(await client.visiting(first.id).call(routes.getMe)).toMatchObject({ name: first.name });
});

test("choosing a password ends the other sessions, and changing it again needs the current one", async () => {
  const { first, signIn } = await startWithRoster();
  const [client, other] = await Promise.all([signIn("s001", first.password), signIn("s001", first.password)]);
  const change = (password: string, current = "") =>
    client.call(routes.changePassword, { body: { password, current } });

  await expect(change(first.password)).rejects.toMatchObject({ code: "password-unchanged" });
  await expect(change("short")).rejects.toMatchObject({ code: "invalid-request" });
  expect(await change("一個很長的 Password")).toMatchObject({ password: "own" });
  await expect(other.call(routes.getMe)).rejects.toMatchObject({ code: "signed-out" });
  await expect(change("another one")).rejects.toMatchObject({ code: "wrong-current-password" });
  await expect(signIn("s001", first.password)).rejects.toMatchObject({ code: "wrong-password" });
  await expect(signIn("s001", "一個很長的 password")).rejects.toMatchObject({ code: "wrong-password" });
  const closed = once(await (await signIn("s001", "一個很長的 Password")).openSocket(), "close");
  await change("another one", "一個很長的 Password");
  expect((await closed)[0]).toBe(signedOutCloseCode);
  await signIn("s001", "another one");
});

test("a session on a shared computer lasts hours, and one that stays lasts a month", async () => {
  const { server, first } = await startWithRoster();
  const hours = [];
  for (const stays of [false, true]) {
    const body = { name: "s001", password: first.password, stays };
    const response = await new ApiClient(server.url).request(routes.signInWithPassword, { body });
    expect(response.headers.get("set-cookie")!.includes("Max-Age")).toBe(stays);
    const endMs = server.folder
      .sql<number>("SELECT max(expires_at_ms) FROM tokens WHERE user_id = ?")
      .pluck()
      .get(first.id)!;
    hours.push(Math.round((endMs - Date.now()) / 3_600_000));
  }
  expect(hours).toEqual([12, 720]);
});

test("guessing shuts one account, never the room, and a reset opens it again", async () => {
  const { classId, assistant, first, second, signIn, settleIn } = await startWithRoster();
  const closed = once(await (await settleIn(first)).openSocket(), "close");
  const guesses = ["s001", "nobody"].flatMap((name) =>
    Array.from({ length: 15 }, () => signIn(name, "guess")),
  );
  const codes = await Promise.all(guesses.map((guess) => guess.catch((error) => error.code)));
  expect(codes.filter((code) => code === "too-many-attempts")).toHaveLength(
    15 - attemptLimits.fromOneAddress,
  );
  await expect(signIn("s001", CHOSEN)).rejects.toMatchObject({ code: "too-many-attempts" });
  await signIn("s002", second.password);

  const [slip] = await assistant.call(resetPasswords, { params: { classId }, body: { userIds: [first.id] } });
  expect((await closed)[0]).toBe(signedOutCloseCode);
  await expect(signIn("s001", CHOSEN)).rejects.toMatchObject({ code: "wrong-password" });
  await signIn("s001", slip!.password);
});

test("guessing cannot shut out a first password", async () => {
  const { first, signIn } = await startWithRoster();
  for (let count = 0; count <= attemptLimits.fromOneAddress; count++)
    await expect(signIn("s001", "guess")).rejects.toMatchObject({ code: "wrong-password" });
  expect(await (await signIn("s001", first.password)).call(routes.getMe)).toMatchObject({ name: "s001" });
});

test("a browser that has known the password has tries of its own, for that account alone", async () => {
  const { server, first, second, settleIn } = await startWithRoster();
  function newBrowser() {
    const client = new ApiClient(server.url);
    const jar = new Map<string, string>();
    return async (route, body) => {
      client.cookie = [...jar].map((pair) => pair.join("=")).join("; ");
      const response = await client.request(route, { body });
      for (const cookie of response.headers.getSetCookie()) jar.set(...cookie.split(/[=;]/, 2));
      return response.ok ? "ok" : (await response.json()).code;
    };
  }
  const signIn = (browser, name, password) => browser(routes.signInWithPassword, { name, password });
  const guessOften = (browser) =>
    Promise.all(Array.from({ length: attemptLimits.fromOneAddress }, () => signIn(browser, "s001", "guess")));
  const [own, shared, classmates] = [newBrowser(), newBrowser(), newBrowser()];
  await settleIn(second);
  await signIn(own, "s001", first.password);
  await own(routes.changePassword, { password: CHOSEN });
  for (const name of ["s001", "s002"]) await signIn(shared, name, CHOSEN);
  await signIn(classmates, "s002", CHOSEN);

  await guessOften(classmates);
  expect(await signIn(shared, "s001", CHOSEN)).toBe("ok");
  expect(await signIn(classmates, "s001", CHOSEN)).toBe("too-many-attempts");
  await guessOften(shared);
  expect(await signIn(shared, "s001", CHOSEN)).toBe("too-many-attempts");
  expect(await signIn(own, "s001", CHOSEN)).toBe("ok");
});

test("tries are limited for each address and for all together, and are forgotten in time", () => {
  const attempts = new Attempts();
  const { minutes, fromOneAddress, fromAllAddresses } = attemptLimits;
  for (let count = 0; count < fromOneAddress; count++) attempts.admit(1, "room", 0);
  expect(() => attempts.admit(1, "room", 0)).toThrow("Too many");
  for (let count = fromOneAddress; count < fromAllAddresses; count++) attempts.admit(1, `home ${count}`, 0);
  expect(() => attempts.admit(1, "elsewhere", 0)).toThrow("Too many");
  expect(() => attempts.admit(1, "room", minutes * 60_000 - 1)).toThrow("Too many");
  expect(() => attempts.admit(1, "room", minutes * 60_000)).not.toThrow();
});

test.each<[string, (credentials: Credentials, user: FirstPassword, classId: number) => Promise<unknown>]>([
  ["sign-ups", (credentials, _user, classId) => credentials.hashForSignUp(classId, "s003", CHOSEN)],
  ["guesses", (credentials, user) => credentials.check(user, "guess", "room")],
  ["changes of password", (credentials, user) => credentials.hashChosen(user, CHOSEN)],
])("a sign-in does not wait behind someone's many %s", async (_what, ask) => {
  const { server, classId, first, second, settleIn } = await startWithRoster();
  await settleIn(first);
  const credentials = new Credentials(server);
  let answered = 0;
  const flood = Array.from({ length: 10 }, () => ask(credentials, first, classId).then(() => answered++));
  expect(await credentials.check(second, second.password, "room")).toBeDefined();
  expect(answered).toBeLessThan(8);
  await Promise.all(flood);
});

test("a student ends their other sessions, and staff end them all", async () => {
  const { classId, assistant, first, signIn, settleIn } = await startWithRoster();
  const [client, other] = [await settleIn(first), await signIn("s001", CHOSEN)];
  await client.call(routes.signOutElsewhere);
  await expect(other.call(routes.getMe)).rejects.toMatchObject({ code: "signed-out" });
  const closed = once(await client.openSocket(), "close");
  await assistant.call(signOutMember, { params: { classId, userId: first.id } });
  expect((await closed)[0]).toBe(signedOutCloseCode);
});

test("the owner makes teachers, who make classes until that is taken back", async () => {
  const { server, signIn, settleIn } = await startWithRoster();
  const { owner } = server;
  await expect(owner.call(routes.addTeacher, { body: { name: "S001", fullName: "" } })).rejects.toMatchObject(
    {
      code: "id-conflict",
    },
  );
  const [slip] = await owner.call(routes.addTeacher, { body: { name: "teacher-a", fullName: "教師甲" } });
  const teacher = await settleIn(slip!);
  const create = (timeZone: string) => teacher.call(createClass, { body: { name: "Data", timeZone } });
  await expect(create("Mars/Olympus")).rejects.toMatchObject({ code: "unknown-time-zone" });
  expect(await create("Asia/Taipei")).toMatchObject({ role: "teacher" });

  await owner.call(routes.removeTeacher, { params: { userId: slip!.id } });
  await expect(create("Asia/Taipei")).rejects.toMatchObject({ code: "forbidden" });
  const [again] = await owner.call(routes.resetAnyPassword, { body: { name: "teacher-a" } });
  expect((await (await signIn("teacher-a", again!.password)).call(routes.getMe)).classes).toHaveLength(1);
});

test("a server for one person offers no password and no code", async () => {
  const { url } = await startTestServer();
  expect(await new ApiClient(url).call(routes.getSignInOptions)).toEqual({
    hasPasswords: false,
    hasClassCodes: false,
  });
});
