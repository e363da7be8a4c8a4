import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { listJobs, recentRunsTopic, stopRun } from "@howdah/protocol/runs";
import { addProgram, eventsOf, WAIT_FOR_GO, wordCountWith } from "@howdah/server/runs/testing/test-runs";
import { startTestServer } from "@howdah/server/testing/test-server";
import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { expect, onTestFinished, test } from "vitest";
import { builtCli } from "../browser/support/howdah-process.ts";

/** `howdah run` beside a server, with a job that is under way and that the server has seen. */
async function runBesideServer() {
  const { owner, folder } = await startTestServer();
  await addProgram(owner, "");
  const recent = await owner.subscribe(recentRunsTopic, {});
  expect(await recent.next()).toEqual([]);

  const file = join(temporaryPath(), "Waiting.ts");
  writeFileSync(file, wordCountWith({ map: WAIT_FOR_GO }));
  const args = [builtCli, "--data", folder.path, "run", file, "input", "output"];
  const child = spawn(process.execPath, args, { stdio: "ignore" });
  onTestFinished(() => void child.kill("SIGKILL"));
  const [run] = await recent.next();
  expect(run).toMatchObject({ origin: "command-line", projectId: null, args: ["input", "output"] });
  const { lastNumber } = await eventsOf(owner, run!.id, "attempt-started");
  return { owner, child, runId: run!.id, rest: eventsOf(owner, run!.id, undefined, lastNumber) };
}

test("a run of the command line can be followed and stopped from the server", async () => {
  const { owner, child, runId, rest } = await runBesideServer();
  const exited = once(child, "exit");
  await owner.call(stopRun, { params: { runId } });
  const [ended] = (await rest).ofType("ended");
  expect(ended?.state).toBe("killed");
  expect((await exited)[0]).toBe(ended?.exitCode);
});

test("a run whose command is killed shows as failed, with no restart", async () => {
  const { owner, child, rest } = await runBesideServer();
  child.kill("SIGKILL");
  expect((await rest).problemIds).toEqual(["server-stopped"]);
  expect((await owner.call(listJobs, { query: {} })).jobs).toMatchObject([{ state: "failed" }]);
});
