import { SLOW_MOTION_SETTING } from "@howdah/protocol/slow-motion";
import { addProgram, eventsOf, PROGRAM_FILE, wordCountWith } from "@howdah/server/runs/testing/test-runs";
import { openNewFiles, runFromPalette } from "./support/editor.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { putFiles, storedText } from "./support/hdfs.ts";
import { runButton } from "./support/runs.ts";

/** Each map's first attempt goes on until its worker is killed, so that no click can come too late. */
const FIRST_ATTEMPTS_HANG = `
  while (context.getConfiguration().get("mapreduce.task.attempt.id")!.endsWith("_0")) context.progress();
  for (const word of tokenize(line)) context.write(word, 1);`;

test("in slow motion, a killed map is tried again and a slowed one is overtaken", async ({
  page,
  howdah,
}) => {
  await openNewFiles(page, howdah, { [PROGRAM_FILE]: wordCountWith({ map: FIRST_ATTEMPTS_HANG }) });
  const slowMotion = page.getByRole("button", { name: "Slow motion", exact: true });
  await slowMotion.click();
  await expect(slowMotion).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("textbox", { name: "Arguments" }).fill(`-D${SLOW_MOTION_SETTING}=1 input output`);
  await runButton(page).click();
  await expect(page.getByRole("button", { name: "Kill worker of m_000001_0" })).toBeVisible();
  await expectAccessible(page);

  const attempt = (name: string) => page.getByRole("row", { name });
  await page.getByRole("tab", { name: "Tasks" }).click();
  await page.getByRole("button", { name: "Slow down m_000001_0" }).click();
  await expect(attempt("m_000001_0")).toContainText("slowed");
  await page.getByRole("button", { name: "Kill worker of m_000000_0" }).click();
  await expect(page.locator(".job-document .toolbar").first()).toContainText("Succeeded");
  await expect(attempt("m_000000_0")).toContainText("Failed");
  await expect(attempt("m_000000_1")).toContainText("Succeeded");
  await expect(attempt("m_000001_0")).toContainText("Killed");
  await expect(attempt("m_000001_1")).toContainText("speculative");
  expect(await storedText(howdah, "output/part-r-00000")).toContain("Cloud\t2\n");

  await page.goto("/jobs/job_1_0001");
  await page.getByRole("tab", { name: "Overview" }).click();
  await expect(page.getByRole("list", { name: "What Hadoop did" }).getByRole("listitem")).toContainText([
    "m_000001_0 now crawls",
    "The worker of m_000000_0 died",
    "m_000000_1 succeeded",
    "speculative execution",
    "m_000001_1 finished first",
  ]);
  await expect(page.locator(".timeline-lost.timeline-bar")).toHaveCount(2);
  await expect(page.getByRole("button", { name: "Kill worker" })).toHaveCount(0);
});

test("two runs are compared: shuffle bytes, skew, output and counters", async ({ page, howdah }) => {
  await putFiles(howdah, { words: `${"tiger ".repeat(19)}lion\n`, more: "tiger lion lion\n" });
  const plain = wordCountWith();
  const combined = plain.replace("job.setReducerClass", "job.setCombinerClass(Sum); job.setReducerClass");
  for (const [source, ...args] of [
    [plain, "more", "first"],
    [plain, "-Dmapreduce.job.reduces=4", "words", "second"],
    [combined, "words", "third"],
  ])
    await eventsOf(howdah.api, await (await addProgram(howdah.api, source)).start(...args));
  const cells = (table: string, name: string) =>
    page.getByRole("table", { name: table }).getByRole("row", { name }).getByRole("cell");

  await page.goto("/");
  await expect(runButton(page)).toBeEnabled();
  await runFromPalette(page, "Compare two runs");
  await expect(page).toHaveURL(/\/compare\/job_2_0001\/job_3_0001$/);
  await expect(cells("Summary", "Shuffled records")).toHaveText(["20", "2", "-90%"]);
  await expect(cells("Summary", "Shuffle bytes")).toHaveText([/\d B/, /\d B/, /^-\d/]);
  await expect(cells("Summary", "Skew")).toHaveText(["3.8×", "1×", "-73.7%"]);
  await expect(
    page.getByText("The outputs have the same lines, in another order or in other files."),
  ).toBeVisible();
  await page.getByRole("checkbox", { name: "Only differences" }).check();
  await expect(cells("Counters", "Combine input records")).toHaveText(["0", "20", "≠"]);
  await expect(cells("Counters", "Map input records")).toHaveCount(0);
  await expect(cells("Settings that differ", "mapreduce.job.reduces").first()).toHaveText("4");

  await page.getByRole("tab", { name: "Jobs" }).click();
  await page.getByRole("row", { name: "count third" }).getByRole("button", { name: "Compare with…" }).click();
  await page.getByRole("option", { name: "job_1_0001" }).click();
  await expect(cells("Lines that differ", "tiger")).toHaveText([
    String.raw`"tiger\t1"`,
    String.raw`"tiger\t19"`,
  ]);
  await page.getByRole("button", { name: "Swap the two sides" }).click();
  await expect(page).toHaveURL(/\/compare\/job_3_0001\/job_1_0001$/);
  await expect(cells("Lines that differ", "lion")).toHaveText([String.raw`"lion\t1"`, String.raw`"lion\t2"`]);
  await expectAccessible(page);

  // A run's number stands for its last job.
  await page.goto("/compare/3/3");
  await expect(page.getByText("The outputs are identical")).toBeVisible();
});
