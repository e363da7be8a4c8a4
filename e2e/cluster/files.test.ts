import { randomBytes } from "node:crypto";
import * as files from "@howdah/protocol/files";
import { addLocation } from "@howdah/protocol/locations";
import { createPreview } from "@howdah/protocol/preview";
import { createRun } from "@howdah/protocol/runs";
import { terminalLineTopic } from "@howdah/protocol/terminal";
import { downloadMerged, viewPage } from "@howdah/protocol/viewer";
import { addProgram, eventsOf, PROGRAM_FILE, wordCountWith } from "@howdah/server/runs/testing/test-runs";
import type { ApiClient } from "@howdah/server/testing/api-client";
import { startTestServer } from "@howdah/server/testing/test-server";
import { expect, test } from "vitest";
import { labSettings } from "./testing/test-location.ts";

async function startWithLab() {
  const server = await startTestServer();
  const settings = labSettings();
  await server.owner.call(addLocation, { body: settings });
  const { teacher, students } = await server.addClass();
  const student = students[0]!;
  return {
    teacher,
    student,
    classmate: students[1]!,
    home: `/lab:/user/${settings.userPrefix}s101`,
    put: (path: string, body: string | Buffer) => student.call(files.uploadFile, { query: { path }, body }),
    get: (path: string) => student.call(files.downloadFiles, { query: { path } }),
    namesIn: async (path: string) =>
      (await student.call(files.listFiles, { query: { path } })).entries.map((entry) =>
        entry.path.slice(path.length + 1),
      ),
  };
}

async function type(client: ApiClient, projectId: number, line: string) {
  const params = { projectId, line, location: "lab", directory: "/", exitCode: 0, language: "en" } as const;
  let output = "";
  for await (const event of await client.subscribe(terminalLineTopic, params))
    if (event.type === "output") output += event.text;
  return output;
}

test("the browser and the viewer upload, page, read, trash and restore", async () => {
  const { student, home, put, get, namesIn } = await startWithLab();
  await put(`${home}/結果/part-r-00000`, "tea\t1\n");
  await put(`${home}/結果/part-r-00001`, "茶\t2\n");
  const query = { path: `${home}/結果` };
  expect(await student.call(files.listFiles, { query: { ...query, limit: 1 } })).toMatchObject({
    entries: [{ path: `${query.path}/part-r-00000`, lengthBytes: 6 }],
    hasMore: true,
  });
  expect(await student.call(viewPage, { query })).toMatchObject({
    sections: [{ rows: [{ text: "tea\t1" }] }, { rows: [{ text: "茶\t2" }] }],
  });
  expect(String(await student.call(downloadMerged, { query }))).toBe("tea\t1\n茶\t2\n");

  const { done } = await student.call(files.trashFiles, { body: { paths: [query.path] } });
  expect(await namesIn(home)).toEqual([".Trash"]);
  const transfers = await student.call(files.findTrashOrigins, { body: { paths: [done[0]!.to] } });
  await student.call(files.moveFiles, { body: { transfers } });
  expect(String(await get(`${query.path}/part-r-00001`))).toBe("茶\t2\n");
  await student.call(files.emptyTrash, { query: { location: "lab" } });
  expect(await namesIn(home)).toEqual(["結果"]);
});

test("folders are copied and moved between locations whole, and a refusal leaves nothing", async () => {
  const { student, home, put, get, namesIn } = await startWithLab();
  const bytes = randomBytes(3_000_000);
  await put("/user/s101/data/deep/big", bytes);
  await put("/user/s101/data/empty", "");
  const send = async (route: typeof files.copyFiles, from: string, to: string) =>
    (await student.call(route, { body: { transfers: [{ from, to }] } })).failures.map(({ code }) => code);

  expect(await send(files.copyFiles, "/user/s101/data", `${home}/data`)).toEqual([]);
  expect(await send(files.copyFiles, "/user/s101/data", `${home}/data`)).toEqual([
    "FileAlreadyExistsException",
  ]);
  expect(await send(files.moveFiles, "/user/s101/data", "/lab:/tmp/data")).toEqual([
    "AccessControlException",
  ]);
  expect(await namesIn(home)).toEqual(["data"]);
  expect(await send(files.moveFiles, `${home}/data`, "/user/s101/back")).toEqual([]);
  expect(await namesIn(home)).toEqual([".Trash"]);
  expect(await namesIn("/user/s101/back")).toEqual(["deep", "empty"]);
  for (const folder of ["back", "data"])
    expect((await get(`/user/s101/${folder}/deep/big`)).equals(bytes)).toBe(true);
});

test("the terminal, a program's FileSystem and the preview use the cluster's files", async () => {
  const { student, home, get } = await startWithLab();
  const { projectId } = await addProgram(
    student,
    `import { Configuration, FileSystem } from "hadoop";
    export function main() {
      const hdfs = FileSystem.get(new Configuration());
      hdfs.writeText("loud", hdfs.readText("input/a").toUpperCase());
      hdfs.writeText("/tmp/not-mine", "");
    }`,
  );
  expect(await type(student, projectId, "echo far away | hadoop fs -put - input/a")).toBe("");
  const request = { projectId, entry: PROGRAM_FILE, args: ["input", "output"], location: "lab" };
  const run = await eventsOf(student, (await student.call(createRun, { body: request })).id);
  expect(run.ofType("problem")[0]!.problem.message).toMatch(/^Permission denied: .*inode="\/tmp\/not-mine"/);
  expect(String(await get(`${home}/loud`))).toBe("FAR AWAY\n");

  const body = { ...request, unsavedSources: { [PROGRAM_FILE]: wordCountWith() } };
  expect(JSON.stringify(await student.call(createPreview, { body }))).toContain("far away");
  expect(await type(student, projectId, "hadoop fs -ls -C")).toBe("input\nloud\n");
});

test("a classmate is denied a student's files, and staff on a visit read them and change none", async () => {
  const { teacher, student, classmate, home, put, get, namesIn } = await startWithLab();
  const path = `${home}/mine`;
  await put(path, "mine\n");
  await expect(classmate.call(files.downloadFiles, { query: { path } })).rejects.toMatchObject({
    code: "AccessControlException",
    details: { path },
  });

  const { projectId } = await addProgram(student, "");
  const line = "hadoop fs -mv mine moved; hadoop fs -touchz new; hadoop fs -cat moved";
  expect(await type(teacher.visiting(student.user.id), projectId, line)).toBe("mine\n");
  expect(await namesIn(home)).toEqual(["mine"]);
  expect(String(await get(path))).toBe("mine\n");
});
