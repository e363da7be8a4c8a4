import { editorOf, openNewFiles, runFromPalette } from "./support/editor.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";

test("the palette, the menus and the shortcuts run the same commands", async ({ page }) => {
  await page.goto("/");
  const hdfs = page.getByRole("region", { name: "HDFS" });
  await expect(hdfs).toBeVisible();
  await page.keyboard.press("Control+b");
  await expect(hdfs).toBeHidden();
  await page.getByRole("button", { name: "View", exact: true }).click();
  await expectAccessible(page);
  await page.getByRole("menuitemradio", { name: "Sidebar" }).click();
  await expect(hdfs).toBeVisible();
  await page.keyboard.press("F1");
  await expect(page.getByRole("combobox", { name: "Search commands" })).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.type("sidebar");
  await expect(page.getByRole("option")).toHaveCount(1);
  await expect(page.getByRole("option")).toHaveAttribute("data-focused");
  await page.keyboard.press("Enter");
  await expect(hdfs).toBeHidden();
});

test("sizes, tabs, theme and projector mode are remembered", async ({ page, howdah }) => {
  await openNewFiles(page, howdah, { "a.ts": "" });
  const width = async () =>
    Math.round((await page.getByRole("region", { name: "HDFS" }).boundingBox())!.width);
  const before = await width();
  await page.locator("[role=separator][aria-orientation=vertical]").first().press("ArrowRight");
  await expect.poll(width).toBeGreaterThan(before);
  const resized = await width();
  await page.keyboard.press("Control+b");
  await page.keyboard.press("Control+b");
  await expect.poll(width).toBe(resized);
  for (const command of ["API reference", "Dark theme", "Projector mode"])
    await runFromPalette(page, command);
  await expect(page.locator("html")).toHaveCSS("font-size", "17px");

  await page.goto("/");
  await expect(page.getByRole("tab", { name: "a.ts" })).toBeVisible();
  await expect(page.getByRole("tab", { name: "API reference" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator("html")).toHaveCSS("font-size", "17px");
  await expect.poll(width).toBe(resized);
  await runFromPalette(page, "Reset the layout");
  await expect.poll(width).toBe(before);
});

test("every file has a URL, and Back returns to the one before", async ({ page, howdah }) => {
  const odd = "<script> 100% #1 '西遊記'.txt";
  await openNewFiles(page, howdah, { "a.ts": "", [odd]: "" });
  await page.keyboard.press("Control+p");
  await page.getByRole("option", { name: odd }).click();
  await expect(editorOf(page, odd)).toBeFocused();
  await expect(page).toHaveTitle(`${odd} · Howdah`);
  await page.reload();
  await expect(editorOf(page, odd)).toBeFocused();
  await page.goBack();
  await expect(editorOf(page, "a.ts")).toBeFocused();
});

test("a tab moves to the other side and closes, by keyboard", async ({ page, howdah }) => {
  await openNewFiles(page, howdah, { "a.ts": "" });
  const tab = page.getByRole("tab", { name: "a.ts" });
  await tab.press("Shift+F10");
  await page.getByRole("menuitem", { name: "Move tab to the other side" }).press("Enter");
  await expect(page.getByRole("tablist", { name: "Documents on the right" })).toHaveText("a.ts");
  await expect(editorOf(page, "a.ts")).toBeFocused();
  await tab.press("Delete");
  await expect(tab).toBeHidden();
});

test("an area takes the whole window, until something opens behind it", async ({ page, howdah }) => {
  await openNewFiles(page, howdah, { "a.ts": "" });
  const panel = page.getByRole("region", { name: "Bottom panel" });
  await panel.getByRole("button", { name: "Maximize" }).click();
  await expect(page.getByRole("tab", { name: "a.ts" })).toBeHidden();
  expect((await panel.boundingBox())!.width).toBe(1366);
  await runFromPalette(page, "API reference");
  await expect(page.getByRole("searchbox", { name: "Search the API" })).toBeFocused();
  await expect(page.getByRole("tab", { name: "a.ts" })).toBeVisible();
});

test("F6 leads out of the editor and through every area", async ({ page, howdah }) => {
  await openNewFiles(page, howdah, { "a.ts": "" });
  const stops = [
    page.getByRole("tab", { name: "Console" }),
    page.getByRole("button", { name: "File", exact: true }),
    page.getByRole("tree").first(),
    page.getByRole("region", { name: "HDFS" }).getByRole("tree"),
    page.getByRole("tab", { name: "a.ts" }),
  ];
  for (const stop of stops) {
    await page.keyboard.press("F6");
    await expect(stop).toBeFocused();
  }
});

test("a refused field is red while it has the focus, until the first keystroke", async ({ page }) => {
  await page.goto("/");
  await expect(editorOf(page, "WordCount.ts")).toBeVisible();
  await runFromPalette(page, "Teach a class");
  const field = page.getByLabel("Class name");
  const message = page.getByText("Fill this in.");
  await field.press("Enter");
  const red = await message.evaluate((element) => getComputedStyle(element).color);
  await expect(field).toBeFocused();
  await expect(field).toHaveCSS("outline-color", red);
  await expect(field).toHaveCSS("border-color", red);
  await field.press("a");
  await expect(message).toBeHidden();
  await expect(field).not.toHaveCSS("outline-color", red);
});

test("signing out leads to a page that says how to get a link", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("button", { name: "File", exact: true }).click();
  // The page says so once before it reloads, and once after.
  await Promise.all([page.waitForEvent("load"), page.getByRole("menuitem", { name: "Sign out" }).click()]);
  await expect(page.getByText("howdah login-link")).toBeVisible();
  await page.goto("/sign-in#used");
  await expect(page.getByRole("alert")).toHaveText("This link has been used already, or is too old.");
  await expectAccessible(page);
});

test.describe("with a Chinese browser", () => {
  test.use({ locale: "zh-TW" });

  test("the language follows the browser, and can be switched", async ({ page }) => {
    await page.goto("/");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-TW");
    await page.getByRole("button", { name: "語言" }).click();
    await page.getByRole("menuitemradio", { name: "English" }).click();
    await expect(page.getByRole("button", { name: "Run on Hadoop" })).toBeVisible();
  });
});

test.describe("at 200% zoom", () => {
  test.use({ viewport: { width: 683, height: 384 }, deviceScaleFactor: 2 });

  test("Run and every menu stay within reach", async ({ page }) => {
    await page.goto("/");
    await expect(page.getByRole("button", { name: "Run on Hadoop" })).toBeInViewport({ ratio: 1 });
    await page.getByRole("button", { name: "Menus" }).click();
    await page.getByRole("menuitem", { name: "API reference" }).click();
    await expect(page.getByRole("searchbox", { name: "Search the API" })).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });
});
