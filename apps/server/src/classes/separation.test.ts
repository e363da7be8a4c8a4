import * as routes from "@howdah/protocol/classes";
import * as files from "@howdah/protocol/files";
import { createPreview } from "@howdah/protocol/preview";
import { expect, onTestFinished, test, vi } from "vitest";
import { addProgram, eventsOf, PROGRAM_FILE, wordCountWith } from "../runs/testing/test-runs.ts";
import type { ApiClient } from "../testing/api-client.ts";
import type { TestClass } from "../testing/test-class.ts";
import { startTestServer } from "../testing/test-server.ts";

const put = (client: ApiClient, path: string, body: string) =>
  client.call(files.uploadFile, { query: { path, replace: true }, body });
const read = async (client: ApiClient, path: string) =>
  String(await client.call(files.downloadFiles, { query: { path } }));
const list = async (client: ApiClient, path: string) =>
  (await client.call(files.listFiles, { query: { path } })).entries.map((entry) => entry.path);
const denied = { name: "AccessControlException" };

function setQuotas({ classId, teacher }: TestClass, quotas: Partial<routes.ClassQuotas>) {
  const body = {
    name: "Class",
    timeZone: "Asia/Taipei",
    quotas: { ...routes.defaultClassQuotas, ...quotas },
  };
  return teacher.call(routes.updateClass, { params: { classId }, body });
}

test("a home is open to its class's staff, for reading alone, whatever its modes", async () => {
  const server = await startTestServer();
  const [one, two] = [await server.addClass(), await server.addClass()];
  const path = "/user/s101/notes/a.txt";
  await put(one.students[0]!, path, "mine");
  await put(two.students[0]!, "/user/s201/b.txt", "theirs");
  const own = server.fileSystemOf(one.students[0]!.user);
  for (const each of ["/user/s101", "/user/s101/notes", path]) await own.setPermission(each, 0o777);

  for (const { user } of [one.students[1]!, two.teacher, server.owner])
    await expect(server.fileSystemOf(user).open(path)).rejects.toMatchObject(denied);
  const staff = server.fileSystemOf(one.assistant.user);
  for (const change of [
    () => staff.create(path, { overwrite: true }),
    () => staff.append(path),
    () => staff.mkdirs("/user/s101/new"),
    () => staff.delete("/user/s101/notes", true),
    () => staff.rename(path, "/user/assistant-1/a.txt"),
    () => staff.setPermission(path, 0),
    () => staff.setModifiedTime(path, 0),
    () => staff.copy("/user", "/user/assistant-1/all"),
  ])
    await expect(change()).rejects.toThrow(/Permission denied|inside itself/);

  await own.setPermission("/user/s101/notes", 0);
  expect(await read(one.assistant, path)).toBe("mine");
  await staff.copy("/user/s101/notes", "/user/assistant-1/copy");
  expect(await staff.quota()).toMatchObject({ usedBytes: 4, usedEntries: 2 });
  expect(await list(one.assistant, "/user")).toEqual(["/user/assistant-1", "/user/s101", "/user/s102"]);
  expect(await staff.summarize("/")).toMatchObject({ fileCount: 2, lengthBytes: 8 });
  await expect(own.list("/user/assistant-1")).rejects.toMatchObject(denied);
});

test("a data set is published once, for its classes to read and nobody to change", async () => {
  const server = await startTestServer();
  const [one, two] = [await server.addClass(), await server.addClass()];
  const student = one.students[0]!;
  const publish = ({ classId, teacher }: TestClass, body: object) =>
    teacher.call(routes.publishDataSet, { params: { classId, dataSet: "詩" }, body });
  expect(await list(student, "/")).toEqual(["/user"]);
  await put(one.teacher, "/user/teacher-1/poems/a.txt", "moon moon");
  await put(two.teacher, "/user/teacher-2/b.txt", "other");
  await expect(publish(two, { path: "/user/teacher-1/poems" })).rejects.toMatchObject({ code: denied.name });
  await expect(publish(two, { path: "/user" })).rejects.toMatchObject({ code: denied.name });
  await publish(one, { path: "/user/teacher-1/poems" });
  await server.fileSystemOf(one.teacher.user).delete("/user/teacher-1/poems", true);

  expect(await student.call(files.getQuota)).toMatchObject({ usedBytes: 0 });
  const { start } = await addProgram(student, wordCountWith());
  await eventsOf(student, await start("/data/詩", "out"));
  expect(await read(student, "/user/s101/out/part-r-00000")).toBe("moon\t2\n");
  for (const { user } of [student, one.teacher]) {
    const hdfs = server.fileSystemOf(user);
    await expect(hdfs.delete("/data/詩/a.txt", false)).rejects.toMatchObject(denied);
    await expect(hdfs.create("/data/詩/a.txt", { overwrite: true })).rejects.toMatchObject(denied);
    await expect(hdfs.mkdirs("/data/mine")).rejects.toMatchObject(denied);
  }
  expect(await list(two.students[0]!, "/data")).toEqual([]);
  await expect(read(two.teacher, "/data/詩/a.txt")).rejects.toMatchObject({ code: "FileNotFoundException" });
  await expect(
    server.fileSystemOf(two.teacher.user).copy("/data", "/user/teacher-2/all"),
  ).rejects.toMatchObject(denied);
  await expect(publish(two, {})).rejects.toMatchObject({ code: "not-found" });
  await expect(publish(two, { path: "/user/teacher-2/b.txt", replace: true })).rejects.toMatchObject({
    code: "data-set-taken",
  });

  await put(one.teacher, "/user/teacher-1/c.txt", "sun");
  await expect(publish(one, { path: "/user/teacher-1/c.txt" })).rejects.toMatchObject({
    code: "data-set-exists",
  });
  await publish(one, { path: "/user/teacher-1/c.txt", replace: true });
  expect(await list(student, "/data/詩")).toEqual(["/data/詩/c.txt"]);

  const section = await one.teacher.call(routes.createClass, { body: { name: "Second", timeZone: "UTC" } });
  await publish({ ...one, classId: section.id }, {});
  await one.teacher.call(routes.withdrawDataSet, { params: { classId: one.classId, dataSet: "詩" } });
  expect(await list(student, "/data")).toEqual([]);
  expect(await one.teacher.call(routes.listDataSets, { params: { classId: one.classId } })).toEqual([
    { name: "詩", fileCount: 1, lengthBytes: 3, isInClass: false },
  ]);
  await one.teacher.call(routes.deleteClass, { params: { classId: section.id }, query: {} });
  await publish(two, { path: "/user/teacher-2/b.txt" });
  expect(await list(two.students[0]!, "/data/詩")).toEqual(["/data/詩/b.txt"]);
});

test("a class's quotas on bytes and files hold for its students, and not for its staff", async () => {
  const server = await startTestServer();
  const one = await server.addClass();
  const student = one.students[0]!;
  await setQuotas(one, { maxBytes: 10, maxEntries: 2 });
  const full = { code: "QuotaExceededException" };
  await expect(put(student, "/user/s101/a", "x".repeat(11))).rejects.toMatchObject(full);
  for (const name of ["a", "b"]) await put(student, `/user/s101/${name}`, "four");
  await expect(put(student, "/user/s101/c", "")).rejects.toMatchObject(full);
  await put(one.teacher, "/user/teacher-1/a", "x".repeat(11));
  const { members } = await (
    await one.assistant.subscribe(routes.classTopic, { classId: one.classId })
  ).next();
  expect(members.map(({ usedBytes, usedEntries }) => [usedBytes, usedEntries])).toEqual([
    [0, 0],
    [0, 0],
    [8, 2],
    [0, 0],
  ]);
});

test("runs are counted by the day of the class's time zone", async () => {
  const server = await startTestServer();
  const one = await server.addClass();
  const student = one.students[0]!;
  await setQuotas(one, { maxRunsPerDay: 1 });
  const { start } = await addProgram(student, "export function main() {}");
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse("2020-03-01T00:01+08:00") });
  onTestFinished(() => void vi.useRealTimers());
  await start();
  vi.setSystemTime(Date.parse("2020-03-01T23:59+08:00"));
  await expect(start()).rejects.toMatchObject({ code: "run-quota", details: { limit: 1 } });
  vi.setSystemTime(Date.parse("2020-03-02T00:01+08:00"));
  await start();
  expect(server.quotas.usedToday("s101").runs).toBe(1);
});

test.runIf(process.platform === "linux")("a run's CPU time counts however short it is", async () => {
  const server = await startTestServer();
  const student = (await server.addClass()).students[0]!;
  const { start } = await addProgram(student, "export function main() {}");
  for (let count = 0; count < 3; count++) await eventsOf(student, await start());
  expect(server.quotas.usedToday("s101").cpuMs).toBeGreaterThan(0);
});

test("the day's CPU time ends a run and refuses more work, until the teacher allows more", async () => {
  const server = await startTestServer();
  const one = await server.addClass();
  const student = one.students[0]!;
  await setQuotas(one, { maxCpuMinutesPerDay: 1 });
  server.quotas.spendCpu("s101", 59_900);
  const { start, projectId } = await addProgram(
    student,
    "export function main(args: string[]) { while (args[0]) {} }",
  );
  expect((await eventsOf(student, await start("loop"))).problemIds).toEqual(["cpu-quota"]);
  expect((await eventsOf(student, await start())).problemIds).toEqual(["cpu-quota"]);
  const body = { projectId, entry: PROGRAM_FILE, args: [] };
  expect(JSON.stringify(await student.call(createPreview, { body }))).toContain("cpu-quota");
  expect(
    JSON.stringify(await one.teacher.visiting(student.user.id).call(createPreview, { body })),
  ).not.toContain("cpu-quota");
  await setQuotas(one, { maxCpuMinutesPerDay: 2 });
  expect((await eventsOf(student, await start())).problemIds).toEqual([]);
});
