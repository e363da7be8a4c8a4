import { loadCourse } from "@howdah/course";
import { editorOf, openNewFiles, runFromPalette, savedText, shownCode } from "./support/editor.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { consoleLog, runButton, runSummary } from "./support/runs.ts";

test("two Python scripts become a Streaming job, with its options in the dialog and its data flow", async ({
  page,
  howdah,
}) => {
  const scripts = loadCourse()
    .projects.find(({ id }) => id === "streaming")!
    .files.filter(({ path }) => path.endsWith(".py"));
  await openNewFiles(page, howdah, Object.fromEntries(scripts.map(({ path, text }) => [path, text])));
  const colorOf = (word: string) =>
    shownCode(page)
      .getByText(word, { exact: true })
      .evaluate((element) => getComputedStyle(element).color);
  expect(await colorOf("import")).not.toBe(await colorOf("#!/usr/bin/env python3"));
  await page.keyboard.press("Control+End");
  await page.keyboard.type("if False:\npass");
  await expect.poll(() => savedText(howdah, "mapper.py")).toMatch(/\nif False:\n {4}pass$/);

  await runFromPalette(page, "Run configurations");
  const dialog = page.getByRole("dialog", { name: "Run configurations" });
  await expect(dialog.getByRole("textbox", { name: "Mapper command" })).toHaveValue("python3 mapper.py");
  await dialog.getByRole("textbox", { name: "Combiner command" }).pressSequentially("python3 reducer.py");
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Save" }).click();
  await expect.poll(() => savedText(howdah, "run.json")).toContain("-combiner 'python3 reducer.py'");

  await runButton(page).click();
  await runSummary(page).getByRole("button", { name: "Data flow" }).click();
  const flow = page.getByRole("dialog", { name: /^Data flow of/ });
  await expect(flow).toContainText("python3 mapper.py");
  await expect(flow).toContainText("NCHC");
  expect(await howdah.cli("fs", "-cat", "output/part-00000")).toMatch(/^Cloud\t2\nCourse,\t1\n/);
});

test("a traceback leads to its line, from a job and from the terminal", async ({ page, howdah }) => {
  const mapper = "import sys\nfrom parse import number\n\nfor line in sys.stdin:\n    print(number(line))\n";
  await openNewFiles(page, howdah, {
    "mapper.py": mapper,
    "parse.py": "\n\ndef number(line):\n    return int(line)\n",
  });
  await page
    .getByRole("textbox", { name: "Arguments" })
    .fill("-files mapper.py,parse.py -input input -output output -mapper mapper.py");
  await runButton(page).click();
  await expect(consoleLog(page)).toContainText("ValueError: invalid literal");
  await runSummary(page).getByRole("link", { name: "parse.py:4" }).click();
  await expect(editorOf(page, "parse.py")).toBeFocused();

  await page.keyboard.press("Control+`");
  await expect(page.locator(".xterm-rows")).toContainText("owner:~$");
  await page.keyboard.insertText("echo x | ./mapper.py");
  await page.keyboard.press("Enter");
  // Until the prompt is back, the rows may still scroll.
  await expect(page.locator(".xterm-rows")).toContainText(/ValueError.*owner:~\$/s);
  const row = page.locator(".xterm-rows > div", { hasText: 'mapper.py", line 5' });
  await row.click({ position: { x: 60, y: 8 }, force: true });
  await expect(editorOf(page, "mapper.py")).toBeFocused();
  await expect(page.getByText("Ln 5, Col 1")).toBeVisible();
});
