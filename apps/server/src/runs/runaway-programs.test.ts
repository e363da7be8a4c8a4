import { getMe } from "@howdah/protocol/accounts";
import { runEventsTopic } from "@howdah/protocol/runs";
import { expect, test } from "vitest";
import { startTestServer } from "../testing/test-server.ts";
import { addProgram, eventsOf, wordCountWith } from "./testing/test-runs.ts";

test.each([
  ["an endless loop", "no-progress", "for (;;) {}"],
  ["a memory bomb", "memory-limit", "const kept = []; for (;;) kept.push(new Array(100_000).fill(0.5));"],
  ["a log flood", "no-progress", "for (;;) console.log(line);"],
  [
    "endless output",
    "output-limit",
    'const word = "x".repeat(100_000); for (let n = 0; ; n++) context.write(n + word, 1);',
  ],
])("%s ends as %s, while the server goes on answering", async (_, problemId, map) => {
  // Only where it is the limit that is meant: a slow machine would otherwise reach it before the other.
  const stallSeconds = problemId === "no-progress" ? 2 : 100;
  const server = await startTestServer({
    limits: { pool: { stallSeconds, memoryMegabytes: 256 }, run: { shuffleBytes: 64 * 2 ** 20 } },
  });
  const { owner } = server;
  const other = await server.addUser("other");
  const [runaway, honest] = [
    await addProgram(owner, wordCountWith({ map })),
    await addProgram(other, wordCountWith()),
  ];

  let hasEnded = false;
  const ending = eventsOf(owner, await runaway.start("input", "output")).finally(() => {
    hasEnded = true;
  });
  const beside = await eventsOf(other, await honest.start("input", "output"));
  await expect
    .poll(async () => (await other.call(getMe)).name === "other" && hasEnded, { timeout: 100_000 })
    .toBe(true);

  const ended = await ending;
  expect(ended.problemIds).toEqual([problemId]);
  expect(ended.ofType("ended")).toMatchObject([{ state: "failed" }]);
  expect(ended.ofType("job-ended")).toMatchObject([{ state: "failed" }]);
  expect(await server.fileSystemOf(owner.user).stat("/user/owner/output")).toBeUndefined();
  expect(beside.ofType("ended")).toMatchObject([{ state: "succeeded" }]);
  expect(server.logLines).toEqual([]);
});

test("a flood from the driver ends as log-limit, and is stored in batches of a bounded size", async () => {
  const { owner } = await startTestServer({ limits: { run: { driverLogBytes: 2 ** 20 } } });
  const { start } = await addProgram(
    owner,
    'export function main() { for (;;) console.log("x".repeat(99)); }',
  );
  const runId = await start();
  expect((await eventsOf(owner, runId)).problemIds).toEqual(["log-limit"]);
  for await (const batch of await owner.subscribe(runEventsTopic, { runId, after: 0 })) {
    expect(JSON.stringify(batch).length).toBeLessThan(2 ** 19);
  }
});
