import { runProgram } from "@howdah/jobs/testing/run-program";
import { explain } from "@howdah/protocol/diagnoses/explain";
import { expect, test } from "vitest";
import { type Mistake, SEEN_BY_SHAKE, SEEN_IN_ONE_RUN, setupOf, type Twin } from "./testing/mistakes.ts";
import { shakeProgram } from "./testing/shake-program.ts";

async function diagnosesOf(mistake: Mistake, twin: Twin | undefined) {
  const { problems, eventsOf } = await runProgram(setupOf(mistake, twin));
  return [
    ...problems.map((problem) => problem.cause ?? problem),
    ...eventsOf("advice").map(({ advice }) => advice),
  ];
}

test.each(SEEN_IN_ONE_RUN)("$name: $id, and nothing once it is corrected", async (mistake) => {
  const found = await diagnosesOf(mistake, mistake.wrong);
  expect(found.map(({ id }) => id)).toEqual([mistake.id]);
  // Every placeholder has its detail.
  expect(Object.values(explain(found[0]!, "zh-TW")).join()).not.toContain("?");
  expect(await diagnosesOf(mistake, mistake.right)).toEqual([]);
});

test.each(SEEN_BY_SHAKE)("$name: $id, and nothing once it is corrected", async (mistake) => {
  const wrong = await shakeProgram(setupOf(mistake, mistake.wrong));
  expect(wrong.ids).toEqual([mistake.id]);
  expect(wrong.verdict).toBe(mistake.id === "depends-on-reducer-count" ? "holds" : "changes");
  expect(wrong.findings[0]).toMatchObject({
    advice: { place: { file: "Main.ts" } },
    difference: { key: expect.any(String) },
  });
  expect(await shakeProgram(setupOf(mistake, mistake.right))).toMatchObject({ verdict: "holds", ids: [] });
});
