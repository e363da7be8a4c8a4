import { readFile, writeFile } from "node:fs/promises";
import { projectLimits } from "@howdah/protocol/projects";
import type { Locator, Page } from "@playwright/test";
import { editorOf, openNewFiles, runFromPalette, savedText, shownCode } from "./support/editor.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";

const row = (page: Page, name: string): Locator =>
  page.getByRole("tree", { name: "Project files" }).getByRole("treeitem", { name, exact: true });
const switcher = (page: Page): Locator => page.getByRole("button", { name: /^Project: / });

async function choose(page: Page, opener: Locator, item: string, button: "left" | "right" = "left") {
  await opener.click({ button });
  await page.getByRole("menu").getByText(item, { exact: true }).click();
}

async function answer(page: Page, text: string) {
  await page.getByRole("dialog").getByRole("textbox", { name: "Name" }).fill(text);
  await page.keyboard.press("Enter");
}

async function chooseFile(page: Page, opener: Locator, item: string, name: string, bytes: Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose(page, opener, item)]);
  const path = test.info().outputPath(name);
  await writeFile(path, bytes);
  await chooser.setFiles(path);
}

test("a new user lands in WordCount, and can start another project from an example", async ({
  page,
  howdah,
}) => {
  await page.goto("/");
  await expect(editorOf(page, "WordCount.ts")).toBeFocused();
  await expect(row(page, "WordCount.ts")).toHaveAttribute("aria-selected", "true");
  expect(await howdah.cli("fs", "-ls", "input")).toContain("input/input1");

  await choose(page, switcher(page), "New project");
  await page
    .getByRole("radio", { name: /Example/ })
    .last()
    .check();
  await expectAccessible(page);
  await answer(page, "課程 <script>");
  await expect(switcher(page)).toHaveText("課程 <script>");
  await expect(row(page, "TsmMenu.ts")).toBeVisible();

  await choose(page, switcher(page), "Rename project");
  await answer(page, "Lab 1");
  await expect(switcher(page)).toHaveText("Lab 1");
  await page.reload();
  await expect(switcher(page)).toHaveText("Lab 1");
});

test("a mapper is made, renamed, moved, deleted and brought back, and another tab follows", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto("/");
  await page.goto("/");
  await page.bringToFront();

  await choose(page, row(page, "WordCount.ts"), "New Mapper", "right");
  await answer(page, "my mapper");
  await expect(page.getByRole("dialog")).toContainText("“my mapper” cannot name the class");
  await answer(page, "LineMapper");
  await expect(editorOf(page, "LineMapper.ts")).toBeFocused();
  await expect(shownCode(page)).toContainText("class LineMapper");
  await expect(row(other, "LineMapper.ts")).toBeVisible();

  await row(page, "LineMapper.ts").click();
  await page.keyboard.press("F2");
  await answer(page, "行 %#'.ts");
  await expect(page.getByRole("tab", { name: "行 %#'.ts" })).toBeVisible();

  await runFromPalette(page, "New folder");
  await answer(page, "src");
  await row(page, "行 %#'.ts").dragTo(row(page, "src"));
  await expect(row(page, "行 %#'.ts")).toHaveAttribute("aria-level", "2");
  await choose(page, row(page, "run.json"), "Move to folder", "right");
  await page.getByRole("option", { name: "src" }).click();
  await expect(row(page, "run.json")).toHaveAttribute("aria-level", "2");
  await expect(row(page, "run.json")).toHaveAttribute("aria-selected", "true");

  await row(page, "src").click();
  await page.keyboard.press("Delete");
  await expect(row(other, "src")).toBeHidden();
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(row(other, "src")).toBeVisible();
});

test("a deleted project is restored from Recently deleted", async ({ page }) => {
  await page.goto("/");
  await expect(row(page, "WordCount.ts")).toBeVisible();
  await choose(page, switcher(page), "Delete project");
  await expect(page.getByText("Start from a template or an example")).toBeVisible();
  await expectAccessible(page);

  await choose(page, switcher(page), "Recently deleted");
  const restore = page.getByRole("button", { name: /^Restore / });
  await expect(restore).toBeVisible();
  await expectAccessible(page);
  await restore.click();
  await expect(page.getByText("Nothing has been deleted")).toBeVisible();
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await expect(row(page, "WordCount.ts")).toBeVisible();
});

test("search leads to the line, and survives a pattern that never ends", async ({ page, howdah }) => {
  await openNewFiles(page, howdah, {
    "notes.txt": `${"a".repeat(60)}!`,
    "src/b.ts": "// one\n// 找我 <b>\n",
  });
  await page.keyboard.press("Control+Shift+F");
  const field = page.getByRole("searchbox", { name: "Search in files" });
  await expect(field).toBeFocused();

  await page.getByRole("checkbox", { name: "Regular expression" }).check();
  await field.fill("(");
  await expect(page.getByText("not a valid regular expression")).toBeVisible();
  await field.fill("^(a+)+$");
  await expect(page.getByText("The search was stopped")).toBeVisible();

  await field.fill("找. <b");
  await expect(page.getByText("1 match", { exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("treeitem", { name: "2: // 找我 <b>" }).click();
  await expect(editorOf(page, "src/b.ts")).toBeFocused();
  await page.keyboard.type("X");
  await expect.poll(() => savedText(howdah, "src/b.ts")).toBe("// one\n// X找我 <b>\n");
});

test("a file's history shows what changed, and restores it", async ({ page, howdah }) => {
  await page.goto("/");
  await expect(editorOf(page, "WordCount.ts")).toBeFocused();
  const original = await savedText(howdah, "WordCount.ts");
  await page.keyboard.insertText("// regretted\n");

  await choose(page, row(page, "WordCount.ts"), "File history", "right");
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator(".line-insert").first()).toBeVisible();
  await expect(dialog).toContainText("regretted");
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Restore this version" }).click();
  await expect(dialog).toBeHidden();
  await expect(shownCode(page)).not.toContainText("regretted");
  expect(await savedText(howdah, "WordCount.ts")).toBe(original);
});

test("a comparison that is closed before it is ready causes no fault", async ({ page }) => {
  let release: (value?: unknown) => void;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.context().route(/editor\.worker/, (route) => released.then(() => route.continue()));
  await page.goto("/");
  await expect(editorOf(page, "WordCount.ts")).toBeFocused();
  await page.keyboard.insertText("// second thoughts\n");

  const dialog = page.getByRole("dialog");
  await choose(page, row(page, "WordCount.ts"), "File history", "right");
  await expect(dialog).toContainText("thoughts");
  await dialog.getByRole("button", { name: "Cancel" }).click();
  await expect(dialog).toBeHidden();
  release();
  // The worker answers in order, so this shows that the first comparison has ended too.
  await choose(page, row(page, "WordCount.ts"), "File history", "right");
  await expect(dialog.locator(".line-insert").first()).toBeVisible();
});

test("a project goes out as a zip and comes back, with a file that was added to it", async ({ page }) => {
  await page.goto("/");
  await expect(row(page, "WordCount.ts")).toBeVisible();
  const fileMenu = page.getByRole("button", { name: "File", exact: true });
  await chooseFile(page, fileMenu, "Add files from this computer", "skip.txt", Buffer.from("the\n"));
  await expect(row(page, "skip.txt")).toBeVisible();

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    choose(page, switcher(page), "Export project as a zip"),
  ]);
  await chooseFile(
    page,
    switcher(page),
    "Import project from a zip",
    "副本.zip",
    await readFile(await download.path()),
  );
  await expect(switcher(page)).toHaveText("副本");
  await expect(row(page, "skip.txt")).toBeVisible();
});

test("an upload that is refused part of the way through says why", async ({ page }) => {
  await page.goto("/");
  await expect(row(page, "WordCount.ts")).toBeVisible();
  await chooseFile(
    page,
    switcher(page),
    "Import project from a zip",
    "huge.zip",
    Buffer.alloc(2 * projectLimits.projectBytes),
  );
  await expect(page.getByText("A project holds at most 64 MB")).toBeVisible();
});
