import { temporaryDataFolder } from "@howdah/storage/testing/temporary-data-folder";
import { expect, test } from "vitest";
import { findOwner } from "../accounts/users.ts";
import { RunRecorder } from "./run-recorder.ts";
import { insertRun, readBatch } from "./run-store.ts";

test("the end of a job on a cluster is stored at once", () => {
  const folder = temporaryDataFolder();
  const request = { origin: "ide", projectId: null, entry: "Main.ts", args: [] };
  const run = insertRun(folder, findOwner(folder), request, "lab");
  const event = { type: "job-ended", atMs: 1, jobId: "job_1_0001", state: "succeeded" };
  new RunRecorder(folder, run, () => {}).add(event);
  expect(readBatch(folder, run.id, 0)?.events).toEqual([event]);
});
