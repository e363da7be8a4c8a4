import { reviewFile, type ShakeReport, shakeTopic } from "@howdah/protocol/coach";
import { listJobs } from "@howdah/protocol/runs";
import { expect, test } from "vitest";
import { addProgram, PROGRAM_FILE, WAIT_FOR_GO, wordCountWith } from "../runs/testing/test-runs.ts";
import { startTestServer } from "../testing/test-server.ts";

async function serverWith(source: string) {
  const server = await startTestServer();
  const { projectId } = await addProgram(server.owner, source);
  return { server, request: { projectId, entry: PROGRAM_FILE, args: ["input", "output"] } };
}

async function allOf(reports: Promise<AsyncIterable<ShakeReport>>) {
  const all: ShakeReport[] = [];
  for await (const report of await reports) all.push(report);
  return all;
}

test("a shake reports each run as it ends, and leaves no job behind", async () => {
  const { server, request } = await serverWith(
    wordCountWith({ map: "context.write(line, Math.floor(Math.random() * 1e9));" }),
  );
  const reports = await allOf(server.owner.subscribe(shakeTopic, request));
  expect(reports.map(({ trials }) => trials.filter(({ outcome }) => outcome !== "waiting").length)).toEqual([
    0, 1, 2,
  ]);
  expect(reports.at(-1)).toMatchObject({
    verdict: "changes",
    findings: [{ advice: { id: "random-answer" } }],
  });
  expect((await server.owner.call(listJobs, { query: {} })).jobs).toEqual([]);
});

test("only a project's owner can shake it", async () => {
  const { server, request } = await serverWith(wordCountWith());
  const stranger = await server.addUser("stranger");
  await expect(allOf(stranger.subscribe(shakeTopic, request))).rejects.toThrow(/project/i);
});

test("a user's new shake stops the older one", async () => {
  const { server, request } = await serverWith(wordCountWith({ map: WAIT_FOR_GO }));
  const older = await server.owner.subscribe(shakeTopic, request);
  await older.next();
  const newer = await allOf(server.owner.subscribe(shakeTopic, { ...request, args: ["nowhere", "output"] }));
  expect(newer.at(-1)).toMatchObject({
    verdict: "cannot-run",
    failure: { problems: [{ id: "input-missing" }] },
  });
  await expect(allOf(Promise.resolve(older))).rejects.toThrow(/another shake/);
});

test("a file's text is reviewed unsaved; one that does not parse gets no advice", async () => {
  const { owner } = await startTestServer();
  const review = (text: string) => owner.call(reviewFile, { body: { path: "a.ts", text } });
  expect(await review("const 雲 = [10, 9];\r\n雲.sort();")).toEqual([
    { id: "sort-as-text", details: {}, place: { file: "a.ts", line: 2, column: 3, length: 4 } },
  ]);
  expect(await review("[10, 9].sort(); class {")).toEqual([]);
  expect(await review("[".repeat(5000) + "]".repeat(5000))).toEqual([]);
  await expect(review(" ".repeat(100_001))).rejects.toThrow();
});
