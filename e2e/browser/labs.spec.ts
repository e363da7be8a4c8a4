import { readFileSync } from "node:fs";
import { zipOf } from "@howdah/server/labs/testing/test-labs";
import type { Page } from "@playwright/test";
import { button } from "./support/controls.ts";
import { editorOf, replaceCode, shownCode } from "./support/editor.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";

const PROGRAM = "WordLengths.ts";
const courseFile = (path: string) =>
  readFileSync(new URL(`../../packages/course/content/${path}`, import.meta.url), "utf8");
const SOLUTION = courseFile(`example-lab/solution/${PROGRAM}`);

const retype = (page: Page, source: string, program = PROGRAM) => replaceCode(page, program, source);

async function chooseForLab(page: Page, item: string): Promise<void> {
  await page.getByRole("table", { name: "Labs" }).getByRole("button", { name: "More" }).click();
  await page.getByRole("menuitem", { name: item }).click();
}

test.use({ timezoneId: "Europe/London" });

test("a teacher writes, releases and corrects a lab, and a student checks and submits it", async ({
  howdah,
  newPage,
}) => {
  test.slow();
  const room = await howdah.addClass();
  const teacher = await newPage(room.teacher);
  const dialog = teacher.getByRole("dialog");
  await teacher.goto(`/classes/${room.classId}?tab=labs`);
  await button(teacher, "Write a new lab").click();
  await expect(shownCode(teacher)).toContainText("Count words by length");
  await expect(button(teacher, "Project: No project")).toHaveCount(0);
  await teacher.getByRole("tab", { name: "Class 1" }).click();
  await button(teacher, "Add lab").click();
  await button(teacher, "Add").click();
  await button(teacher, "Release…").click();
  const deadline = dialog.getByLabel("Deadline");
  await deadline.pressSequentially("03012020");
  await button(teacher, "Release").click();
  await expect(dialog).toContainText("Give both a date that exists and a time");
  await deadline.fill("2020-03-01T23:59");
  await button(teacher, "Release").click();
  await expect(teacher.getByRole("row", { name: /Released.*Mar 1, 2020, 23:59/ })).toBeVisible();

  const student = await newPage(room.students[0]);
  const lab = student.locator(".lab");
  await student.goto("/");
  await button(student, "Labs").click();
  await expect(student.getByRole("dialog")).toContainText("Was due Mar 1, 2020, 23:59");
  await expectAccessible(student);
  await student.getByRole("button", { name: "Count words by length" }).click();
  await expect(editorOf(student, PROGRAM)).toBeFocused();
  await button(student, "Show hint 1 of 2").click();
  await expect(lab.getByRole("complementary", { name: "Hint 1" })).toContainText("That is the key");
  await expectAccessible(student);

  await retype(
    student,
    SOLUTION.replace("tokenize(line)", 'line.split(",")').replace("length, sum", 'length, sum + " "'),
  );
  await button(student, "Check").click();
  await expect(lab.getByRole("status")).toContainText("0 of 4 points");
  await expect(lab).toContainText("Missing rows: 6");
  await expect(lab.locator(".row-difference").last()).toHaveText("Yours21→1·");
  await expect(lab).toContainText("Hidden input 2 Failed");
  await expectAccessible(student);

  await chooseForLab(teacher, "Extensions…");
  await dialog.getByRole("button", { name: "Student" }).click();
  await teacher.getByRole("option", { name: "學生甲" }).click();
  await dialog.getByLabel("Their deadline").fill("2999-01-01T08:00");
  await expectAccessible(teacher);
  await button(teacher, "Grant").click();
  await expect(lab).toContainText("Due Jan 1, 2999, 08:00");

  await retype(student, SOLUTION);
  await button(student, "Submit").click();
  await expect(lab.getByRole("row", { name: "4 / 4" })).toContainText("(Asia/Taipei)");
  await lab.getByRole("button", { name: /^\w{4}-/ }).click();
  await expect(student.getByRole("dialog")).toContainText("4 of 4 points");
  await expectAccessible(student);
  await student.keyboard.press("Escape");

  await teacher.getByRole("tab", { name: "Marks" }).click();
  await expect(teacher.getByText("Times are in the class's time zone, Asia/Taipei.")).toBeVisible();
  await teacher.getByRole("tab", { name: "Labs", exact: true }).click();

  const handout =
    '<img src="x" onerror="alert(1)"> ![far](http://elsewhere.test/a.png) [bad](javascript:alert(1))';
  async function correctWith(solution: string): Promise<void> {
    const buffer = await zipOf({
      "lab.json": JSON.stringify({ title: "Lengths", program: PROGRAM }),
      "handout.md": `${handout} ![near](images/dot%20one.svg)`,
      "images/dot one.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
      "java/Lengths.java": "public class Lengths {}",
      [`solution/${PROGRAM}`]: solution,
      "visible/new.txt": "a bb\n",
    });
    await dialog
      .getByLabel("Zip of the lab")
      .setInputFiles({ name: "lab.zip", mimeType: "application/zip", buffer });
    await button(teacher, "Correct").click();
  }
  await chooseForLab(teacher, "Correct…");
  await dialog.getByRole("radio", { name: "Zip" }).click();
  await correctWith(SOLUTION.replace("word.length", "word.size.bytes"));
  await expect(dialog.getByRole("alert")).toContainText(
    /The solution fails on visible\/new.txt.*WordLengths.ts:4/s,
  );
  await expectAccessible(teacher);
  await correctWith(SOLUTION);
  await expect(teacher.getByRole("row", { name: /Lengths.*1 extension/ })).toBeVisible();
  await expectAccessible(teacher);

  await expect(lab).toContainText("This lab has been corrected");
  await lab.getByRole("tab", { name: "Task" }).click();
  await expect(lab.locator(".markdown").first()).toHaveText('<img src="x" onerror="alert(1)"> far bad');
  await expect(lab.locator(".markdown a")).toHaveCount(0);
  await expect(lab.getByRole("img", { name: "near" })).toHaveJSProperty("naturalWidth", 7);
  await lab.getByRole("tab", { name: "Java" }).click();
  await expect(lab).toContainText("public class Lengths");
  await expectAccessible(student);
});

test("a person learning alone starts the course, passes a lesson, and finds it so later", async ({
  page,
  howdah,
  newPage,
}) => {
  const lab = page.locator(".lab");
  await page.goto("/");
  await button(page, "Start the course").click();
  await expect(editorOf(page, "Searches.ts")).toBeFocused();
  await expect(lab.getByRole("heading", { name: "Why MapReduce?" })).toBeVisible();
  await expect(lab.getByRole("tab")).toHaveText(["Task", "Result"]);
  await expect(button(page, "Submit")).toHaveCount(0);
  await lab.getByRole("button", { name: "Show hint 1" }).click();
  await button(page, "Check my work").click();
  await expect(lab.getByRole("status")).toContainText("Not yet");
  await retype(page, courseFile("labs/why-mapreduce/solution/Searches.ts"), "Searches.ts");
  await button(page, "Check").click();
  await expect(lab.getByRole("status")).toContainText("All passed");

  const later = await newPage(howdah.api);
  await later.goto("/");
  await button(later, "Lessons").click();
  await expect(later.getByRole("dialog")).toContainText(/Lessons1 of \d+ done/);
  await later.getByRole("button", { name: /Why MapReduce.*Done/ }).click();
  await expect(later.getByRole("complementary", { name: "Hint 1" })).toBeVisible();
  await button(later, "Next").click();
  await expect(later.locator(".lab-header")).toContainText("Started");
});
