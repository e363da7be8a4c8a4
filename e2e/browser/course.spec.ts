import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { editorOf, shownCode } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { consoleLog, runButton } from "./support/runs.ts";

const LABS = new URL("../../packages/course/content/labs/", import.meta.url);

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).first();

/** Pastes the lesson's solution over its starter, and has it checked. */
async function solve(page: Page, lesson: string, file: string): Promise<void> {
  const editor = editorOf(page, file);
  await editor.focus();
  await page.keyboard.press("ControlOrMeta+A");
  await editor.evaluate(
    (element, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    readFileSync(new URL(`${lesson}/solution/${file}`, LABS), "utf8"),
  );
  await button(page, "Check").click();
  await expect(page.locator(".lab:visible").getByRole("status")).toContainText("All passed");
}

async function goOnTo(page: Page, file: string): Promise<void> {
  await page.locator(".lab:visible").getByRole("button", { name: /^Next/ }).first().click();
  await expect(editorOf(page, file)).toBeFocused();
}

test("someone alone finds the course, takes its first five lessons, and keeps their progress", async ({
  page,
}) => {
  test.slow();
  await page.goto("/");
  await button(page, "Start the course").click();
  await expect(editorOf(page, "Searches.ts")).toBeFocused();
  await runButton(page).click();
  await expect(page.locator(".viewer-line", { hasText: "11:00" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Why MapReduce?" })).toBeVisible();
  // Between the sidebar, the result and the lesson, none of the program's 17 lines has to wrap.
  await expect(shownCode(page).locator(".view-line")).toHaveCount(17);
  await solve(page, "why-mapreduce", "Searches.ts");

  await expect(button(page, "Trace a line back")).toBeVisible();
  await page.locator(".viewer-line").first().click();
  await page.getByRole("link", { name: /^job_/ }).first().click();
  const results = page.getByRole("tab", { name: /^(part-r-00000|Lineage|job_)/ });
  await expect(results).toHaveCount(3);

  await goOnTo(page, "Lists.ts");
  await expect(results).toHaveCount(0);
  await runButton(page).click();
  await expect(consoleLog(page)).toContainText("sum of squares: 0");
  await solve(page, "map-and-reduce", "Lists.ts");

  await goOnTo(page, "Divide.ts");
  await solve(page, "divide-and-conquer", "Divide.ts");

  await goOnTo(page, "Records.ts");
  await solve(page, "three-mappers", "Records.ts");

  await goOnTo(page, "Tiger.ts");
  await solve(page, "the-flow", "Tiger.ts");
  await runButton(page).click();
  await button(page, "Data flow").click();
  await expect(page.getByRole("dialog").getByRole("list", { name: "part-r-00001" })).toBeVisible();

  await page.goto("/");
  await button(page, "Lessons").click();
  await expect(page.getByRole("dialog")).toContainText("5 of 18 done");
});
