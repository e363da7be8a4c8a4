import { readFileSync } from "node:fs";
import { zipOf } from "@howdah/server/labs/testing/test-labs";
import { unzip } from "@howdah/server/zip/testing/unzip";
import type { Page } from "@playwright/test";
import { makeClass, pasteRoster, signInFirstTime } from "./support/accounts.ts";
import { button } from "./support/controls.ts";
import { editorOf, replaceCode, shownCode } from "./support/editor.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { runButton, runSummary } from "./support/runs.ts";

const PROGRAM = "Count.ts";
const program = (map: string) => `import { tokenize } from "hadoop";
export function map(offset, line, context) { ${map} }
export function reduce(word, counts, context) { context.write(word, counts.length); }`;
const RIGHT = program("for (const word of tokenize(line)) context.write(word, 1);");
const SPLITS_ON_SPACES = program('for (const word of line.split(" ")) context.write(word, 1);');

const rowOf = (page: Page, id: string) => page.getByRole("row", { name: id });

async function setLab(teacher: Page): Promise<void> {
  const buffer = await zipOf({
    "lab.json": JSON.stringify({ title: "字數", program: PROGRAM }),
    "handout.md": "Count the words.",
    [`starter/${PROGRAM}`]: program(""),
    [`solution/${PROGRAM}`]: RIGHT,
    "visible/plain.txt": "a b a\n",
    "hidden/tabs.txt": "a\tb  a\n",
  });
  await teacher.getByRole("tab", { name: "Labs" }).click();
  await button(teacher, "Add lab").click();
  await teacher.getByRole("radio", { name: "Zip" }).click();
  await teacher
    .getByLabel("Zip of the lab")
    .setInputFiles({ name: "lab.zip", mimeType: "application/zip", buffer });
  await button(teacher, "Add").click();
  await button(teacher, "Release…").click();
  await teacher.getByRole("dialog").getByLabel("Deadline").fill("2020-03-01T23:59");
  await button(teacher, "Release").click();
}

async function submitLate(student: Page, source: string, result: string): Promise<void> {
  await replaceCode(student, PROGRAM, source);
  await button(student, "Submit").click();
  await button(student, "Submit late").click();
  await expect(student.locator(".lab").getByRole("row", { name: result })).toBeVisible();
}

async function exported(teacher: Page, entry: string): Promise<Buffer> {
  await button(teacher, "Export").click();
  const download = teacher.waitForEvent("download");
  await teacher.getByRole("menuitem", { name: entry }).click();
  return readFileSync(await (await download).path());
}

test("a teacher and two students go from a roster to exported marks, as in a lab room", async ({
  page: teacher,
  newPage,
}) => {
  test.slow();
  await teacher.goto("/");
  expect(
    await teacher.evaluate("[isSecureContext, typeof crypto.randomUUID, typeof navigator.clipboard]"),
  ).toEqual([false, "undefined", "undefined"]);
  await makeClass(teacher, "雲端運算");
  const passwords = await pasteRoster(teacher, "學號\t姓名\n0071\t學生甲\n0072\t學生乙\n");
  await setLab(teacher);
  await teacher.getByRole("tab", { name: "Live board" }).click();
  await expect(rowOf(teacher, "0071")).toContainText("Not started");

  async function sitDown(id: string): Promise<Page> {
    const student = await newPage();
    await signInFirstTime(student, id, passwords[id]!);
    await button(student, "Labs").click();
    await student.getByRole("button", { name: "字數" }).click();
    await expect(editorOf(student, PROGRAM)).toBeFocused();
    return student;
  }
  const first = await sitDown("0071");
  const second = await sitDown("0072");
  await expect(teacher.getByText("2 online")).toBeVisible();
  await submitLate(first, RIGHT, "2 / 2");
  await expect(rowOf(teacher, "0071")).toContainText("Passing");

  await test.step("the teacher kills a run that never ends", async () => {
    await replaceCode(second, PROGRAM, program("for (;;) context.progress();"));
    await runButton(second).click();
    await button(teacher, "Kill the run of 0072").click();
    await expect(rowOf(teacher, "0072")).toContainText("Killed");
  });

  await test.step("a student fails and raises a hand, and the teacher looks at the code and its run", async () => {
    await replaceCode(second, PROGRAM, program("context.write(line.lenght.toFixed(), 1);"));
    await runButton(second).click();
    await button(second, "Raise hand").click();
    await expect(button(second, "Hand raised #1")).toBeVisible();
    await expect(rowOf(teacher, "0072")).toContainText("Failed");
    await teacher.getByRole("region", { name: "Mistakes" }).getByRole("button").first().click();
    await expect(rowOf(teacher, "0071")).toBeHidden();

    await expectAccessible(teacher);

    const opened = teacher.context().waitForEvent("page");
    await teacher.getByRole("region", { name: "Raised hands" }).getByRole("link", { name: "學生乙" }).click();
    const visit = await opened;
    await expect(shownCode(visit)).toContainText("lenght");
    await expect(runSummary(visit)).toContainText("toFixed");
    await visit.close();
    await button(teacher, "Done: lower the hand of 0072").click();
    await expect(button(second, "Raise hand")).toBeVisible();
  });

  await submitLate(second, SPLITS_ON_SPACES, "1 / 2");
  await expect(rowOf(teacher, "0072")).toContainText("Only a hidden input fails");

  await test.step("the teacher sets a penalty, overrides a mark and regrades", async () => {
    const dialog = teacher.getByRole("dialog");
    await teacher.getByRole("tab", { name: "Marks" }).click();
    await button(teacher, "Late penalty").click();
    await dialog.getByLabel("Percent for each day late").fill("10");
    await dialog.getByLabel("Percent at most").fill("２５");
    await button(teacher, "Save").click();
    await expect(first.getByText("Your mark: 1.5 / 2")).toBeVisible();

    await button(teacher, "Override the mark of 0072").click();
    await dialog.getByLabel("Mark", { exact: true }).fill("1.25");
    await dialog.getByLabel("Comment").fill("=注意 tab");
    await expectAccessible(teacher);
    await button(teacher, "Save").click();
    await expect(second.locator(".own-mark")).toContainText(/Your mark: 1.25 \/ 2.*=注意 tab/);

    await button(teacher, "Regrade all").click();
    await dialog.getByRole("button", { name: "Regrade all" }).click();
    await expect(dialog).toBeHidden();
    await expectAccessible(teacher);
    await button(teacher, "Changes").click();
    await expect(dialog.getByRole("row", { name: "Override" })).toContainText("0.75 → 1.25");
    await teacher.keyboard.press("Escape");
  });

  const files = await unzip(await exported(teacher, "Submissions (.zip)"));
  expect(files[`字數/0072 學生乙/${PROGRAM}`]).toContain('line.split(" ")');
  expect(files["字數/marks.csv"]).toContain(`"Overridden","'=注意 tab"`);
  await teacher.getByRole("button", { name: "字數 Lab" }).click();
  await teacher.getByRole("option", { name: "All labs" }).click();
  await expect(teacher.getByRole("columnheader", { name: "Total" })).toBeVisible();
  expect(String(await exported(teacher, "Marks, for Excel (.csv)"))).toBe(
    '\ufeff"Student ID","Name","字數 (2)","Total"\r\n"=""0071""","學生甲",1.5,1.5\r\n"=""0072""","學生乙",1.25,1.25\r\n',
  );
});
