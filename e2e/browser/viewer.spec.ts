import { gzipSync } from "node:zlib";
import { downloadFiles, setPermission, trashFiles } from "@howdah/protocol/files";
import { routeUrl } from "@howdah/protocol/route";
import type { Page } from "@playwright/test";
import { press } from "./support/controls.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { downloadFromMenu, HOME, hdfsRow, openViewer, putFiles, storedText } from "./support/hdfs.ts";

const lines = (page: Page) => page.locator(".viewer-line:visible");

async function fromMenu(page: Page, entry: string) {
  await press(page, "More actions");
  await page.getByRole("menu").getByText(entry, { exact: true }).click();
}

test("a file is paged through and searched, with its blocks drawn over it", async ({ page, howdah }) => {
  await putFiles(howdah, {
    "book #1.txt": Array.from({ length: 1000 }, (_, n) => `line ${1001 + n}\n`).join(""),
  });
  await openViewer(page, "book #1.txt");
  await expect(lines(page).first()).toHaveText("line 1001");
  await press(page, "Next page");
  await expect(lines(page).first()).toHaveText("line 1201");
  await press(page, "Last page");
  await expect(lines(page).last()).toHaveText("line 2000");
  await press(page, "Previous page");
  await expect(lines(page).first()).toHaveText("line 1601");
  await page.getByRole("slider", { name: "Position in the file" }).fill("0.5");
  await expect(lines(page).first()).toHaveText("line 1501");

  await page.getByRole("searchbox", { name: "Search", exact: true }).fill("E 177");
  await expect(page.getByText("10 matching lines")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("option", { name: "line 1777" }).click();
  await expect(lines(page).first().locator("mark")).toHaveText("e 177");
  await expect(lines(page).first()).toHaveAttribute("data-label", "777");

  await fromMenu(page, "Show blocks");
  await page.getByRole("button", { name: "Block size" }).click();
  await page.getByRole("option", { name: "1 KB", exact: true }).click();
  await expect(page.getByText("10 blocks of up to 1 KB")).toBeVisible();
  await press(page, "Block 2");
  await expect(lines(page).first()).toHaveText("lineBlock 2 1103");
  await expectAccessible(page);
});

test("a job's output shows as one text, a table and a chart, follows changes, and exports", async ({
  page,
  howdah,
}) => {
  await putFiles(howdah, {
    "out/_SUCCESS": "",
    "out/part-r-00000": "<b>悟空</b>\t7\n",
    "out/part-r-00001.gz": gzipSync("=八戒\t30\n"),
  });
  await openViewer(page, "out");
  await expect(lines(page)).toHaveText(["<b>悟空</b>\t7", "=八戒\t30"]);
  await page.getByRole("radio", { name: "Table" }).click();
  await expect(page.getByRole("cell", { name: "<b>悟空</b>" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Chart" }).click();
  await expect(page.getByRole("rowheader")).toHaveText(["=八戒", "<b>悟空</b>"]);
  await expectAccessible(page);
  await putFiles(howdah, { "out/part-r-00000": "悟空\t70\n" });
  await expect(page.getByRole("rowheader")).toHaveText(["悟空", "=八戒"]);

  await press(page, "More actions");
  const { name, bytes } = await downloadFromMenu(page, "Export as CSV");
  expect([name, String(bytes)]).toEqual(["out.csv", `\ufeff"悟空",70\r\n"'=八戒",30\r\n`]);

  await fromMenu(page, "List the files");
  await expect(page.getByRole("row", { name: "_SUCCESS" })).toContainText("-rw-r--r--");
  await expectAccessible(page);
});

test("a file that is not UTF-8 says so, shows in its encoding, and converts with undo", async ({
  page,
  howdah,
}) => {
  const big5 = Buffer.from("a46ca4ea0a", "hex");
  await putFiles(howdah, { "old.txt": big5 });
  await openViewer(page, "old.txt");
  await expect(page.getByText("This file is not UTF-8 text")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Encoding" }).click();
  await page.getByRole("option", { name: "Big5" }).click();
  await expect(lines(page)).toHaveText(["子曰"]);
  await press(page, "Convert to UTF-8");
  await expect.poll(() => storedText(howdah, "old.txt")).toBe("子曰\n");
  await expect(page.getByRole("button", { name: "Encoding" })).toBeHidden();
  await expect(lines(page)).toHaveText(["子曰"]);
  await press(page, "Undo");
  await expect(page.getByText("This file is not UTF-8 text")).toBeVisible();
  expect(await howdah.api.call(downloadFiles, { query: { path: `${HOME}/old.txt` } })).toEqual(big5);
});

test("editing keeps line endings, outlives its tab, and asks before it replaces a newer file", async ({
  page,
  howdah,
}) => {
  await putFiles(howdah, { "notes.txt": "a\t1\r\n" });
  await openViewer(page, "notes.txt");
  await fromMenu(page, "Edit");
  const editor = page.getByRole("textbox", { name: "Editing notes.txt" });
  await editor.press("ControlOrMeta+End");
  for (const key of ["b", "Tab", "2", "Enter"]) await editor.press(key);
  await expectAccessible(page);
  await page.getByRole("tab", { name: "notes.txt" }).press("Delete");
  await putFiles(howdah, { "notes.txt": "newer" });
  await hdfsRow(page, "notes.txt").click();
  await editor.press("ControlOrMeta+s");
  await press(page, "Save mine");
  await expect(lines(page)).toHaveText(["a\t1", "b\t2"]);
  expect(await storedText(howdah, "notes.txt")).toBe("a\t1\r\nb\t2\r\n");
  await press(page, "Undo");
  await expect(lines(page)).toHaveText(["newer"]);
});

test("a file that cannot be saved says why in place of Edit", async ({ page, howdah }) => {
  const path = `${HOME}/notes.txt`;
  const entry = (name: string) => page.getByRole("menuitem", { name, exact: true });
  await putFiles(howdah, { "notes.txt": "a" });
  await howdah.api.call(setPermission, { body: { path, permission: 0o444 } });
  await openViewer(page, "notes.txt");
  await press(page, "More actions");
  await expect(entry("Cannot edit: read-only")).toBeDisabled();
  await howdah.api.call(setPermission, { body: { path, permission: 0o644 } });
  await expect(entry("Edit")).toBeEnabled();

  const { done } = await howdah.api.call(trashFiles, { body: { paths: [path] } });
  await page.goto(`/hdfs${done[0]!.to}?edit=1`);
  await expect(page.getByText("Cannot edit: in the trash")).toBeVisible();
  await expect(lines(page)).toHaveText(["a"]);
});

for (const [name, source] of Object.entries({
  "page.html": "<script>localStorage.ran = 1</script>",
  "image.svg": '<svg xmlns="http://www.w3.org/2000/svg" onload="localStorage.ran = 1"/>',
})) {
  test(`an uploaded ${name} is text in the viewer, and a download at its own address`, async ({
    page,
    howdah,
  }) => {
    await putFiles(howdah, { [name]: source });
    await openViewer(page, name);
    await expect(lines(page)).toHaveText([source]);
    const url = routeUrl(downloadFiles, { query: { path: `${HOME}/${name}` } });
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.evaluate((to) => location.assign(to), url),
    ]);
    expect(download.suggestedFilename()).toBe(name);
    expect(await page.evaluate(() => localStorage.ran)).toBeUndefined();
  });
}
