import type { Page } from "@playwright/test";
import { press } from "./support/controls.ts";
import { editorOf, openNewFiles } from "./support/editor.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";

const PROMPT = "owner:~$";

/** The rows in view, without the empty ones. */
async function rowsOf(page: Page): Promise<string[]> {
  const rows = await page.locator(".xterm-rows > div").allTextContents();
  return rows.map((row) => row.replaceAll("\u00a0", " ").trimEnd()).filter((row) => row !== "");
}

async function expectLastRows(page: Page, ...rows: unknown[]): Promise<void> {
  await expect.poll(async () => (await rowsOf(page)).slice(-rows.length)).toEqual(rows);
}

async function enter(page: Page, ...lines: string[]): Promise<void> {
  for (const line of lines) {
    await page.keyboard.insertText(line);
    await page.keyboard.press("Enter");
  }
}

async function openTerminal(page: Page, url = "/", prompt = PROMPT): Promise<void> {
  await page.goto(url);
  await expect(editorOf(page, "WordCount.ts")).toBeVisible();
  await page.keyboard.press("Control+`");
  await expectLastRows(page, prompt);
}

test("the course's exercise works as typed", async ({ page }) => {
  await openTerminal(page);
  await enter(
    page,
    "mkdir inputwc",
    'echo "I am a tiger, you are also a tiger" > inputwc/input1',
    "hadoop dfs -put inputwc inputwc",
    "hadoop dfs -ls inputwc",
  );
  await expectLastRows(
    page,
    "Found 1 items",
    expect.stringMatching(/supergroup +35 .* inputwc\/input1$/),
    PROMPT,
  );
  await expect(page.getByRole("treeitem", { name: "inputwc" })).toHaveCount(2);
  await enter(
    page,
    "hadoop jar wordcount.jar WordCount inputwc/ output/",
    "hadoop fs -cat output/* | sort -k2nr | head -2",
  );
  await expectLastRows(page, expect.stringMatching(/^a +2$/), expect.stringMatching(/^I +1$/), PROMPT);
  await expectAccessible(page);
});

test("Tab completes, and the arrows recall lines, after a reload too", async ({ page }) => {
  await openTerminal(page);
  await page.keyboard.type("had\tf\t-ca\tin\t");
  await expectLastRows(page, `${PROMPT} hadoop fs -cat input/`);
  await page.keyboard.type("\t\t");
  await expectLastRows(page, "input1  input2", `${PROMPT} hadoop fs -cat input/input`);
  await page.keyboard.press("Control+c");
  await enter(page, "echo one");
  await expectLastRows(page, "one", PROMPT);

  await openTerminal(page);
  await page.keyboard.press("ArrowUp");
  await expectLastRows(page, `${PROMPT} echo one`);
  await page.keyboard.press("Shift+Tab");
  await expect(page.getByRole("textbox", { name: "Terminal input" })).not.toBeFocused();
});

test("signing out leaves none of the entered lines in the browser", async ({ page }) => {
  await openTerminal(page);
  await enter(page, "echo private");
  await expectLastRows(page, "private", PROMPT);
  await press(page, "File");
  await Promise.all([page.waitForEvent("load"), page.getByRole("menuitem", { name: "Sign out" }).click()]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("private");
});

test("a student does not recall what staff entered on a visit in that browser", async ({
  howdah,
  newPage,
}) => {
  const { teacher, students } = await howdah.addClass();
  const student = students[0]!;
  const prompt = "s101:~$";
  const page = await newPage(student);
  await openTerminal(page, "/", prompt);
  await enter(page, "echo mine");
  await expectLastRows(page, "mine", prompt);
  await howdah.signIn(page.context(), teacher);
  await openTerminal(page, `/students/${student.user.id}`, prompt);
  await enter(page, "echo staff");
  await expectLastRows(page, "staff", prompt);
  await howdah.signIn(page.context(), student);
  await openTerminal(page, "/", prompt);
  await page.keyboard.press("ArrowUp");
  await expectLastRows(page, `${prompt} echo mine`);
});

test("a command reads what is typed until Ctrl-D, and Ctrl-C stops one that would never end", async ({
  page,
}) => {
  await openTerminal(page);
  await enter(page, "hadoop fs -put - typed", "first", "second");
  await page.keyboard.press("Control+d");
  await enter(page, "hadoop fs -tail -f typed");
  await expectLastRows(page, `${PROMPT} hadoop fs -tail -f typed`, "first", "second");
  await page.keyboard.press("Control+c");
  await enter(page, "echo $?");
  await expectLastRows(page, "^C", `${PROMPT} echo $?`, "130", PROMPT);
});

test("a file's control characters are shown, not obeyed", async ({ page, howdah }) => {
  await openNewFiles(page, howdah, { "a.txt": "\x1b[2J<b>kept" });
  await page.keyboard.press("Control+`");
  await expectLastRows(page, PROMPT);
  await enter(page, "cat a.txt");
  await expectLastRows(page, `${PROMPT} cat a.txt`, "␛[2J<b>kept", PROMPT);
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-TW" });

  test("an input method and wide characters work, on a line that wraps", async ({ page }) => {
    await openTerminal(page);
    const cdp = await page.context().newCDPSession(page);
    await page.keyboard.type("echo ");
    await cdp.send("Input.imeSetComposition", { text: "ㄩㄣˊ", selectionStart: 3, selectionEnd: 3 });
    await cdp.send("Input.insertText", { text: "雲" });
    await expectLastRows(page, `${PROMPT} echo 雲`);
    await page.keyboard.insertText(`${"端".repeat(100)}錯算`);
    for (const key of ["ArrowLeft", "Backspace", "Home", "End", "Enter"]) await page.keyboard.press(key);
    await enter(page, "nothing");
    await expectLastRows(page, expect.stringContaining("找不到這個指令"), PROMPT);
    const text = `雲${"端".repeat(100)}算`;
    expect((await rowsOf(page)).join("")).toContain(`${PROMPT} echo ${text}${text}${PROMPT} nothing`);
  });
});
