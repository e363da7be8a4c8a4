import { getRevision, listRevisions, moveEntries, restoreRevision } from "@howdah/protocol/project-tree";
import { expect, onTestFinished, test, vi } from "vitest";
import { historyLimits } from "./history.ts";
import { startWithProject } from "./testing/test-project.ts";

/** A file that is typed in at given times, counted in seconds from a whole minute. */
async function startTyping() {
  const project = await startWithProject();
  const { owner, params, save } = project;
  const startMs = Math.floor(Date.now() / 60_000) * 60_000;
  onTestFinished(() => void vi.useRealTimers());
  let file = { id: 0, revision: 0 };
  const revisions = () => owner.call(listRevisions, { params: { ...params, fileId: file.id } });
  return {
    ...project,
    revisions,
    async type(seconds: number, text: string) {
      vi.setSystemTime(startMs + seconds * 1000);
      file = await save("a.ts", text, file.revision);
    },
    async texts() {
      const reads = (await revisions()).map(({ revision }) =>
        owner.call(getRevision, { params: { ...params, revision } }),
      );
      return (await Promise.all(reads)).map(({ text }) => text);
    },
  };
}

test("typing leaves one version for each minute, and one from before a large loss", async () => {
  const { type, texts } = await startTyping();
  await type(0, "one");
  await type(30, "one two");
  await type(61, "one two three");
  await type(62, "x");
  await type(63, "xy");
  expect(await texts()).toEqual(["xy", "one two three", "one two"]);
});

test("restoring follows a renamed file, and keeps the text that it replaces", async () => {
  const { owner, params, tree, type, texts, revisions } = await startTyping();
  await type(0, "old");
  await type(60, "new");
  await owner.call(moveEntries, { params, body: { moves: [{ from: "a.ts", to: "b.ts" }] } });
  await owner.call(restoreRevision, { params: { ...params, revision: (await revisions())[1]!.revision } });
  expect(await tree()).toEqual({ "b.ts": "old" });
  expect(await texts()).toEqual(["old", "new", "old"]);
});

test("the oldest versions go when there are too many, or they are too large", async () => {
  const { type, texts, revisions } = await startTyping();
  const count = historyLimits.versionsPerFile;
  for (let minute = 0; minute <= count; minute++) await type(minute * 60, String(minute));
  expect(await texts()).toEqual(Array.from({ length: count }, (_, index) => String(count - index)));

  for (let large = 1; large <= 6; large++) await type((count + large) * 60, String(large).repeat(2 ** 20));
  expect(await revisions()).toHaveLength(1 + historyLimits.bytesPerFile / 2 ** 20);
});
