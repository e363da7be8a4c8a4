import { wordCountWith } from "@howdah/server/runs/testing/test-runs";
import { expect, test } from "./support/fixtures.ts";
import { putFiles, storedText } from "./support/hdfs.ts";
import { runProgram, runSummary } from "./support/runs.ts";

const FIRST_ATTEMPT_HANGS = `
  while (context.getConfiguration().get("mapreduce.task.attempt.id")!.endsWith("m_000001_0")) context.progress();
  for (const word of tokenize(line)) context.write(word, 1);`;

test("a job large enough to be lent its files outlives a killed worker, and can be replayed", async ({
  page,
  howdah,
}) => {
  const long = "x".repeat(90);
  await putFiles(howdah, { large: `tiger ${long} lion\n`.repeat(400_000) });
  const settings =
    "-Dmapreduce.map.speculative=false -Dmapreduce.input.fileinputformat.split.maxsize=16000000";
  await runProgram(page, howdah, wordCountWith({ map: FIRST_ATTEMPT_HANGS }), `${settings} large output`);
  await expect(runSummary(page)).toContainText("job_1_0001");
  await page.goto("/jobs/job_1_0001");
  await page.getByRole("tab", { name: "Tasks" }).click();
  await page.getByRole("button", { name: "Kill worker of m_000001_0" }).click();
  await expect(page.locator(".job-document .toolbar").first()).toContainText("Succeeded");
  expect(await storedText(howdah, "output/part-r-00000")).toBe(
    `lion\t400000\ntiger\t400000\n${long}\t400000\n`,
  );

  await page.getByRole("button", { name: "Data flow" }).first().click();
  const flow = page.getByRole("dialog", { name: /^Data flow of/ });
  await flow.getByRole("button", { name: "Step", exact: true }).click();
  await expect(flow.locator(".flow-caption")).toContainText("The input is cut into 3 splits");
});
