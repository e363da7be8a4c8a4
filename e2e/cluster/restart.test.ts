import { putFiles, readFiles } from "@howdah/hdfs/testing/files";
import { job } from "@howdah/jobs/testing/programs";
import { addLocation } from "@howdah/protocol/locations";
import { createRun, listJobs, stopRun } from "@howdah/protocol/runs";
import { addProgram, eventsOf, PROGRAM_FILE } from "@howdah/server/runs/testing/test-runs";
import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { expect, onTestFinished, test } from "vitest";
import { HowdahProcess } from "../browser/support/howdah-process.ts";
import { finalStatusOf } from "./testing/ask-yarn.ts";
import { PATIENTLY, WAIT_AT_GATE } from "./testing/gate.ts";
import { emptyLocation } from "./testing/yarn-location.ts";

test("jobs outlive a server that stops and one that dies, and the next can stop one and commit the other", async () => {
  const { cluster, location } = await emptyLocation("howdah-owner");
  await putFiles(location.fileSystem, { "input/a": "one two two\n" });
  const howdah = new HowdahProcess(temporaryPath());
  onTestFinished(async () => void (await howdah.stop()));
  await howdah.start();
  const { api } = howdah;
  await api.call(addLocation, { body: cluster.settings });
  const { projectId } = await addProgram(
    api,
    job({
      map: `${WAIT_AT_GATE} for (const word of tokenize(line)) context.write(word, 1);`,
      setUp: "FileOutputFormat.setOutputPath(job, args[0]);",
    }),
  );
  const startAtGate = async (output: string) => {
    const body = { projectId, entry: PROGRAM_FILE, args: [output], location: "lab" };
    const runId = (await api.call(createRun, { body })).id;
    const { ofType, lastNumber } = await eventsOf(api, runId, "attempt-started");
    return { runId, lastNumber, applicationId: ofType("job-started")[0].applicationId! };
  };
  const [kept, stopped] = await Promise.all([startAtGate("kept"), startAtGate("stopped")]);

  await howdah.stop("SIGTERM");
  await howdah.start();
  await api.call(stopRun, { params: { runId: stopped.runId } });
  expect((await eventsOf(api, stopped.runId)).events.slice(-2)).toMatchObject([
    { type: "job-ended", state: "killed" },
    { type: "ended", state: "killed" },
  ]);
  await expect.poll(() => finalStatusOf(stopped.applicationId), PATIENTLY).toBe("KILLED");

  await howdah.stop("SIGKILL");
  await putFiles(location.fileSystem, { gate: "" });
  await expect.poll(() => finalStatusOf(kept.applicationId), PATIENTLY).toBe("SUCCEEDED");
  await howdah.start();
  const { ofType, problemIds } = await eventsOf(api, kept.runId, undefined, kept.lastNumber);

  expect(ofType("attempt-started").map(({ kind }) => kind)).toEqual(["reduce"]);
  expect(ofType("attempt-ended").map(({ state }) => state)).toEqual(["succeeded", "succeeded"]);
  expect(ofType("job-ended")).toMatchObject([
    { state: "succeeded", counters: { "Map-Reduce Framework": { "Reduce output records": 2 } } },
  ]);
  expect(problemIds).toEqual(["main-cut-short"]);
  expect(await readFiles(location.fileSystem, "kept")).toEqual({
    _SUCCESS: "",
    "part-r-00000": "one\t1\ntwo\t2\n",
  });
  expect(await location.fileSystem.stat("/user/howdah-owner/stopped")).toBeUndefined();
  const { jobs } = await api.call(listJobs, { query: {} });
  expect(jobs.map((each) => `${each.location} ${each.state}`).sort()).toEqual([
    "lab killed",
    "lab succeeded",
  ]);
  expect(howdah.log).toBe("");
});
