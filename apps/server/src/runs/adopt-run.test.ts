import { expect, test } from "vitest";
import { startTestServer } from "../testing/test-server.ts";
import { appendBatch, insertRun } from "./run-store.ts";
import { eventsOf } from "./testing/test-runs.ts";

test("a run whose location was removed while no server ran says so, and names its application", async () => {
  const { folder, owner } = await startTestServer();
  const run = { origin: "ide", projectId: null, entry: "Main.ts", args: [] };
  const { id } = insertRun(folder, owner.user, run, "lab");
  const started = {
    ...{ type: "job-started", atMs: 1, jobId: "job_1_0001", applicationId: "application_7_0001" },
    ...{ name: "", location: "lab", outputPath: "/output", reduces: 1 },
  };
  appendBatch(folder, id, { lastNumber: 1, events: [started] });
  folder.sql("UPDATE runs SET lease_id = 'dead' WHERE id = ?").run(id);

  const { ofType } = await eventsOf(owner, id, undefined, 1);
  expect(ofType("problem").map(({ problem }) => `${problem.id}: ${problem.message}`)).toEqual([
    'cluster-failed: There is no location "lab". The locations are: built-in. application_7_0001 may still be running on the cluster.',
  ]);
  expect(ofType("job-ended")).toMatchObject([{ state: "failed" }]);
});
