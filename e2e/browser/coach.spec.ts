import { AVERAGE, program, READINGS } from "@howdah/coach/testing/programs";
import { PROGRAM_FILE, WAIT_FOR_GO, wordCountWith } from "@howdah/server/runs/testing/test-runs";
import type { Page } from "@playwright/test";
import { editorOf, openNewFiles, shownCode } from "./support/editor.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { putFiles } from "./support/hdfs.ts";
import { runButton, runSummary } from "./support/runs.ts";

const shakeButton = (page: Page) => page.getByRole("button", { name: "Shake", exact: true });
const trials = (page: Page) => page.getByRole("region", { name: "Runs", exact: true });

const SORTS_AS_TEXT = `import { Context } from "hadoop";

export function map(offset: number, line: string, context: Context<string, number>) {
  const lengths = line.split(" ").map((word) => word.length);
  lengths.sort();
  context.write("shortest", lengths[0]);
}
`;

test("an average as combiner is shown with one key, both results and its class", async ({ page, howdah }) => {
  await putFiles(howdah, { readings: READINGS });
  const source = `// @ts-nocheck\n${program({ reduce: AVERAGE, job: "job.setCombinerClass(Totals);" })}`;
  await openNewFiles(page, howdah, { [PROGRAM_FILE]: source });
  await page.getByRole("textbox", { name: "Arguments" }).fill("readings output");
  await shakeButton(page).click();
  await expect(trials(page).getByRole("status")).toContainText("The answer changes");
  const findings = page.getByRole("region", { name: "What Shake found" });
  await expect(findings).toContainText("Totals cannot be both the reducer and the combiner");
  await expect(findings.getByRole("definition")).toContainText([
    String.raw`"Tainan\t17.333333333333332"`,
    String.raw`"Tainan\t15.25"`,
  ]);
  await expectAccessible(page);
  await findings.getByRole("link", { name: `${PROGRAM_FILE}:15` }).click();
  await expect(editorOf(page, PROGRAM_FILE)).toBeFocused();
});

test("a shake can be stopped, and a correct program's answer holds", async ({ page, howdah }) => {
  await openNewFiles(page, howdah, { [PROGRAM_FILE]: wordCountWith({ map: WAIT_FOR_GO }) });
  await shakeButton(page).click();
  await trials(page).getByRole("button", { name: "Stop shaking" }).click();
  await expect(trials(page)).toContainText("Stopped before the end.");

  await putFiles(howdah, { go: "", "output/_SUCCESS": "" });
  await shakeButton(page).click();
  await expect(trials(page).getByRole("status")).toContainText("The answer holds");
  await expect(trials(page)).toContainText("Values shuffled · same");
});

test("the editor names a mistake until it is corrected, and a run tells of it too", async ({
  page,
  howdah,
}) => {
  await openNewFiles(page, howdah, { [PROGRAM_FILE]: SORTS_AS_TEXT });
  await runButton(page).click();
  await expect(runSummary(page)).toContainText("sort() orders numbers as text");
  await expect(runSummary(page)).not.toContainText("type error");

  await page.getByRole("tab", { name: /^Problems/ }).click();
  await page.getByRole("treeitem", { name: /sort\(\) orders numbers as text/ }).dblclick();
  await expect(editorOf(page, PROGRAM_FILE)).toBeFocused();
  await page.keyboard.press("Control+K");
  await page.keyboard.press("Control+I");
  await expect(page.locator(".monaco-hover:visible")).toContainText("10 comes before 9");
  await page.keyboard.press("Escape");

  for (const _ of "sort(") await page.keyboard.press("ArrowRight");
  await page.keyboard.insertText("(a, b) => a - b");
  await expect(shownCode(page)).toContainText("sort((a, b) => a - b);");
  await expect(page.locator(".squiggly-warning")).toHaveCount(0);
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-TW", colorScheme: "dark" });

  test("Shake tells why a program cannot run", async ({ page, howdah }) => {
    await openNewFiles(page, howdah, { [PROGRAM_FILE]: SORTS_AS_TEXT });
    await page.getByRole("textbox", { name: "引數" }).fill("inptu output");
    await page.getByRole("button", { name: "搖晃測試", exact: true }).click();
    const findings = page.getByRole("region", { name: "搖晃測試的發現" });
    await expect(findings).toContainText("你指的是 /user/owner/input 嗎？");
    await expect(findings).toContainText("sort() 把數字當成文字排序");
  });
});
