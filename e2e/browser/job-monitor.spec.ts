import { writeFileSync } from "node:fs";
import { addProgram, eventsOf, WAIT_FOR_GO, wordCountWith } from "@howdah/server/runs/testing/test-runs";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { runSummary } from "./support/runs.ts";

test("a job's URL shows its timeline, reducers, tasks, counters and configuration", async ({
  page,
  howdah,
}) => {
  const map = `console.log("saw " + line.length); context.setStatus("at " + offset);
    context.getCounter("Mine", "Lines").increment(1); for (const word of tokenize(line)) context.write(word, 1);`;
  const { start } = await addProgram(howdah.api, wordCountWith({ map }));
  const settings = [
    "job.reduces=2",
    "job.ubertask.enable=false",
    "map.speculative=false",
    "reduce.speculative=false",
  ].map((setting) => `-Dmapreduce.${setting}`);
  await eventsOf(howdah.api, await start(...settings, "input", "output"));
  await page.goto("/jobs/job_1_0001");
  const job = page.locator(".job-document");

  await expect(job.getByRole("heading", { name: "count output" })).toBeVisible();
  await expect(job).toContainText("Built-in");
  await expect(
    job
      .getByRole("img", { name: /Attempts: 4/ })
      .locator(".phase-reduce")
      .first(),
  ).toBeVisible();
  await expect(job.locator(".reducer-load")).toHaveCount(2);
  const records = await job.locator(".reducer-load").allTextContents();
  expect(Number(records[0]) + Number(records[1])).toBe(15);
  await expectAccessible(page);

  await job.getByRole("tab", { name: "Tasks" }).click();
  await expect(job.getByRole("row", { name: /m_000001_0/ })).toContainText(/Succeeded.*input1:0\+26 · at 0/);
  await job.getByRole("button", { name: "m_000001_0" }).click();
  await expect(job.getByRole("log")).toHaveText("saw 25");
  await page.reload();
  await expect(job.getByRole("log")).toHaveText("saw 25");
  await expectAccessible(page);

  await job.getByRole("tab", { name: "Counters" }).click();
  await expect(job.getByRole("row", { name: "Lines 2" })).toBeVisible();
  await expectAccessible(page);

  await job.getByRole("tab", { name: "Configuration" }).click();
  await job.getByRole("searchbox").fill("job.reduces");
  await expect(job.getByRole("cell")).toHaveText(["mapreduce.job.reduces", "2"]);
  await expectAccessible(page);

  await page.goto("/jobs/job_1_0002");
  await expect(page.getByText("You have no job called job_1_0002")).toBeVisible();
});

test("the list is live and can be filtered, and a job can be killed and run again", async ({
  page,
  howdah,
}) => {
  await eventsOf(howdah.api, await (await addProgram(howdah.api, wordCountWith())).start("input", "earlier"));
  await page.goto("/");
  await page.getByRole("tab", { name: "Jobs" }).click();
  await expect(page.getByRole("link", { name: "job_1_0001" })).toBeVisible();
  await (await addProgram(howdah.api, wordCountWith({ map: WAIT_FOR_GO }))).start("input", "waiting");
  const rows = page.getByRole("table", { name: "Jobs" }).locator("tbody tr");
  await expect(rows).toContainText([/job_2_0001.*Running.*Built-in/, /job_1_0001.*Succeeded.*100%.*100%/]);
  await expectAccessible(page);

  await page.getByRole("radio", { name: "Running" }).click();
  await expect(rows).toContainText(["job_2_0001"]);
  await expect(rows).toHaveCount(1);
  await rows.getByRole("button", { name: "Kill" }).click();
  await page.getByRole("button", { name: "Clear the filters" }).click();
  await page.getByRole("searchbox", { name: "Filter by name" }).fill("wait");
  await expect(rows).toHaveText([/job_2_0001.*Killed/]);

  await howdah.cli("fs", "-touchz", "go");
  await rows.getByRole("button", { name: "Run again" }).click();
  await expect(runSummary(page).getByRole("article", { name: "job_3_0001" })).toContainText("Succeeded");
});

test("a job of `howdah run` shows up live, and Stop ends the command", async ({ page, howdah }, testInfo) => {
  await page.goto("/");
  await expect(page.getByRole("treeitem", { name: "input" })).toBeVisible();
  const file = testInfo.outputPath("Waiting.ts");
  writeFileSync(file, wordCountWith({ map: WAIT_FOR_GO }));
  const failure = howdah.cli("run", file, "input", "output").catch((error) => error.stderr);

  await expect(runSummary(page).getByRole("article")).toContainText("Running");
  await expect(page.getByText("from howdah run")).toBeVisible();
  await page.getByRole("button", { name: "Stop" }).click();
  expect(await failure).toContain("Job job_1_0001 failed with state KILLED");
});

test("the tasks of a large job are drawn only where they can be seen", async ({ page, howdah }) => {
  const { start } = await addProgram(howdah.api, wordCountWith());
  await eventsOf(howdah.api, await start("-Dmapreduce.job.reduces=500", "input", "output"));
  await page.goto("/jobs/job_1_0001?attempt=attempt_1_0001_r_000499_0");
  await expect(page.getByRole("row", { name: /r_000499_0/ })).toBeInViewport();
  expect(await page.locator(".job-document").getByRole("row").count()).toBeLessThan(100);
});
