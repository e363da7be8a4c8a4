import { putFile, readFiles } from "@howdah/hdfs/testing/files";
import { causeFault } from "@howdah/protocol/failures";
import { expect, test } from "vitest";
import { startTestServer } from "../testing/test-server.ts";
import { addProgram, eventsOf, WAIT_FOR_GO, wordCountWith } from "./testing/test-runs.ts";

/** A job whose first map has started, and cannot end before `go` is called. */
async function startJob(...settings: string[]) {
  const server = await startTestServer();
  const { owner } = server;
  const hdfs = server.fileSystemOf(owner.user);
  const { start } = await addProgram(
    owner,
    wordCountWith({ map: `${WAIT_FOR_GO} context.write("lines", 1);` }),
  );
  const runId = await start(...settings, "input", "output");
  const { attemptId } = (await eventsOf(owner, runId, "attempt-started")).ofType("attempt-started")[0];
  const kill = (client = owner) =>
    client.call(causeFault, { params: { runId, attemptId }, body: { fault: "kill" } });
  return { server, owner, hdfs, runId, attemptId, kill, go: () => putFile(hdfs, "go", "") };
}

test("only a run's owner can kill its task, and only while the task runs", async () => {
  const { server, owner, hdfs, runId, attemptId, kill, go } = await startJob(
    "-Dhowdah.slow-motion.seconds=0.1",
  );
  await expect(kill(await server.addUser("other"))).rejects.toMatchObject({ code: "run-not-found" });
  await kill();
  await expect(kill()).rejects.toMatchObject({ code: "attempt-not-running" });
  await go();

  const { ofType } = await eventsOf(owner, runId);
  expect(ofType("decision")[0]).toMatchObject({ decision: "retry", attemptId, deaths: 1, maxAttempts: 4 });
  expect((await readFiles(hdfs, "output"))["part-r-00000"]).toBe("lines\t2\n");
  await expect(kill()).rejects.toMatchObject({ code: "attempt-not-running" });
});

test("the driver of a job in uber mode is not killed in a task's place", async () => {
  const { owner, runId, kill, go } = await startJob();
  await expect(kill()).rejects.toMatchObject({ code: "uber-job" });
  await go();
  expect((await eventsOf(owner, runId)).events.at(-1)).toMatchObject({ state: "succeeded" });
});
