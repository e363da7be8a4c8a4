import { getRevision, listRevisions } from "@howdah/protocol/project-tree";
import { listEntries, listProjects, saveFile } from "@howdah/protocol/projects";
import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixtures.ts";
import type { HowdahProcess } from "./howdah-process.ts";

/** The requests of autosave, for `page.route`. */
export const SAVES = "**/api/projects/*/file";

async function firstProjectId(howdah: HowdahProcess): Promise<number> {
  return (await howdah.api.call(listProjects, {}))[0]!.id;
}

/** Adds files to the user's first project, and opens the first of them. */
export async function openNewFiles(
  page: Page,
  howdah: HowdahProcess,
  files: Record<string, string>,
): Promise<void> {
  const projectId = await firstProjectId(howdah);
  for (const [path, text] of Object.entries(files)) {
    await howdah.api.call(saveFile, { params: { projectId }, body: { path, text, baseRevision: 0 } });
  }
  const path = Object.keys(files)[0]!;
  await page.goto(`/projects/${projectId}/files/${path.split("/").map(encodeURIComponent).join("/")}`);
  await expect(editorOf(page, path)).toBeFocused();
}

/** What the server has of a file of the user's first project. */
async function savedFile(howdah: HowdahProcess, path: string) {
  const entries = await howdah.api.call(listEntries, { params: { projectId: await firstProjectId(howdah) } });
  return entries.filter((entry) => entry.kind === "file").find((file) => file.path === path);
}

export async function savedText(howdah: HowdahProcess, path: string): Promise<string | null | undefined> {
  return (await savedFile(howdah, path))?.text;
}

export async function textsInHistory(howdah: HowdahProcess, path: string): Promise<string[]> {
  const { api } = howdah;
  const projectId = await firstProjectId(howdah);
  const fileId = (await savedFile(howdah, path))!.id;
  const revisions = await api.call(listRevisions, { params: { projectId, fileId } });
  const reads = revisions.map(({ revision }) => api.call(getRevision, { params: { projectId, revision } }));
  return (await Promise.all(reads)).map(({ text }) => text);
}

export function editorOf(page: Page, path: string): Locator {
  return page.getByRole("textbox", { name: path });
}

export async function replaceCode(page: Page, path: string, source: string): Promise<void> {
  await editorOf(page, path).focus();
  await page.keyboard.press("ControlOrMeta+A");
  // One line, which the editor will not indent or close brackets in.
  await page.keyboard.insertText(source.replace(/\/\/.*|\n/g, " "));
}

/** The lines that the leftmost visible editor shows. */
export function shownCode(page: Page): Locator {
  return page.locator(".view-lines:visible").first();
}

export async function runFromPalette(page: Page, title: string): Promise<void> {
  // A dialog may outlast the sight of its result, and until it has gone no shortcut works.
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.press("F1");
  await page.getByRole("dialog").getByRole("combobox").fill(title);
  await page.getByRole("option", { name: title }).first().click();
}
