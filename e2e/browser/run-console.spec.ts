import { text } from "node:stream/consumers";
import { listJobs } from "@howdah/protocol/runs";
import { PROGRAM_FILE, WAIT_FOR_GO, wordCountWith } from "@howdah/server/runs/testing/test-runs";
import { editorOf, savedText } from "./support/editor.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { hdfsRow, putFiles } from "./support/hdfs.ts";
import { consoleLog, runButton, runProgram, runSummary } from "./support/runs.ts";

test("a compile error links to its line", async ({ page, howdah }) => {
  await runProgram(page, howdah, wordCountWith({ map: "const = 1;" }));
  await expect(runSummary(page)).toContainText("The program does not compile");
  await runSummary(page)
    .getByRole("link", { name: `${PROGRAM_FILE}:4` })
    .click();
  await expect(editorOf(page, PROGRAM_FILE)).toBeFocused();
  await page.keyboard.insertText("here ");
  await expect.poll(() => savedText(howdah, PROGRAM_FILE)).toContain("const here = 1;");
});

test("an error in a mapper names its line, record and task, and type errors are repeated", async ({
  page,
  howdah,
}) => {
  await runProgram(page, howdah, wordCountWith({ map: 'if (line.includes("nchc")) line.shout();' }));
  const problem = runSummary(page).getByRole("alert");
  await expect(problem).toContainText("TypeError: line.shout is not a function");
  await expect(problem).toContainText("I like nchc Cloud Course");
  await expect(problem.getByRole("link", { name: `${PROGRAM_FILE}:4` })).toBeVisible();
  await expect(problem.getByRole("link", { name: "/user/owner/input/input2" })).toBeVisible();
  await expect(runSummary(page)).toContainText("Property 'shout' does not exist");
  await expectAccessible(page);

  await problem.getByRole("link", { name: /^attempt_/ }).click();
  await expect(page.getByRole("region", { name: /^attempt_/ })).toContainText("/user/owner/input/input2");
});

test("a file that is not UTF-8 leads to the encoding picker", async ({ page, howdah }) => {
  const big5 = Buffer.from("bdd7bb790a", "hex");
  await putFiles(howdah, { "big5.txt": big5 });
  await runProgram(page, howdah, wordCountWith(), "big5.txt output");
  await expect(runSummary(page)).toContainText("/user/owner/big5.txt is not UTF-8 text");
  await expect(page.getByRole("button", { name: "Step through this call" })).toHaveCount(0);
  await page.getByRole("button", { name: "Pick its encoding" }).click();
  await page.getByRole("button", { name: "UTF-8 Encoding" }).click();
  await page.getByRole("option", { name: /Big5/ }).click();
  await expect(page.locator(".viewer-line")).toHaveText("論語");
});

test("toasts leave the button of a problem in reach", async ({ page, howdah }) => {
  await putFiles(howdah, { "output/old.txt": "", "a.txt": "", "b.txt": "" });
  await runProgram(page, howdah, wordCountWith());
  const remedy = page.getByRole("button", { name: "Move it to the trash and run again" });
  await expect(remedy).toBeVisible();
  // A toast that would close by itself stays.
  await page.evaluate(`{
    const later = setTimeout;
    window.setTimeout = (work, delayMs, ...rest) => (delayMs > 4000 ? 0 : later(work, delayMs, ...rest));
  }`);
  for (const name of ["a.txt", "b.txt"]) {
    await hdfsRow(page, name).click();
    await page.keyboard.press("Delete");
    await expect(page.getByRole("alertdialog").filter({ hasText: name })).toBeVisible();
  }
  await remedy.click({ trial: true });
  await expect(page.getByRole("alertdialog")).toHaveCount(2);
});

test("each task's lines are labelled, and markup stays text", async ({ page, howdah }) => {
  await runProgram(page, howdah, wordCountWith({ map: 'console.log("<b>" + line.slice(7, 11));' }));
  await expect(consoleLog(page)).toContainText("[m_000000_0] <b>nchc");
  await expect(consoleLog(page)).toContainText("[m_000001_0] <b>NCHC");
});

test("under a flood the console draws few lines, follows the end, and says what it left out", async ({
  page,
  howdah,
}) => {
  const source = 'export function main() { for (let n = 1; n <= 50_000; n++) console.log("line " + n); }';
  await runProgram(page, howdah, source);
  await expect(consoleLog(page).getByText("line 50000")).toBeInViewport();
  expect(await consoleLog(page).locator(".log-line").count()).toBeLessThan(200);
  // A redraw in the same frame takes the log back to its end.
  await expect(async () => {
    await consoleLog(page).evaluate((log) => log.scrollTo(0, log.scrollHeight / 10));
    await expect(consoleLog(page)).toContainText("40,000 lines are left out", { timeout: 1000 });
  }).toPass();

  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download the log" }).click();
  expect(await text(await (await downloading).createReadStream())).toContain("line 1001\nline 1002\n");
});

test("Stop ends a run", async ({ page, howdah }) => {
  await runProgram(page, howdah, wordCountWith({ map: WAIT_FOR_GO }));
  await expect(runSummary(page).getByRole("article")).toContainText("Running");
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(runSummary(page).getByRole("article")).toContainText("Killed");
  await expect(page.getByRole("button", { name: "Stop" })).toBeDisabled();
});

test("when a killed server is back, the open page shows that its run failed", async ({ page, howdah }) => {
  await runProgram(page, howdah, wordCountWith({ map: WAIT_FOR_GO }));
  await expect(runSummary(page).getByRole("article")).toContainText("Running");
  // The page may hear of the job before its batch of events is stored.
  await expect.poll(async () => (await howdah.api.call(listJobs, { query: {} })).jobs).toHaveLength(1);
  await howdah.stop("SIGKILL");
  await howdah.start();
  await expect(runSummary(page)).toContainText("Howdah stopped during this run");
  await expect(runSummary(page).getByRole("article")).toContainText("Failed");
  await expect(consoleLog(page).getByText("Running job: job_1_0001")).toHaveCount(1);
});

test("a run configuration is saved with the project, and gives the job its settings", async ({
  page,
  howdah,
}) => {
  await page.goto("/");
  await expect(runButton(page)).toBeEnabled();
  await page.getByRole("button", { name: "Run configurations…" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("button", { name: "Add a copy" }).click();
  await dialog.getByRole("textbox", { name: "Name" }).fill("Three reducers");
  await dialog.getByRole("textbox", { name: "Arguments" }).fill('input "三 parts"');
  await dialog.getByRole("textbox", { name: "Settings (-D)" }).fill("reducers 3");
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect(dialog).toContainText("“reducers 3” is not of the form name=value");
  await expectAccessible(page);
  await dialog.getByRole("textbox", { name: "Settings (-D)" }).fill("mapreduce.job.reduces=3");
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect.poll(() => savedText(howdah, "run.json")).toContain("Three reducers");

  await page.reload();
  await page.getByRole("treeitem", { name: "WordCount.ts" }).click({ button: "right" });
  await page.getByRole("menuitem", { name: "Run this file on Hadoop" }).click();
  await expect(page.getByRole("tab", { name: "三 parts" })).toBeVisible();
  expect(await howdah.cli("fs", "-ls", "三 parts")).toContain("part-r-00002");
});

test.describe("in Chinese, at 200% zoom", () => {
  test.use({ locale: "zh-TW", viewport: { width: 683, height: 384 } });

  test("a problem is explained", async ({ page }) => {
    await page.goto("/");
    await page.getByRole("textbox", { name: "引數" }).fill("nothing output");
    await page.getByRole("button", { name: "在 Hadoop 上執行" }).click();
    await expect(page.getByText("找不到輸入 /user/owner/nothing")).toBeInViewport();
    await expectAccessible(page);
  });
});
