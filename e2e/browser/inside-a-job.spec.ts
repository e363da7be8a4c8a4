import { wordCountWith } from "@howdah/server/runs/testing/test-runs";
import type { Locator, Page } from "@playwright/test";
import { editorOf } from "./support/editor.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { putFiles } from "./support/hdfs.ts";
import type { HowdahProcess } from "./support/howdah-process.ts";
import { runButton, runProgram, runSummary } from "./support/runs.ts";

const TIGER = {
  "tiger/1.txt": "I am a\n",
  "tiger/2.txt": "tiger you are\n",
  "tiger/3.txt": "also a tiger\n",
};

async function runTiger(page: Page, howdah: HowdahProcess): Promise<void> {
  await putFiles(howdah, TIGER);
  await page.goto("/");
  await expect(editorOf(page, "WordCount.ts")).toBeAttached();
  await page.getByRole("textbox", { name: "Arguments" }).fill("-Dmapreduce.job.reduces=2 tiger output");
  await runButton(page).click();
}

async function openFlow(page: Page): Promise<Locator> {
  await runSummary(page).getByRole("button", { name: "Data flow" }).click();
  return page.getByRole("dialog", { name: /^Data flow of/ });
}

/** The records that can be seen in a box. */
function records(flow: Locator, box: string | RegExp): Locator {
  return flow.getByRole("list", { name: box, exact: true }).getByRole("listitem");
}

async function expectTigersLineage(lineage: Locator): Promise<void> {
  await expect(lineage).toContainText("Reduce 0 was given the key “tiger” with 2 values");
  await expect(lineage.locator(".lineage-line")).toHaveText(["tiger you are", "also a tiger"]);
  await expect(lineage.getByRole("link", { name: /\.txt/ })).toHaveText(["2.txt, line 1", "3.txt, line 1"]);
  await expect(lineage.locator(".lineage-task")).toHaveText([
    "Reduce 0",
    "Combiner in Map 0",
    "Map 0",
    "Combiner in Map 1",
    "Map 1",
  ]);
  await expect(lineage.locator("code").last()).toContainText("context.write(word, 1)");
}

test("the tiger sentence steps through three maps and two reduces, and tiger 2 traces back to its two lines", async ({
  page,
  howdah,
}) => {
  await runTiger(page, howdah);
  const flow = await openFlow(page);
  const caption = flow.locator(".flow-caption");
  const step = async (told: string): Promise<void> => {
    await flow.getByRole("button", { name: "Step", exact: true }).click();
    await expect(caption).toContainText(told);
  };

  await step("The input is cut into 3 splits");
  await expect(records(flow, /^1\.txt/)).toContainText(["I am a"]);
  await expect(records(flow, /^(Map|Partition|part-)/)).toHaveCount(0);
  // Hadoop numbers its maps from the largest split down.
  await step("Map 2 reads “I am a” and writes 3 records.");
  await expect(records(flow, /^Map/)).toHaveText(["I 1", "am 1", "a 1"]);
  await step("Map 0 reads “tiger you are”");
  await expect(records(flow, "Map 0")).toHaveText(["tiger 1", "you 1", "are 1"]);
  await step("Map 1 reads “also a tiger”");
  await expect(records(flow, "Map 1")).toHaveText(["also 1", "a 1", "tiger 1"]);
  for (const map of [2, 0, 1]) await step(`Before anything leaves Map ${map}`);

  await step("sends 7 records to Reduce 0");
  await expect(records(flow, /^Partition/)).toHaveText([
    "I 1",
    "a 1",
    "a 1",
    "also 1",
    "tiger 1",
    "tiger 1",
    "you 1",
  ]);
  await step("sends 2 records to Reduce 1");
  await expect(records(flow, "Partition 1")).toHaveText(["am 1", "are 1"]);
  await expect(flow.locator(".flow-port").first()).toHaveText("to 02 records12 B");
  await step("5 groups");
  await expect(records(flow, "Groups 0")).toHaveText(["I 1", "a 1 1", "also 1", "tiger 1 1", "you 1"]);
  await step("2 groups");
  for (const key of ["I", "a", "also", "tiger"]) await step(`Reduce 0 is given “${key}”`);
  await expect(records(flow, /^Reduce/)).toHaveText(["I 1", "a 2", "also 1", "tiger 2"]);
  for (const key of ["you", "am", "are"]) await step(`is given “${key}” with 1 value,`);
  await step("The result is 7 records, in 2 files.");
  await expect(records(flow, "part-r-00000")).toHaveText(["I 1", "a 2", "also 1", "tiger 2", "you 1"]);
  await expect(records(flow, "part-r-00001")).toHaveText(["am 1", "are 1"]);

  await flow.getByRole("button", { name: "tiger 2" }).click();
  await expectTigersLineage(flow.getByRole("region", { name: "Where this line came from" }));
  await expectAccessible(page);
  await flow.getByRole("link", { name: "WordCount.ts:10" }).first().click();
  await expect(flow).toBeHidden();
  await expect(editorOf(page, "WordCount.ts")).toBeFocused();
});

test("in the viewer, a line of output leads back, and a line of input forward, by keyboard too", async ({
  page,
  howdah,
}) => {
  await runTiger(page, howdah);
  const traceBack = page.getByRole("button", { name: "Trace a line back" });
  await expect(traceBack).toBeVisible();
  await page.locator(".viewer-line", { hasText: "tiger" }).click();
  const back = page.getByRole("region", { name: "Where this line came from" });
  await expectTigersLineage(back);
  await expectAccessible(page);

  await traceBack.press("Enter");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(back.locator(".lineage-line")).toHaveText(["I am a", "also a tiger"]);
  await page.reload();
  await expect(back.locator(".lineage-line")).toHaveText(["I am a", "also a tiger"]);

  await back.getByRole("link", { name: "1.txt, line 1" }).click();
  await expect(page.getByRole("button", { name: "Follow a line forward" })).toBeVisible();
  await page.locator(".viewer-line", { hasText: "I am a" }).click();
  await expect(
    page.getByRole("region", { name: "Where this line went" }).locator(".lineage-output"),
  ).toHaveText(["I 1part-r-00000, line 1", "am 1part-r-00001, line 1", "a 2part-r-00000, line 2"]);
});

test("a what-if is labelled as one, and shows its effect", async ({ page, howdah }) => {
  await runTiger(page, howdah);
  const flow = await openFlow(page);
  const choose = async (control: string, option: string): Promise<void> => {
    await flow.getByRole("button", { name: control }).first().click();
    await page.getByRole("option", { name: option, exact: true }).click();
  };
  const notice = flow.getByRole("status").filter({ hasText: "this is not how the job ran" });
  await expect(records(flow, "Combiner 0")).toHaveCount(3);
  await expect(notice).toBeHidden();

  await choose("Reducers", "3");
  await expect(notice).toContainText("Reducers: 2 → 3");
  await expect(notice).toContainText("The output has the same records.");
  await expect(flow.getByRole("list", { name: /^part-r-/ })).toHaveCount(3);
  await choose("Split size", "8 B");
  await expect(notice).toContainText("Maps: 3 → 5");
  await flow.getByRole("checkbox", { name: "Combiner" }).uncheck();
  await expect(records(flow, "Partition 0")).not.toHaveCount(0);
  await expect(flow.getByRole("list", { name: /^Combiner/ })).toHaveCount(0);
  await expectAccessible(page);
  await choose("Reducers", "0");
  await expect(notice).toContainText("The output has different records.");
  await expect(records(flow, "part-m-00002")).toHaveText(["I 1", "am 1", "a 1"]);
  expect((await howdah.cli("fs", "-ls", "output")).match(/part-\S+/g)).toEqual([
    "part-r-00000",
    "part-r-00001",
  ]);

  await flow.getByRole("button", { name: "Show the real job" }).click();
  await expect(notice).toBeHidden();
  await expect(flow.getByRole("list", { name: /^part-r-/ })).toHaveCount(2);
});

test("the flow plays until it is paused, and the arrow keys step", async ({ page, howdah }) => {
  await runTiger(page, howdah);
  const flow = await openFlow(page);
  const position = flow.locator(".flow-position");
  await expect(position).toHaveText("19 / 19");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await flow.getByRole("button", { name: "Play" }).click();
  await expect(position).toHaveText("1 / 19");
  await page.clock.runFor(2500);
  await expect(position).toHaveText("2 / 19");
  await flow.getByRole("button", { name: "Pause" }).click();
  await page.clock.runFor(10_000);
  await expect(position).toHaveText("2 / 19");
  await page.keyboard.press("ArrowRight");
  await expect(position).toHaveText("3 / 19");
  await page.keyboard.press("ArrowLeft");
  await expect(position).toHaveText("2 / 19");
});

test("a job that cannot be repeated says so, and shows no records", async ({ page, howdah }) => {
  await runProgram(page, howdah, wordCountWith({ map: "context.write(String(Date.now()), 1);" }));
  const flow = await openFlow(page);
  await expect(flow).toContainText("did not write what it wrote in the job");
  await expect(flow.getByRole("list")).toHaveCount(0);
});
