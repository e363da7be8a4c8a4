import type { Locator, Page } from "@playwright/test";
import { editorOf, openNewFiles, shownCode } from "./support/editor.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { putFiles } from "./support/hdfs.ts";
import { runButton, runSummary } from "./support/runs.ts";

const PROGRAM = {
  "Total.ts": `import { Context } from "hadoop";
import { amountOf } from "./fields";
export function map(offset: number, line: string, context: Context<string, number>) {
  const fields = line.split(",");
  context.write(fields[0], amountOf(fields));
}
export function reduce(name: string, amounts: number[], context: Context<string, number>) {
  let sum = 0;
  for (const amount of amounts) {
    sum += amount;
  }
  context.write(name, sum);
}
`,
  "fields.ts": `export function amountOf(fields: string[]) {
  return Number(fields[1].trim());
}
`,
};

function stepsOf(page: Page) {
  const panel = page.getByRole("region", { name: "Steps", exact: true });
  const column = (name: string): Locator => panel.getByRole("region", { name });
  return {
    panel,
    given: column("Given"),
    written: column("Written so far").getByRole("listitem"),
    variable: (name: string) => column("Variables").locator(`dt:text-is("${name}") + dd`),
    expectAt: (place: string) =>
      expect(panel.getByRole("slider")).toHaveAttribute("aria-valuetext", new RegExp(`${place}$`)),
  };
}

test("a failure is stepped back and forth, through a helper, and in the code as it ran", async ({
  page,
  howdah,
}) => {
  await putFiles(howdah, { "sales/a.csv": "tea,3\nrice\n" });
  await openNewFiles(page, howdah, PROGRAM);
  await page.getByRole("textbox", { name: "Arguments" }).fill("sales output");
  await runButton(page).click();
  await runSummary(page).getByRole("button", { name: "Step through this call" }).click();

  const { panel, given, variable, expectAt } = stepsOf(page);
  await expectAt("6 of 6, fields.ts:2");
  await expect(panel.getByRole("alert")).toContainText("TypeError");
  await expect(given).toContainText("rice");
  await expect(variable("fields")).toHaveText('["rice"]');
  await expect(editorOf(page, "fields.ts")).toBeAttached();
  await expect(page.locator(".step-arrow.step-failed:visible")).toHaveCount(1);
  await expectAccessible(page);

  await panel.getByRole("slider").press("Home");
  await expectAt("Total.ts:3");
  await expect(variable("fields")).toHaveCount(0);
  await editorOf(page, "Total.ts").focus();
  await page.keyboard.insertText("// edited\n");
  await expect(panel.getByRole("status")).toContainText("Total.ts has changed");
  await expect(page.locator(".step-arrow:visible")).toHaveCount(0);
  await page.keyboard.press("F7");
  await expect(page.getByRole("tab", { name: "Total.ts (as it ran)" })).toHaveAttribute(
    "aria-selected",
    "true",
  );
  await expect(page.locator(".step-arrow:visible")).toHaveCount(1);
  await expect(shownCode(page)).not.toContainText("edited");

  await panel.getByRole("button", { name: "Stop stepping" }).click();
  await expect(page.getByRole("tab", { name: "as it ran" })).toHaveCount(0);
});

test("a breakpoint, a preview and a lineage each lead to their call", async ({ page, howdah }) => {
  await putFiles(howdah, { "sales/a.csv": "tea,3\nrice,5\ntea,4\n" });
  await openNewFiles(page, howdah, PROGRAM);
  await page.getByRole("textbox", { name: "Arguments" }).fill("sales output");
  const { panel, given, written, variable, expectAt } = stepsOf(page);

  await page.locator(".line-numbers", { hasText: /^10$/ }).click({ position: { x: -8, y: 8 }, force: true });
  // The breakpoint moves with its line.
  await editorOf(page, "Total.ts").press("ControlOrMeta+Home");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Step through", exact: true }).click();
  await expectAt("Total.ts:11");
  await expect(given).toContainText("rice [5]");
  await page.keyboard.press("F4");
  await expect(given).toContainText("tea [3, 4]");
  await page.keyboard.press("F4");
  await expect(variable("sum")).toHaveText("3");
  await page.keyboard.press("F7");
  await expect(variable("sum")).toHaveText("7");
  await expect(written).toHaveCount(0);
  await page.keyboard.press("F7");
  await expect(written).toHaveText(["tea 7"]);
  await page.keyboard.press("Shift+F7");
  await expect(written).toHaveCount(0);

  await page.getByRole("tab", { name: "Preview" }).click();
  const row = page.locator('.preview [data-stage="map"] li', { hasText: "rice,5" });
  await row.getByRole("button", { name: "Step through this call" }).click();
  await expectAt("Total.ts:4");
  for (let step = 0; step < 3; step++) await page.keyboard.press("F10");
  await expectAt("Total.ts:7");
  await expect(written).toHaveText(["rice 5"]);
  await panel.getByRole("button", { name: "Next call" }).click();
  await expect(given).toContainText("tea,4");

  await runButton(page).click();
  await runSummary(page).getByRole("button", { name: "Data flow" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "tea 7" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Step through this call" }).nth(1).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(variable("line")).toHaveText('"tea,3"');
});
