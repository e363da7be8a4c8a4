import type { Locator, Page } from "@playwright/test";
import { editorOf, openNewFiles, SAVES, savedText, shownCode, textsInHistory } from "./support/editor.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";

function status(page: Page, text: string): Locator {
  return page.getByRole("contentinfo").getByText(text, { exact: true });
}

test.beforeEach(({ page, howdah }) => openNewFiles(page, howdah, { "notes.txt": "" }));

test("the status says Saved only once the server has the text", async ({ page, howdah }) => {
  const held = new Promise<() => Promise<void>>((resolve) =>
    page.route(SAVES, (route) => resolve(() => route.continue()), { times: 1 }),
  );
  await page.keyboard.type("one");
  const release = await held;
  await page.keyboard.type(" two");
  await expect(status(page, "Saving…")).toBeVisible();
  await release();
  await expect(status(page, "Saved")).toBeVisible();
  expect(await savedText(howdah, "notes.txt")).toBe("one two");
});

test("work typed without a connection survives a reload", async ({ page, howdah }) => {
  await page.route(SAVES, (route) => route.abort());
  await page.keyboard.type("offline");
  await expect(status(page, "Not saved")).toBeVisible();
  await page.reload();
  await expect(shownCode(page)).toHaveText("offline");
  await page.unroute(SAVES);
  await expect(status(page, "Saved")).toBeVisible();
  expect(await savedText(howdah, "notes.txt")).toBe("offline");
});

test("work typed while the server is down is saved when it returns", async ({ page, howdah }) => {
  await howdah.stop("SIGKILL");
  await page.keyboard.type("patience");
  await expect(status(page, "Not saved")).toBeVisible();
  await expect(page.getByText("Offline. Reconnecting…")).toBeVisible();
  await howdah.start();
  await expect(status(page, "Saved")).toBeVisible();
  expect(await savedText(howdah, "notes.txt")).toBe("patience");
});

test.describe("two tabs", () => {
  let second: Page;

  test.beforeEach(async ({ page, context }) => {
    second = await context.newPage();
    await second.goto(page.url());
    await expect(editorOf(second, "notes.txt")).toBeFocused();
  });

  test("each shows what the other saves", async ({ page }) => {
    await page.keyboard.type("first");
    await expect(shownCode(second)).toHaveText("first");
    await second.keyboard.press("End");
    await second.keyboard.type(" second");
    await expect(shownCode(page)).toHaveText("first second");
  });

  for (const [choice, kept] of [
    ["Keep my version", "mine"],
    ["Use the other version", "theirs"],
  ] as const) {
    test(`edits on both sides wait for a choice: ${choice}`, async ({ page, howdah }) => {
      await page.route(SAVES, (route) => route.abort());
      await page.keyboard.type("mine");
      await second.keyboard.type("theirs");
      await expect.poll(() => savedText(howdah, "notes.txt")).toBe("theirs");
      await page.unroute(SAVES);
      await page.reload();
      await expect(status(page, "Not saved: changed elsewhere")).toBeVisible();
      await expectAccessible(page);
      await page.getByRole("button", { name: "Compare" }).click();
      await expect(page.getByRole("dialog")).toContainText(/theirs.*mine/);
      await expectAccessible(page);
      await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
      expect(await savedText(howdah, "notes.txt")).toBe("theirs");

      await page.getByRole("button", { name: choice }).click();
      await expect(status(page, "Saved")).toBeVisible();
      expect(await savedText(howdah, "notes.txt")).toBe(kept);
      for (const tab of [page, second]) await expect(shownCode(tab)).toHaveText(kept);
      expect(await textsInHistory(howdah, "notes.txt")).toContain("theirs");
    });
  }
});
