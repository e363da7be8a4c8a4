import { smallServer } from "@howdah/hdfs/cluster/testing/small-server";
import { listFiles } from "@howdah/protocol/files";
import * as routes from "@howdah/protocol/locations";
import { createRun, listJobs } from "@howdah/protocol/runs";
import { expect, test } from "vitest";
import { addProgram, eventsOf, PROGRAM_FILE, wordCountWith } from "../runs/testing/test-runs.ts";
import { startTestServer } from "../testing/test-server.ts";

// What needs a cluster that works is tested on a real one, in e2e/cluster.

const KERBEROS = "asks for Kerberos, which Howdah does not support";

async function startWithKerberosLab() {
  const server = await startTestServer();
  const cluster = await smallServer((_, response) =>
    response.writeHead(401, { "www-authenticate": "Negotiate" }).end(),
  );
  const { url } = cluster;
  const lab = { name: "lab", webHdfs: [url], hdfsUri: "hdfs://lab", resourceManager: [url] };
  await server.owner.call(routes.addLocation, { body: lab });
  const { teacher, students } = await server.addClass({ students: ["hdfs"] });
  const student = students[0]!;
  const { projectId } = await addProgram(student, wordCountWith());
  const request = { projectId, entry: PROGRAM_FILE, args: ["input", "output"], location: "lab" };
  return { owner: server.owner, cluster, lab, teacher, student, request };
}

test("only the owner reads or sets a location, and others learn its name and their home", async () => {
  const { owner, lab, teacher, student } = await startWithKerberosLab();
  const seen = await student.subscribe(routes.locationsTopic, {});
  expect(await seen.next()).toEqual([{ name: "lab", home: "/user/howdah-hdfs" }]);
  for (const route of [
    routes.listLocations,
    routes.addLocation,
    routes.changeLocation,
    routes.testLocation,
  ]) {
    const input = route.body && { body: lab };
    await expect(teacher.call(route, input)).rejects.toMatchObject({ status: 403 });
  }
  await expect(owner.call(routes.addLocation, { body: { ...lab, name: "LAB" } })).rejects.toMatchObject({
    code: "location-exists",
  });

  await owner.call(routes.changeLocation, { body: { ...lab, userPrefix: "class." } });
  expect(await seen.next()).toEqual([{ name: "lab", home: "/user/class.hdfs" }]);
  await owner.call(routes.removeLocation, { params: { location: "lab" } });
  expect(await seen.next()).toEqual([]);
  expect(await owner.call(routes.listLocations)).toEqual([]);
});

test("a Kerberos cluster is refused by name in the test, the browser and a run, which runs nowhere else", async () => {
  const { owner, cluster, lab, student, request } = await startWithKerberosLab();
  await expect(student.call(listFiles, { query: { path: "/lab:" } })).rejects.toThrow(KERBEROS);
  const run = await eventsOf(student, (await student.call(createRun, { body: request })).id);
  expect(run.ofType("problem")[0]!.problem.message).toContain(KERBEROS);
  expect((await student.call(listJobs, { query: {} })).jobs).toEqual([]);
  for (const url of cluster.asked) expect(url).toMatch(/[?&]user\.name=howdah-hdfs$/);

  const checks = await owner.call(routes.testLocation, { body: lab });
  expect(checks.map(({ step, state, finding }) => [step, finding?.code ?? state])).toEqual([
    ["hdfs", "cluster-kerberos"],
    ["homes", "skipped"],
    ["data-nodes", "skipped"],
    ["yarn", "cluster-kerberos"],
    ["queue", "skipped"],
    ["history", "check-history-none"],
  ]);
});

test("a location that is not there is an error, and staff on a visit start no job on a cluster", async () => {
  const { cluster, teacher, student, request } = await startWithKerberosLab();
  for (const asking of [
    () => student.call(createRun, { body: { ...request, location: "gone" } }),
    () => student.call(listFiles, { query: { path: "/gone:/user" } }),
  ]) {
    await expect(asking()).rejects.toThrow('There is no location "gone". The locations are: built-in, lab.');
  }
  await expect(teacher.visiting(student.user.id).call(createRun, { body: request })).rejects.toMatchObject({
    code: "visit-on-cluster",
  });
  expect(cluster.asked).toEqual([]);
});
