import { mkdir, truncate, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { getQuota, statFile, uploadZip } from "@howdah/protocol/files";
import { rawZip } from "@howdah/server/zip/testing/raw-zip";
import { unzip } from "@howdah/server/zip/testing/unzip";
import type { Page } from "@playwright/test";
import { press } from "./support/controls.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import {
  downloadFromMenu,
  dropOn,
  expectListedAt,
  HOME,
  hdfsRow,
  putFiles,
  storedText,
} from "./support/hdfs.ts";
import { runButton } from "./support/runs.ts";

async function localFile(name: string, contents: string | Buffer) {
  const path = test.info().outputPath(name);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, contents);
  return path;
}

async function fromMenu(page: Page, row: string, entry: string) {
  await hdfsRow(page, row).click({ button: "right" });
  await page.getByRole("menuitem", { name: entry, exact: true }).click();
}

async function answer(page: Page, text: string) {
  await page.getByRole("dialog").getByRole("textbox").fill(text);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("dropped files and whole folders upload, and nothing is replaced without asking", async ({
  page,
  howdah,
}) => {
  const book = await localFile("西遊記 #1 100%.txt", "第一回");
  const folder = dirname(dirname(await localFile("books/deep/a.txt", "a")));
  await mkdir(`${folder}/empty`);
  await page.goto("/");
  await dropOn(hdfsRow(page, HOME), book, folder);
  await expect(page.getByText("Uploaded 2 items.")).toBeVisible();
  expect(await storedText(howdah, "books/deep/a.txt")).toBe("a");
  expect(await howdah.api.call(statFile, { query: { path: `${HOME}/books/empty` } })).not.toBeNull();

  await writeFile(book, "第二回");
  await dropOn(hdfsRow(page, HOME), book);
  await expect(page.getByRole("dialog")).toContainText("already has 西遊記 #1 100%.txt");
  await expectAccessible(page);
  await press(page, "Keep both");
  await expect(hdfsRow(page, "西遊記 #1 100%-2.txt")).toBeVisible();
  expect(await storedText(howdah, "西遊記 #1 100%.txt")).toBe("第一回");

  await dropOn(hdfsRow(page, HOME), book);
  await press(page, "Replace");
  await expect.poll(() => storedText(howdah, "西遊記 #1 100%.txt")).toBe("第二回");
});

test("a chosen folder uploads, a zip unpacks, and one that escapes is refused", async ({ page, howdah }) => {
  const choose = async (button: string, path: string) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
    await chooser.setFiles(path);
  };
  await page.goto("/");
  await localFile("logs/Thumbs.db", "Windows");
  await choose("Upload a folder…", dirname(await localFile("logs/cafe\u0301.log", "one")));
  await expect(page.getByText("Uploaded logs.")).toBeVisible();
  expect(await storedText(howdah, "logs/caf\u00e9.log")).toBe("one");
  expect(await storedText(howdah, "logs/Thumbs.db")).toBeUndefined();

  const inGbk = rawZip({ name: Buffer.from("cafdbedd", "hex"), contents: "data" });
  await choose("Upload files…", await localFile("windows.zip", inGbk));
  await press(page, "Unpack");
  await page.getByRole("button", { name: "File names" }).click();
  await page.getByRole("option", { name: "数据 · GBK" }).click();
  await press(page, "Unpack");
  await expect.poll(() => storedText(howdah, "windows/数据")).toBe("data");

  await choose("Upload files…", await localFile("good.zip", rawZip({ name: "good/a", contents: "a" })));
  await press(page, "Unpack");
  await expect.poll(() => storedText(howdah, "good/a")).toBe("a");

  await choose("Upload files…", await localFile("bad.zip", rawZip({ name: "a" }, { name: "../b" })));
  await press(page, "Unpack");
  await expect(page.getByText("../b in the zip points outside its folder")).toBeVisible();
  expect(await storedText(howdah, "bad/a")).toBeUndefined();
});

test("a zip says that it replaces the whole folder of its name", async ({ page, howdah }) => {
  await putFiles(howdah, { "books/old.txt": "old" });
  await page.goto("/");
  await dropOn(
    hdfsRow(page, HOME),
    await localFile("books.zip", rawZip({ name: "new.txt", contents: "new" })),
  );
  await press(page, "Unpack");
  await expect(page.getByRole("dialog")).toContainText("A zip replaces the whole folder");
  await press(page, "Replace");
  await expect.poll(() => storedText(howdah, "books/new.txt")).toBe("new");
  expect(await storedText(howdah, "books/old.txt")).toBeUndefined();
  expect(await storedText(howdah, `.Trash/Current${HOME}/books/old.txt`)).toBe("old");
});

test("an upload shows progress and can be cancelled", async ({ page, howdah }) => {
  const path = await localFile("large.bin", "");
  await truncate(path, 2 ** 28);
  await page.goto("/");
  await expect(runButton(page)).toBeEnabled();
  const network = await page.context().newCDPSession(page);
  const slow = { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: 2 ** 20 };
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", slow);
  const before = await howdah.api.call(getQuota);
  await dropOn(hdfsRow(page, HOME), path);
  await expect(page.getByRole("progressbar", { name: "Uploading large.bin" })).toBeVisible();
  await expect(page.getByText(/^[\d.]+ [KM]B of 256 MB$/)).toBeVisible();
  await expectAccessible(page);
  await press(page, "Cancel uploading large.bin");
  await expect(page.getByText("Cancelled uploading large.bin.")).toBeVisible();
  await expect.poll(() => howdah.api.call(getQuota)).toEqual(before);
});

test("create, rename, copy, move and download, with names that must stay text", async ({ page, howdah }) => {
  const odd = `<img src=x onerror=alert(1)> "雲" 5% #'`;
  await putFiles(howdah, { "a.txt": "a", "b.txt": "b" });
  await page.goto("/");
  await expectListedAt(page, "input");
  await fromMenu(page, HOME, "New folder…");
  await answer(page, odd);
  await expectListedAt(page, odd);
  await hdfsRow(page, "a.txt").click();
  await page.keyboard.press("F2");
  await answer(page, "論語.txt");
  await expect(page.getByRole("tab", { name: "論語.txt" })).toBeVisible();

  await hdfsRow(page, "論語.txt").click();
  await hdfsRow(page, "b.txt").click({ modifiers: ["ControlOrMeta"] });
  await fromMenu(page, "b.txt", "Copy to…");
  await answer(page, "copies");
  await expect.poll(() => storedText(howdah, "copies/論語.txt")).toBe("a");
  await hdfsRow(page, "copies").dragTo(hdfsRow(page, odd));
  await expectListedAt(page, `${odd}/copies`);

  await hdfsRow(page, "copies").click({ button: "right" });
  await expectAccessible(page);
  const zip = await downloadFromMenu(page, "Download");
  expect(zip.name).toBe("copies.zip");
  expect(await unzip(zip.bytes)).toEqual({ "copies/": "", "copies/b.txt": "b", "copies/論語.txt": "a" });
  await hdfsRow(page, "copies").click({ button: "right" });
  expect(String((await downloadFromMenu(page, "Download merged")).bytes)).toBe("ba");

  await fromMenu(page, odd, "Properties…");
  await expect(page.getByRole("dialog")).toContainText(`${HOME}/${odd}`);
  await expect(page.getByRole("dialog")).toContainText("drwxr-xr-x");
  await expectAccessible(page);
});

test("what is deleted can be brought back, until the trash is emptied", async ({ page, howdah }) => {
  await putFiles(howdah, { "a.txt": "a" });
  await page.goto("/");
  const remove = async () => {
    await hdfsRow(page, "a.txt").click();
    await page.keyboard.press("Delete");
    await expect(hdfsRow(page, "a.txt")).toBeHidden();
  };
  await remove();
  await press(page, "Undo");
  await remove();
  await hdfsRow(page, "Trash").click();
  await fromMenu(page, "a.txt", "Restore");
  await expectListedAt(page, "a.txt");
  expect(await storedText(howdah, "a.txt")).toBe("a");

  await hdfsRow(page, "Trash").click();
  await remove();
  await fromMenu(page, "Trash", "Empty the trash…");
  await press(page, "Delete");
  await expect.poll(() => howdah.api.call(statFile, { query: { path: `${HOME}/.Trash` } })).toBeNull();
});

test("the tree follows the command line, and lists a large folder as it is scrolled", async ({
  page,
  howdah,
}) => {
  await page.goto("/");
  await expect(hdfsRow(page, "input")).toBeVisible();
  await howdah.cli("fs", "-mkdir", "from-the-shell");
  await expect(hdfsRow(page, "from-the-shell")).toBeVisible();

  const body = rawZip(...Array.from({ length: 1500 }, (_, index) => ({ name: `f${1000 + index}` })));
  await howdah.api.call(uploadZip, { query: { path: `${HOME}/many` }, body });
  await hdfsRow(page, "many").click();
  await expect(async () => {
    await page.keyboard.press("End");
    await expect(hdfsRow(page, "f2499")).toBeVisible({ timeout: 500 });
  }).toPass();
});

test("an upload that meets the limit on requests waits, and goes on", async ({ page, howdah }) => {
  const json = { code: "request-rate", message: "", details: { limit: 60_000, seconds: 1 } };
  await page.route("**/api/files/contents?*", (route) => route.fulfill({ status: 429, json }), { times: 1 });
  await page.goto("/");
  const refused = page.waitForResponse((response) => response.status() === 429);
  await dropOn(hdfsRow(page, "input"), await localFile("late.txt", "at last"));
  await refused;
  await expect.poll(() => storedText(howdah, "input/late.txt")).toBe("at last");
});
