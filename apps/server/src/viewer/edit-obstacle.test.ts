import { publishDataSet } from "@howdah/protocol/classes";
import { setPermission, uploadFile } from "@howdah/protocol/files";
import { findEditObstacle } from "@howdah/protocol/viewer";
import { getScratch } from "@howdah/protocol/visits";
import { expect, test } from "vitest";
import { HOME, serverWith, TRASH } from "../files/testing/files-server.ts";
import type { ApiClient } from "../testing/api-client.ts";

const obstacle = async (api: ApiClient, path: string) =>
  (await api.call(findEditObstacle, { query: { path } })).obstacle;
const save = (api: ApiClient, path: string) =>
  api.call(uploadFile, { query: { path, replace: true }, body: "new" });

test.each([
  [`${HOME}/own`, undefined],
  [`${HOME}/locked`, "read-only"],
  [`${HOME}/shut/a`, "read-only"],
  [`${TRASH}/old`, "in-trash"],
])("the obstacle to editing %s is %s, as saving finds", async (path, expected) => {
  const { api, hdfs } = await serverWith({
    own: "1",
    locked: "2",
    "shut/a": "3",
    [`.Trash/Current${HOME}/old`]: "4",
  });
  await hdfs.setPermission(`${HOME}/locked`, 0o444);
  await hdfs.setPermission(`${HOME}/shut`, 0o555);
  const before = [await hdfs.stat(path), await hdfs.quota()];
  expect(await obstacle(api, path)).toBe(expected);
  expect([await hdfs.stat(path), await hdfs.quota()]).toEqual(before);
  const [saving] = await Promise.allSettled([save(api, path)]);
  expect(saving.status).toBe(expected ? "rejected" : "fulfilled");
});

test("a student's file is read-only to staff, except on a visit, where asking begins no scratch copy", async () => {
  const { server } = await serverWith();
  const { teacher, students } = await server.addClass();
  const student = students[0]!;
  const path = `/user/${student.user.name}/a`;
  await save(student, path);
  expect(await obstacle(student, path)).toBeUndefined();
  expect(await obstacle(teacher, path)).toBe("read-only");
  const visitor = teacher.visiting(student.user.id);
  expect(await obstacle(visitor, path)).toBeUndefined();
  await student.call(setPermission, { body: { path, permission: 0o444 } });
  expect(await obstacle(visitor, path)).toBe("read-only");
  expect(await visitor.call(getScratch, {})).toEqual({ isInUse: false });
});

test("a data set is read-only, also to the teacher who published it", async () => {
  const { server } = await serverWith();
  const { classId, teacher, students } = await server.addClass();
  const path = `/user/${teacher.user.name}/a`;
  await save(teacher, path);
  await teacher.call(publishDataSet, { params: { classId, dataSet: "books" }, body: { path } });
  for (const reader of [teacher, students[0]!, teacher.visiting(students[0]!.user.id)])
    expect(await obstacle(reader, "/data/books/a")).toBe("read-only");
});
