import { changePassword, signOut } from "@howdah/protocol/accounts";
import { uploadFile } from "@howdah/protocol/files";
import { createProject, listEntries, listProjects } from "@howdah/protocol/projects";
import type { Locator, Page } from "@playwright/test";
import { chosenPassword, enterPassword } from "./support/accounts.ts";
import { button, press } from "./support/controls.ts";
import { editorOf, openNewFiles, runFromPalette, SAVES, savedText, shownCode } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { hdfsRow, openViewer, putFiles, storedText } from "./support/hdfs.ts";

const fieldOf = (page: Page, name: string): Locator => page.getByRole("textbox", { name: `Editing ${name}` });

async function startEditing(page: Page): Promise<void> {
  await press(page, "More actions");
  await page.getByRole("menu").getByText("Edit", { exact: true }).click();
}

test.describe("an HDFS file that is being edited", () => {
  test("keeps the typing when it is renamed", async ({ page, howdah }) => {
    await putFiles(howdah, { "a.txt": "old" });
    await openViewer(page, "a.txt");
    await startEditing(page);
    await fieldOf(page, "a.txt").fill("typed");
    await hdfsRow(page, "a.txt").click();
    await page.keyboard.press("F2");
    await page.getByRole("dialog").getByRole("textbox").fill("b.txt");
    await page.keyboard.press("Enter");
    await expect(fieldOf(page, "b.txt")).toHaveValue("typed");
    await press(page, "Save");
    await expect.poll(() => storedText(howdah, "b.txt")).toBe("typed");
  });

  test("comes back after a reload, and leaves the keyboard in the code", async ({ page, howdah }) => {
    await putFiles(howdah, { "a.txt": "old" });
    await openViewer(page, "a.txt");
    await startEditing(page);
    await expect(fieldOf(page, "a.txt")).toBeFocused();
    await page.keyboard.type("typed");
    await page.getByRole("tab", { name: "WordCount.ts" }).click();
    await page.reload();
    await expect(fieldOf(page, "a.txt")).toHaveValue(/typed/);
    await expect(editorOf(page, "WordCount.ts")).toBeFocused();
    await expect(page).toHaveURL(/WordCount\.ts$/);
    await press(page, "Save");
    await startEditing(page);
    await expect(fieldOf(page, "a.txt")).toBeFocused();
  });

  test("by staff on a visit is not handed to the student in that tab", async ({ howdah, newPage }) => {
    const { teacher, students } = await howdah.addClass();
    const student = students[0]!;
    await student.call(uploadFile, { query: { path: "/user/s101/a.txt" }, body: "old" });
    const page = await newPage(teacher);
    await page.goto(`/students/${student.user.id}/hdfs/user/s101/a.txt`);
    await startEditing(page);
    await fieldOf(page, "a.txt").fill("for staff alone");
    await howdah.signIn(page.context(), student);
    await page.goto("/hdfs/user/s101/a.txt");
    await expect(page.locator(".viewer-line")).toHaveText(["old"]);
  });

  test("opens as it is now, if nothing was typed", async ({ page, howdah }) => {
    await putFiles(howdah, { "a.txt": "old" });
    await openViewer(page, "a.txt");
    await startEditing(page);
    await expect(fieldOf(page, "a.txt")).toHaveValue("old");
    await page.getByRole("tab", { name: "a.txt" }).press("Delete");
    await putFiles(howdah, { "a.txt": "new" });
    await hdfsRow(page, "a.txt").click();
    await expect(page.locator(".viewer-line")).toHaveText(["new"]);
  });

  test("keeps the typing when the session ends, and signing in asks nothing", async ({ howdah, newPage }) => {
    const student = (await howdah.addClass()).students[0]!;
    await student.call(changePassword, { body: { password: chosenPassword } });
    await student.call(uploadFile, { query: { path: "/user/s101/a.txt" }, body: "old" });
    const page = await newPage(student);
    const questions: string[] = [];
    page.on("dialog", (dialog) => {
      questions.push(dialog.type());
      return dialog.accept();
    });
    await page.goto("/hdfs/user/s101/a.txt");
    await expect(page.getByRole("tab", { name: "WordCount.ts" })).toBeVisible();
    await startEditing(page);
    await fieldOf(page, "a.txt").fill("typed");
    await page.getByRole("tab", { name: "a.txt" }).press("Delete");
    await student.call(signOut, {});
    await enterPassword(page, "s101", chosenPassword);
    await expect(fieldOf(page, "a.txt")).toHaveValue("typed");
    expect(questions).toEqual([]);
  });

  test("keeps typing that is too large to store through a new sign-in", async ({ howdah, newPage }) => {
    const student = (await howdah.addClass()).students[0]!;
    await student.call(changePassword, { body: { password: chosenPassword } });
    await student.call(uploadFile, { query: { path: "/user/s101/a.txt" }, body: "old" });
    const page = await newPage(student);
    await page.goto("/hdfs/user/s101/a.txt");
    await startEditing(page);
    await fieldOf(page, "a.txt").fill("typed ".repeat(100));
    // Leaves no room, which is far quicker than typing megabytes.
    await page.evaluate(() => {
      for (let length = 2 ** 23; length > 8; length /= 2) {
        try {
          sessionStorage.setItem(`filler${length}`, "x".repeat(length));
        } catch {}
      }
    });
    await student.call(signOut, {});
    await enterPassword(page, "s101", chosenPassword);
    await expect(fieldOf(page, "a.txt")).toHaveValue(/typed/);
    await press(page, "Save");
    await expect(page.locator(".viewer-line")).toContainText(["typed"]);
  });

  test("leaves nothing in the browser after signing out", async ({ page, howdah }) => {
    await putFiles(howdah, { "a.txt": "old" });
    await openViewer(page, "a.txt");
    await startEditing(page);
    await fieldOf(page, "a.txt").fill("private");
    await press(page, "File");
    await page.getByRole("menuitem", { name: "Sign out" }).click();
    await Promise.all([page.waitForEvent("load"), press(page, "Discard and sign out")]);
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("private");
  });

  test.describe("in another tab", () => {
    let other: Page;
    const storedIn = (tab: Page): Promise<string> =>
      tab.evaluate(() => JSON.stringify([sessionStorage, localStorage]));

    async function chooseSignOut(page: Page): Promise<void> {
      await press(page, "File");
      await page.getByRole("menuitem", { name: "Sign out", exact: true }).click();
    }

    test.beforeEach(async ({ page, context, howdah }) => {
      await putFiles(howdah, { "a.txt": "old" });
      await page.goto("/");
      await expect(editorOf(page, "WordCount.ts")).toBeFocused();
      other = await context.newPage();
      await openViewer(other, "a.txt");
      await startEditing(other);
      await fieldOf(other, "a.txt").fill("private");
    });

    test("is asked about at sign-out, and then discarded", async ({ page, context, howdah }) => {
      await other.reload();
      await expect(fieldOf(other, "a.txt")).toHaveValue("private");
      await chooseSignOut(page);
      await expect(page.getByRole("dialog")).toContainText("In another browser tab");
      await Promise.all([page.waitForEvent("load"), press(page, "Discard and sign out")]);
      await other.reload();
      expect(await storedIn(other)).not.toContain("private");

      await howdah.api.signIn((await howdah.cli("login-link")).match(/#(\S+)/)![1]!);
      await howdah.signIn(context);
      await openViewer(other, "a.txt");
      await expect(other.locator(".viewer-line")).toHaveText(["old"]);
      await startEditing(other);
      await fieldOf(other, "a.txt").fill("typed since");
      await other.reload();
      await expect(fieldOf(other, "a.txt")).toHaveValue("typed since");
    });

    test("is discarded even if that tab was elsewhere at the sign-out", async ({ page }) => {
      await other.goto("about:blank");
      await Promise.all([page.waitForEvent("load"), chooseSignOut(page)]);
      await other.goBack();
      await expect(other.getByText("howdah login-link")).toBeVisible();
      expect(await storedIn(other)).not.toContain("private");
    });

    test("is not asked about once it is saved", async ({ page }) => {
      await press(other, "Save");
      await expect(other.locator(".viewer-line")).toHaveText(["private"]);
      await chooseSignOut(page);
      await expect(page.getByText("howdah login-link")).toBeVisible();
    });
  });

  test("keeps the typing when a command removes it, and is made again by Save", async ({ page, howdah }) => {
    await putFiles(howdah, { "notes/a.txt": "old" });
    await openViewer(page, "notes/a.txt");
    await startEditing(page);
    await fieldOf(page, "a.txt").fill("typed");
    await howdah.cli("fs", "-rm", "-r", "notes");
    await expect(hdfsRow(page, "notes")).toBeHidden();
    await press(page, "Save");
    await press(page, "Save mine");
    await expect.poll(() => storedText(howdah, "notes/a.txt")).toBe("typed");
  });

  test("goes to the trash with its typing, which only Undo brings back", async ({ page, howdah }) => {
    await putFiles(howdah, { "a.txt": "old" });
    await openViewer(page, "a.txt");
    await startEditing(page);
    await fieldOf(page, "a.txt").fill("typed");
    await hdfsRow(page, "a.txt").click();
    await page.keyboard.press("Delete");
    await press(page, "Undo");
    await hdfsRow(page, "a.txt").click();
    await expect(fieldOf(page, "a.txt")).toHaveValue("typed");
    await hdfsRow(page, "a.txt").click();
    await page.keyboard.press("Delete");
    await expect(page.getByRole("tab", { name: "a.txt" })).toBeHidden();
    await page.reload();
    await expect(page.getByRole("tab", { name: "WordCount.ts" })).toBeVisible();
    await expect(page.getByRole("tab", { name: "a.txt" })).toBeHidden();
  });
});

test.describe("typing in a project that was left before it was saved", () => {
  let params: { projectId: number };

  test.beforeEach(async ({ page, howdah }) => {
    await openNewFiles(page, howdah, { "notes.txt": "" });
    params = { projectId: (await howdah.api.call(listProjects, {}))[0]!.id };
    await howdah.api.call(createProject, { body: { name: "Other", templateId: "empty" } });
    await page.route(SAVES, (route) => route.abort());
    await page.keyboard.type("mine");
    await runFromPalette(page, "Open project");
    await page.getByRole("option", { name: "Other" }).click();
    await expect(button(page, "Not saved in another project")).toBeVisible();
  });

  test("is saved after a reload", async ({ page, howdah }) => {
    await page.reload();
    await expect(button(page, "Not saved in another project")).toBeVisible();
    await page.unroute(SAVES);
    await expect
      .poll(() => howdah.api.call(listEntries, { params }))
      .toContainEqual(expect.objectContaining({ path: "notes.txt", text: "mine" }));
  });

  test("is one click away", async ({ page }) => {
    await press(page, "Not saved in another project");
    await expect(editorOf(page, "notes.txt")).toBeAttached();
    await expect(shownCode(page)).toHaveText("mine");
  });
});

test("signing out saves the typing first", async ({ page, howdah }) => {
  await openNewFiles(page, howdah, { "notes.txt": "" });
  const held = new Promise<() => Promise<void>>((resolve) =>
    page.route(SAVES, (route) => resolve(() => route.continue()), { times: 1 }),
  );
  await page.keyboard.type("one");
  const release = await held;
  await page.keyboard.type(" two");
  await press(page, "File");
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await expect(page.getByRole("menu")).toBeHidden();
  await Promise.all([page.waitForEvent("load"), release()]);
  await expect(page.getByText("howdah login-link")).toBeVisible();
  await howdah.api.signIn((await howdah.cli("login-link")).match(/#(\S+)/)![1]!);
  expect(await savedText(howdah, "notes.txt")).toBe("one two");
});

test("signing out does not wait long for a save that gets no answer", async ({ page, howdah }) => {
  await openNewFiles(page, howdah, { "notes.txt": "" });
  await page.route(SAVES, () => {});
  await page.keyboard.type("one");
  await press(page, "File");
  await Promise.all([
    page.waitForResponse((response) => response.url().endsWith(signOut.path), { timeout: 10_000 }),
    page.getByRole("menuitem", { name: "Sign out" }).click(),
  ]);
});
