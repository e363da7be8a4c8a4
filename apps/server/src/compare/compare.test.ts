import { once } from "node:events";
import { compareResults } from "@howdah/coach/compare/compare-results";
import { putFile } from "@howdah/hdfs/testing/files";
import { compareOutputs } from "@howdah/protocol/compare-jobs";
import { expect, test, vi } from "vitest";
import { addProgram, eventsOf, wordCountWith } from "../runs/testing/test-runs.ts";
import { startTestServer } from "../testing/test-server.ts";

vi.mock("@howdah/coach/compare/compare-results", { spy: true });

async function setUp() {
  const server = await startTestServer();
  const hdfs = server.fileSystemOf(server.owner.user);
  await putFile(hdfs, "a", "tiger lion tiger\n");
  await putFile(hdfs, "b", "tiger lion lion\n");
  await putFile(hdfs, "bad", "boom\n");
  const map = `if (line === "boom") throw new Error(); for (const word of tokenize(line)) context.write(word, 1);`;
  const { start } = await addProgram(server.owner, wordCountWith({ map }));
  return {
    server,
    remove: async (name: string) => {
      await hdfs.delete(`${hdfs.workingDirectory}/${name}`, true);
      await server.folder.tidy();
    },
    run: async (...args: string[]) =>
      (await eventsOf(server.owner, await start(...args))).ofType("job-started")[0]!.jobId,
    compare: (jobId: string, otherJobId: string, client = server.owner) =>
      client.call(compareOutputs, { params: { jobId, otherJobId } }),
  };
}

test("outputs are told apart as identical, the same lines in other files, or different by key", async () => {
  const { run, compare, remove } = await setUp();
  const first = await run("a", "out");
  expect(await compare(first, await run("a", "again"))).toMatchObject({ isIdentical: true, changedKeys: 0 });

  const spread = await compare(first, await run("-Dmapreduce.job.reduces=3", "a", "spread"));
  expect([spread.isIdentical, spread.changedKeys]).toEqual([undefined, 0]);

  // The first job's output is deleted, and files of the same length take its place.
  await remove("out");
  expect((await compare(first, await run("b", "out"))).changes).toEqual([
    { output: "part", key: "lion", left: ["lion\t1"], right: ["lion\t2"] },
    { output: "part", key: "tiger", left: ["tiger\t2"], right: ["tiger\t1"] },
  ]);
});

test("a job that is no longer kept is read from its folder, unless another job has taken that", async () => {
  const { server, run, compare, remove } = await setUp();
  const [first, second] = [await run("a", "out"), await run("b", "other")];
  server.folder.db.exec("DELETE FROM replay_programs");
  expect(await compare(first, second)).toMatchObject({ changedKeys: 2 });

  const gone = { code: "output-gone", details: { jobId: first } };
  await remove("out");
  await expect(compare(first, second)).rejects.toMatchObject(gone);
  await expect(compare(first, await run("b", "out"))).rejects.toMatchObject(gone);
});

test("a failed job has no output, and someone else's job is not found", async () => {
  const { server, run, compare } = await setUp();
  const [good, failed] = [await run("a", "out"), await run("bad", "none")];
  await expect(compare(good, failed)).rejects.toMatchObject({
    code: "no-output",
    details: { jobId: failed },
  });
  await expect(compare(good, good, await server.addUser("student-a"))).rejects.toMatchObject({
    code: "job-not-found",
  });
});

test("a user's second comparison stops the first, and someone else's does not", async () => {
  const { server, run, compare } = await setUp();
  const jobId = await run("a", "out");
  let held: AbortSignal | undefined;
  vi.mocked(compareResults).mockImplementationOnce(async (_left, _right, { signal }) => {
    held = signal;
    await once(signal, "abort");
    throw signal.reason;
  });
  const first = compare(jobId, jobId).catch((error) => error);
  await expect.poll(() => held).toBeDefined();

  const other = await server.addUser("student-a");
  await expect(compare(jobId, jobId, other)).rejects.toMatchObject({ code: "job-not-found" });
  expect(held!.aborted).toBe(false);

  expect(await compare(jobId, jobId)).toMatchObject({ isIdentical: true });
  expect(await first).toMatchObject({ status: 409, code: "compare-replaced" });
});
