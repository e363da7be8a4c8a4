import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { storedText } from "./support/hdfs.ts";
import { runButton } from "./support/runs.ts";

const COUNTS = "output/part-r-00000";

function story(page: Page) {
  return page.getByRole("list", { name: "What Hadoop did" }).getByRole("listitem");
}

test("in slow motion, a map's worker is killed and the task is tried again", async ({ page, howdah }) => {
  await page.goto("/");
  const slowMotion = page.getByRole("button", { name: "Slow motion", exact: true });
  await expect(slowMotion).toBeEnabled();
  await slowMotion.click();
  await expect(slowMotion).toHaveAttribute("aria-pressed", "true");
  await runButton(page).click();

  await page.getByRole("button", { name: "Kill worker of m_000000_0" }).click();
  await expect(story(page).first()).toContainText("The worker of m_000000_0 died");
  await expect(page.locator(".timeline-bar", { hasText: "m0_1" })).toBeVisible();
  await expectAccessible(page);
  await expect(page.locator(".job-document .toolbar").first()).toContainText("Succeeded");
  await expect(story(page).last()).toContainText("m_000000_1 succeeded");
  expect(await storedText(howdah, COUNTS)).toContain("Cloud\t2\n");

  await page.reload();
  await page.getByRole("tab", { name: "Tasks" }).click();
  await expect(page.getByRole("row", { name: "m_000000_0" })).toContainText("Failed");
  await expect(page.getByRole("row", { name: "m_000000_1" })).toContainText("Succeeded");
  await expect(page.getByRole("button", { name: "Kill worker" })).toHaveCount(0);
});

test("a map is slowed from the task list, and a speculative attempt overtakes it", async ({
  page,
  howdah,
}) => {
  await page.goto("/");
  await expect(runButton(page)).toBeEnabled();
  await page.getByRole("button", { name: "Run configurations…" }).click();
  await page.getByRole("checkbox", { name: "Slow motion" }).check();
  await page.getByRole("button", { name: "Save" }).click();
  await runButton(page).click();

  await page.getByRole("tab", { name: "Tasks" }).click();
  await page.getByRole("button", { name: "Slow down m_000001_0" }).click();
  await expect(page.getByRole("row", { name: "m_000001_0" })).toContainText("slowed");
  await expectAccessible(page);
  await expect(page.getByRole("row", { name: "m_000001_1" })).toContainText("speculative");
  await expect(page.getByRole("row", { name: "m_000001_0" })).toContainText("Killed");
  await expect(page.getByRole("status").filter({ hasText: "m_000001_1 finished first" })).toBeVisible();

  await page.getByRole("tab", { name: "Overview" }).click();
  await expect(story(page)).toContainText(["now crawls", "speculative execution", "finished first"]);
  await expect(page.locator(".job-document .toolbar").first()).toContainText("Succeeded");
  expect(await storedText(howdah, COUNTS)).toContain("Cloud\t2\n");
});
