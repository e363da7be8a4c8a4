import { runProgram } from "@howdah/jobs/testing/run-program";
import { AdviceId } from "@howdah/protocol/diagnoses/advice-id";
import { explain, isNote } from "@howdah/protocol/diagnoses/explain";
import { expect, test } from "vitest";
import { type Mistake, setupOf, type Twin } from "./testing/mistakes/mistake.ts";
import { OF_JAVASCRIPT } from "./testing/mistakes/of-javascript.ts";
import { OF_MAPREDUCE } from "./testing/mistakes/of-mapreduce.ts";
import { SEEN_BY_SHAKE } from "./testing/mistakes/seen-by-shake.ts";
import { shakeProgram } from "./testing/shake-program.ts";

const SEEN_IN_ONE_RUN = [...OF_MAPREDUCE, ...OF_JAVASCRIPT];

async function diagnosesOf(mistake: Mistake, twin: Twin | undefined) {
  const { problems, eventsOf } = await runProgram(setupOf(mistake, twin));
  return [
    ...problems.map((problem) => problem.cause ?? problem),
    ...eventsOf("advice").map(({ advice }) => advice),
  ];
}

/** A placeholder with no detail becomes a question mark, which here follows no word. */
function expectExplained(diagnosis) {
  for (const language of ["en", "zh-TW"] as const)
    expect(Object.values(explain(diagnosis, language)).join(" ")).not.toMatch(/(?<!\w)\?/);
}

test("every kind of advice has a program that earns it", () => {
  const shown = [...SEEN_IN_ONE_RUN, ...SEEN_BY_SHAKE].map(({ id }) => id);
  expect(AdviceId.options.filter((id) => !shown.includes(id))).toEqual([]);
});

test.each(SEEN_IN_ONE_RUN)("$name: $id, and nothing once it is corrected", async (mistake) => {
  const found = await diagnosesOf(mistake, mistake.wrong);
  expect(found.map(({ id }) => id)).toEqual([mistake.id]);
  expectExplained(found[0]);
  expect(await diagnosesOf(mistake, mistake.right)).toEqual([]);
});

test.each(SEEN_BY_SHAKE)("$name: $id, and nothing once it is corrected", async (mistake) => {
  const wrong = await shakeProgram(setupOf(mistake, mistake.wrong));
  expect(wrong.ids).toEqual([mistake.id]);
  expect(wrong.verdict).toBe(isNote(mistake) ? "holds" : "changes");
  expectExplained(wrong.findings[0].advice);
  expect(wrong.findings[0]).toMatchObject({
    advice: { place: { file: "Main.ts" } },
    difference: { key: expect.any(String) },
  });
  expect(await shakeProgram(setupOf(mistake, mistake.right))).toMatchObject({ verdict: "holds", ids: [] });
});
