import { randomBytes } from "node:crypto";
import { UNRESOLVABLE_HOST } from "@howdah/hdfs/cluster/testing/small-server";
import { downloadFiles, listFiles, uploadFile } from "@howdah/protocol/files";
import type { LocationSettings } from "@howdah/protocol/location-settings";
import { addLocation } from "@howdah/protocol/locations";
import { createRun } from "@howdah/protocol/runs";
import { testConnection } from "@howdah/server/locations/test-connection";
import { addProgram, eventsOf, PROGRAM_FILE, wordCountWith } from "@howdah/server/runs/testing/test-runs";
import { startTestServer } from "@howdah/server/testing/test-server";
import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { expect, test } from "vitest";
import { HowdahProcess } from "../browser/support/howdah-process.ts";
import { CONF_FOLDER, clusterAddresses, SUPERUSER } from "../real-hadoop/cluster/cluster-folder.ts";
import { PATIENTLY } from "./testing/gate.ts";
import { startSecureHdfs } from "./testing/secure-hdfs.ts";
import { freshPrefix, labSettings } from "./testing/test-location.ts";

/** The message of each step that has one, after its state. */
async function findings(settings: LocationSettings) {
  const checks = await testConnection(settings);
  return Object.fromEntries(
    checks.map(({ step, state, finding }) => [step, `${state}: ${finding?.message}`]),
  );
}

test("the command line adds a location from its site files, tests it, uses it and removes it", async () => {
  const howdah = new HowdahProcess(temporaryPath());
  const prefix = freshPrefix();
  await howdah.cli("location", "add", "lab", "--from", CONF_FOLDER, "--user-prefix", prefix);
  expect(await howdah.cli("location", "list")).toContain(clusterAddresses().webHdfsUrl);
  expect((await howdah.cli("location", "test", "lab")).match(/^\w+/gm)).toEqual(Array(6).fill("passed"));

  await howdah.cli("fs", "--location", "lab", "-touchz", "there");
  expect(await howdah.cli("fs", "--location", "lab", "-ls")).toMatch(new RegExp(`${prefix}owner .* there\n`));
  expect(await howdah.cli("fs", "-ls")).not.toContain("there");
  await howdah.cli("location", "remove", "lab");
  await expect(howdah.cli("fs", "--location", "lab", "-ls")).rejects.toThrow('There is no location "lab"');
});

test("mixed-up addresses and a wrong queue are each named", async () => {
  const { webHdfsUrl, resourceManagerUrl } = clusterAddresses();
  const swapped = await findings(
    labSettings({ webHdfs: [resourceManagerUrl], resourceManager: [webHdfsUrl] }),
  );
  expect(swapped.hdfs).toMatch(/^failed: The NameNode .* did not answer as Hadoop does/);
  expect(swapped.yarn).toMatch(/^failed: The ResourceManager .* did not answer as Hadoop does/);
  const { queue } = await findings(labSettings({ queue: "teaching" }));
  expect(queue).toBe("warning: There is no queue teaching that takes jobs. Choose one of: root.default.");
});

test("DataNodes whose name does not resolve are named by the test and by an upload, which leaves no file", async () => {
  const services = Object.values(clusterAddresses()).map((address) => [new URL(address).host, "127.0.0.1"]);
  const settings = labSettings({
    hostMap: { ...Object.fromEntries(services), localhost: UNRESOLVABLE_HOST },
  });
  expect((await findings(settings))["data-nodes"]).toBe(
    "failed: This server cannot resolve these nodes' names: localhost. Give their addresses in the host map.",
  );
  const { owner } = await startTestServer();
  await owner.call(addLocation, { body: settings });
  const home = `/lab:/user/${settings.userPrefix}owner`;
  await expect(owner.call(uploadFile, { query: { path: `${home}/a` }, body: "a" })).rejects.toThrow(
    /^The DataNode of lab \(localhost:\d+\) has a name that this server cannot resolve/,
  );
  expect((await owner.call(listFiles, { query: { path: home } })).entries).toEqual([]);
});

test("a new cluster on HTTPS is set up by following the test's advice, and its NameNode is missed when it stops", async () => {
  const { hdfsUri, url, certificate, stopNameNode } = await startSecureHdfs();
  const untrusted = labSettings({ hdfsUri, webHdfs: [url] });
  const trusted = { ...untrusted, certificateAuthority: certificate };
  const complete = { ...trusted, superuser: SUPERUSER };
  await expect
    .poll(async () => (await findings(trusted)).homes, PATIENTLY)
    .toContain("name of the HDFS superuser");
  expect((await findings(untrusted)).hdfs).toContain("has a certificate that is not trusted");
  const misnamed = {
    ...trusted,
    webHdfs: [url.replace("localhost", "other")],
    hostMap: { other: "127.0.0.1" },
  };
  expect((await findings(misnamed)).hdfs).toContain("has a certificate that is not trusted");
  await expect.poll(async () => (await findings(complete))["data-nodes"], PATIENTLY).toMatch(/^passed/);

  const { owner } = await startTestServer();
  await owner.call(addLocation, { body: complete });
  const query = { path: `/lab:/user/${complete.userPrefix}owner/input` };
  const bytes = randomBytes(2_000_000);
  await owner.call(uploadFile, { query, body: bytes });
  expect((await owner.call(downloadFiles, { query })).equals(bytes)).toBe(true);

  await stopNameNode();
  const words = `The NameNode of lab (${new URL(url).host}) cannot be reached. It may be stopped`;
  expect((await findings(complete)).hdfs).toContain(words);
  await expect(owner.call(listFiles, { query })).rejects.toThrow(words);
  const { projectId } = await addProgram(owner, wordCountWith());
  const body = { projectId, entry: PROGRAM_FILE, args: ["input", "output"], location: "lab" };
  const run = await eventsOf(owner, (await owner.call(createRun, { body })).id);
  expect(run.ofType("problem").map(({ problem }) => problem)).toMatchObject([
    { id: "cluster-error", message: expect.stringContaining(words) },
  ]);
});
