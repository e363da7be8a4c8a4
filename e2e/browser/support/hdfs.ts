import { readFile } from "node:fs/promises";
import { posix } from "node:path";
import { downloadFiles, uploadFile } from "@howdah/protocol/files";
import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures.ts";
import type { HowdahProcess } from "./howdah-process.ts";

export const HOME = "/user/owner";

/** Paths are relative to the owner's home, here and below. */
export async function putFiles(
  howdah: HowdahProcess,
  files: Record<string, string | Uint8Array>,
): Promise<void> {
  const put = ([name, body]: [string, string | Uint8Array]): Promise<unknown> =>
    howdah.api.call(uploadFile, { query: { path: `${HOME}/${name}`, replace: true }, body });
  await Promise.all(Object.entries(files).map(put));
}

export function storedText(howdah: HowdahProcess, name: string): Promise<string | undefined> {
  return howdah.api.call(downloadFiles, { query: { path: `${HOME}/${name}` } }).then(String, () => undefined);
}

export function hdfsRow(page: Page, name: string): Locator {
  return page.getByRole("tree", { name: "HDFS" }).getByRole("treeitem", { name, exact: true });
}

/** Waits until the tree has caught up with a move, and has just one row of that name. */
export async function expectListedAt(page: Page, path: string): Promise<void> {
  const rows = hdfsRow(page, posix.basename(path));
  const paths = () => rows.evaluateAll((all) => all.map((row) => row.getAttribute("title")!.split("\n")[0]));
  await expect.poll(paths).toEqual([`${HOME}/${path}`]);
}

/** Waits for the project's tab too, whose arrival makes the viewer narrower. */
export async function openViewer(page: Page, name: string): Promise<void> {
  await page.goto(`/hdfs${HOME}/${name.split("/").map(encodeURIComponent).join("/")}`);
  await expect(page.getByRole("tab", { name: "WordCount.ts" })).toBeVisible();
}

/** Drags files and folders of the disk onto `target`, as from a file manager. */
export async function dropOn(target: Locator, ...paths: string[]): Promise<void> {
  await target.waitFor();
  const { x, y, width, height } = (await target.boundingBox())!;
  const session = await target.page().context().newCDPSession(target.page());
  const data = { items: [], files: paths, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: x + width / 2, y: y + height / 2, data });
  }
  await session.detach();
}

/** Picks an entry of the open menu, and gives what the browser then saves. */
export async function downloadFromMenu(page: Page, entry: string): Promise<{ name: string; bytes: Buffer }> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("menuitem", { name: entry, exact: true }).click(),
  ]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}
