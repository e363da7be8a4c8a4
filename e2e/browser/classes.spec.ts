import { writeFile } from "node:fs/promises";
import { setClassCode } from "@howdah/protocol/classes";
import { downloadFiles, uploadFile } from "@howdah/protocol/files";
import { listProjects } from "@howdah/protocol/projects";
import { rawZip } from "@howdah/server/zip/testing/raw-zip";
import type { Locator, Page } from "@playwright/test";
import {
  chosenPassword,
  enterPassword,
  expectSignedIn,
  makeClass,
  pasteRoster,
  signInFirstTime,
  takePasswords,
} from "./support/accounts.ts";
import { button } from "./support/controls.ts";
import { editorOf, shownCode } from "./support/editor.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { downloadFromMenu, dropOn, hdfsRow } from "./support/hdfs.ts";
import { runButton } from "./support/runs.ts";

/** 學號,姓名 and two students, as Excel in Taiwan saves CSV. */
const BIG5_ROSTER = Buffer.from(
  "bec7b8b92ca96da6570d0a30303132332cbec7a5cda5d20d0a30303132342cbec7a5cda4410d0a",
  "hex",
);

// Each test loads the workbench in several browsers.
test.slow();

async function pickFromMenu(page: Page, menu: string | RegExp, entry: string): Promise<void> {
  await page.getByRole("button", { name: menu, exact: true }).click();
  await page.getByRole("menuitem", { name: entry }).click();
}

function rowOf(page: Page, text: string): Locator {
  return page.getByRole("row").filter({ hasText: text });
}

test("from nothing to a class of 60 with printed passwords, a reset, a removal and its end", async ({
  page,
  newPage,
  howdah,
}) => {
  await page.goto("/");
  await expectSignedIn(page, "owner");
  await expect(button(page, "Classes")).toHaveCount(0);
  await expect(hdfsRow(page, "/data")).toHaveCount(0);
  await makeClass(page, "Big Data");

  const ids = Array.from({ length: 60 }, (_, index) => String(index + 1).padStart(7, "0"));
  const passwords = await pasteRoster(
    page,
    `修課名單\n\n學號\t姓名\n${ids.map((id) => `${id}\t學生${id}`).join("\n")}`,
  );
  expect(Object.keys(passwords)).toEqual(ids);
  await expect(page.getByText("60 students")).toBeVisible();
  await expectAccessible(page);

  const student = await newPage();
  await student.goto("/");
  await enterPassword(student, "0000001", passwords["0000002"]!);
  await expect(student.getByRole("alert")).toHaveText("The id or the password is wrong.");
  await expectAccessible(student);
  await signInFirstTime(student, "0000001", passwords["0000001"]!);
  await expect(button(student, "Classes")).toHaveCount(0);
  await expect(rowOf(page, "0000001")).not.toContainText("Never");

  await page.getByRole("button", { name: "More", exact: true }).click();
  await page.getByRole("menuitem", { name: "New passwords for all who never signed in" }).click();
  await button(page, "Make passwords").click();
  await expect(page.getByRole("dialog", { name: "First passwords" })).toBeVisible();
  await page.emulateMedia({ media: "print" });
  const printed = page.locator("li:visible");
  await expect(printed).toHaveCount(59);
  await expect(printed.first()).toContainText(howdah.url);
  await expect(page.locator("button:visible")).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });
  await takePasswords(page);

  await button(page, "Reset the password of 0000001").click();
  const { "0000001": reset } = await takePasswords(page);
  await enterPassword(student, "0000001", chosenPassword);
  await expect(student.getByText("The id or the password is wrong.")).toBeVisible();
  await signInFirstTime(student, "0000001", reset!);

  await pickFromMenu(page, "More for 0000001", "Remove from the class");
  await button(page, "Remove").click();
  await expect(page.getByText("59 students")).toBeVisible();
  await enterPassword(student, "0000001", chosenPassword);
  await expect(student.getByText("This account is in no class")).toBeVisible();

  await page.getByRole("tab", { name: "Settings" }).click();
  await button(page, "Delete the class").click();
  const typedName = page.getByLabel("To confirm, type the class's name");
  await typedName.fill("Another");
  await typedName.press("Enter");
  await expect(page.getByText("That is not this class's name.")).toBeVisible();
  await typedName.fill("Big Data");
  await typedName.press("Enter");
  await expect(typedName).toBeHidden();
  await expect(page.getByRole("tab", { name: "Settings" })).toBeHidden();
});

test("a Big5 roster is read once its encoding is picked, and an id from elsewhere is left out", async ({
  page,
  howdah,
}) => {
  await howdah.addClass({ students: ["00124"] });
  await page.goto("/");
  await makeClass(page, "Big Data");
  await button(page, "Add students").click();
  const path = test.info().outputPath("名單.csv");
  await writeFile(path, BIG5_ROSTER);
  await dropOn(page.getByLabel("Paste the roster"), path);
  await button(page, "Paste instead").click();
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a file").click();
  await (await chooser).setFiles(path);
  await expect(page.getByText("This file is not UTF-8")).toBeVisible();
  await page.getByRole("button", { name: "Encoding" }).click();
  await page.getByRole("option", { name: "Big5" }).click();
  await expect(rowOf(page, "學生甲")).toContainText("New account");
  await expect(rowOf(page, "學生乙")).toContainText("id in use elsewhere");
  await expectAccessible(page);
  await button(page, "Add 1 student").click();
  expect(Object.keys(await takePasswords(page))).toEqual(["00123"]);
});

test("another sheet can be picked when a workbook's first is refused", async ({ page }) => {
  const sheet = (...cells: string[]) =>
    `<w><sheetData><row>${cells.map((cell) => `<c t="str"><v>${cell}</v></c>`).join("")}</row></sheetData></w>`;
  const parts = {
    "workbook.xml": '<w><sheets><sheet name="Pairs" r:id="a"/><sheet name="List" r:id="b"/></sheets></w>',
    "_rels/workbook.xml.rels":
      '<R><Relationship Id="a" Target="a.xml"/><Relationship Id="b" Target="b.xml"/></R>',
    "a.xml": sheet("s001", "Amy", "s002", "Bo"),
    "b.xml": sheet("s001", "Amy"),
  };
  const path = test.info().outputPath("class.xlsx");
  await writeFile(
    path,
    rawZip(...Object.entries(parts).map(([name, contents]) => ({ name: `xl/${name}`, contents }))),
  );
  await page.goto("/");
  await makeClass(page, "Big Data");
  await button(page, "Add students").click();
  await dropOn(page.getByLabel("Paste the roster"), path);
  const refusal = page.getByText("more than one student");
  await expect(refusal).toBeVisible();
  await page.getByRole("button", { name: "Sheet" }).click();
  await page.getByRole("option", { name: "List" }).click();
  await expect(refusal).toHaveCount(0);
  await button(page, "Add 1 student").click();
  expect(Object.keys(await takePasswords(page))).toEqual(["s001"]);
});

test("a student joins by a class's link, then another class, and looks after their account", async ({
  page,
  newPage,
  howdah,
}) => {
  await page.goto("/");
  await makeClass(page, "Big Data");
  await button(page, "Join by code").click();
  const link = await page.getByRole("link", { name: /^\w{5}-\w{5}$/ }).getAttribute("href");

  const student = await newPage();
  await student.goto(link!);
  await student.getByLabel("Student id").fill("ｂ００７");
  await student.getByLabel("Name").fill("學生丙");
  await student.getByLabel("Password").fill(chosenPassword);
  await student.getByLabel("Repeat it").fill("a slip of the hand");
  await button(student, "Join").click();
  await expect(student.getByText("The two passwords differ.")).toBeVisible();
  await student.getByLabel("Repeat it").fill(chosenPassword);
  await button(student, "Join").click();
  await expectSignedIn(student, "b007 學生丙");
  await expect(rowOf(page, "b007")).toContainText("學生丙");

  const { classId, teacher } = await howdah.addClass();
  await teacher.call(setClassCode, { params: { classId }, body: { isOpen: true } });
  const colleague = await newPage(teacher);
  await colleague.goto(`/classes/${classId}?tab=people`);
  await student.goto((await colleague.getByRole("link", { name: /^\w{5}-\w{5}$/ }).getAttribute("href"))!);
  await button(student, "Join").click();
  await expect(rowOf(colleague, "b007")).toBeVisible();

  const elsewhere = await newPage();
  await elsewhere.goto("/");
  await enterPassword(elsewhere, "B007", chosenPassword);
  await expectSignedIn(elsewhere, "b007");
  await pickFromMenu(student, /^Signed in as/, "Sign out of other browsers");
  await expect(button(elsewhere, "Sign in")).toBeVisible();

  await pickFromMenu(student, /^Signed in as/, "Change password");
  await student.getByLabel("Current password").fill(chosenPassword);
  await student.getByLabel("New password").fill("something else again");
  await student.getByLabel("Repeat it").fill("something else again");
  await button(student, "Save").click();
  await expect(student.getByText("Your password is changed.")).toBeVisible();
  await enterPassword(elsewhere, "b007", "something else again");
  await expectSignedIn(elsewhere, "b007");
  await pickFromMenu(page, "More for b007", "Sign out everywhere");
  for (const each of [student, elsewhere]) await expect(button(each, "Sign in")).toBeVisible();
});

test("the owner makes a teacher, who adds an assistant with fewer rights", async ({ page, newPage }) => {
  async function addPerson(on: Page, id: string): Promise<Page> {
    await on.getByLabel("Id", { exact: true }).fill(id);
    await button(on, "Add").click();
    const passwords = await takePasswords(on);
    const own = await newPage();
    await signInFirstTime(own, id, passwords[id]!);
    return own;
  }
  await page.goto("/");
  await makeClass(page, "The owner's class");
  await pickFromMenu(page, "Classes", "Teachers of this server");
  await button(page, "Add a teacher").click();
  const teacher = await addPerson(page, "colleague");
  await expect(button(page, "Stop colleague from making classes")).toBeVisible();

  await makeClass(teacher, "Cloud Computing");
  await button(teacher, "Add staff").click();
  const assistant = await addPerson(teacher, "helper");
  await button(assistant, "Classes").click();
  await expect(assistant.getByRole("menuitem")).toHaveText(["Cloud Computing"]);
  await assistant.getByRole("menuitem").click();
  await assistant.getByRole("tab", { name: "People" }).click();
  await expect(rowOf(assistant, "colleague")).toContainText("Teacher");
  await expect(button(assistant, "Add students")).toHaveCount(0);
  await expect(assistant.getByRole("tab", { name: "Settings" })).toHaveCount(0);
});

test("a published data set and new quotas reach a student's open page", async ({ newPage, howdah }) => {
  const { classId, teacher, students } = await howdah.addClass();
  await teacher.call(uploadFile, {
    query: { path: "/user/teacher-1/books/one.txt" },
    body: "once upon a time",
  });
  const [page, student] = [await newPage(teacher), await newPage(students[0])];
  await student.goto("/");
  await hdfsRow(student, "/data").click();
  await page.goto(`/classes/${classId}?tab=data-sets`);
  await hdfsRow(page, "books").click({ button: "right" });
  await page.getByRole("menuitem", { name: "Publish to a class" }).click();
  await button(page, "Publish").click();
  await expect(rowOf(page, "/data/books")).toContainText("16 B");
  await hdfsRow(student, "books").click({ button: "right" });
  await expect(student.getByRole("menuitem", { name: "Copy" })).toBeVisible();
  await expect(student.getByRole("menuitem", { name: /Delete|Rename|Publish/ })).toHaveCount(0);
  await student.keyboard.press("Escape");
  await button(page, "Withdraw").click();
  await button(page.getByRole("dialog"), "Withdraw").click();
  await expect(hdfsRow(student, "books")).toHaveCount(0);

  await page.getByRole("tab", { name: "Settings" }).click();
  await page.getByLabel("HDFS space").fill("５０");
  await page.getByLabel("Runs a day").fill("none");
  await button(page, "Save").click();
  await expect(page.getByText("Give a whole number from 0 to 1,000,000.")).toBeVisible();
  await page.getByLabel("Runs a day").fill("0");
  await button(page, "Save").click();
  await expect(student.getByText("of 50 MB")).toBeVisible();
  await runButton(student).click();
  await expect(student.getByText("You have used your 0 runs for today.")).toBeVisible();
});

test("staff read and run a student's work, and change none of it", async ({ newPage, howdah }) => {
  const { classId, assistant, students } = await howdah.addClass();
  const student = students[0]!;
  await student.call(listProjects, {});
  await student.call(uploadFile, { query: { path: "/user/s101/notes.txt" }, body: "my notes" });
  const page = await newPage(assistant);
  await page.goto(`/classes/${classId}?tab=people`);
  const opened = page.context().waitForEvent("page");
  await rowOf(page, "s101").getByRole("link", { name: "Open work" }).click();
  const visit = await opened;
  await expect(visit.getByText("The work of s101 學生甲.")).toBeVisible();
  await expect(editorOf(visit, "WordCount.ts")).toBeFocused();
  await visit.keyboard.type("scribble");
  await hdfsRow(visit, "notes.txt").click({ button: "right" });
  expect(String((await downloadFromMenu(visit, "Download")).bytes)).toBe("my notes");
  await expect(shownCode(visit)).not.toContainText("scribble");

  await visit.getByRole("textbox", { name: "Arguments" }).fill("notes.txt output");
  await runButton(visit).click();
  await expect(hdfsRow(visit, "output")).toBeVisible();
  await expect(visit.getByText("You now see your scratch copy")).toBeVisible();
  await expect(student.call(downloadFiles, { query: { path: "/user/s101/output" } })).rejects.toMatchObject({
    code: "FileNotFoundException",
  });
  await visit.reload();
  await expect(hdfsRow(visit, "output")).toBeVisible();
  await expectAccessible(visit);
  await button(visit, "Back to the student's files").click();
  await expect(hdfsRow(visit, "output")).toHaveCount(0);

  const classmate = await newPage(students[1]);
  await classmate.goto(visit.url());
  await expect(classmate.getByText("This student is in none of the classes that you teach")).toBeVisible();
});

test("a class's page covers the lesson and the console, and gives way to code and to files", async ({
  page,
}) => {
  await page.goto("/");
  await button(page, "Start the course").click();
  await expect(editorOf(page, "Searches.ts")).toBeFocused();
  const lesson = page.getByRole("heading", { name: "Why MapReduce?" });
  const classTab = page.getByRole("tab", { name: "Cloud Computing" });
  await makeClass(page, "Cloud Computing");
  await expect(lesson).toBeHidden();
  await expect(page.getByRole("tab", { name: "Console" })).toBeHidden();
  await expect(page.getByRole("columnheader", { name: "Actions" })).toBeInViewport({ ratio: 0.9 });

  await page.getByRole("tab", { name: "Searches.ts" }).click();
  await expect(lesson).toBeVisible();
  await classTab.click();
  await expect(lesson).toBeHidden();
  await hdfsRow(page, "input").click();
  await hdfsRow(page, "input1").click();
  await expect(page.locator(".viewer-line")).toBeVisible();
});

test("a reload stays on the class's tab", async ({ howdah, newPage }) => {
  const { classId, teacher } = await howdah.addClass();
  const page = await newPage(teacher);
  await page.goto(`/classes/${classId}?tab=labs`);
  await page.getByRole("tab", { name: "Marks" }).click();
  await page.reload();
  await expect(page.getByRole("tab", { name: "Marks" })).toHaveAttribute("aria-selected", "true");
});
