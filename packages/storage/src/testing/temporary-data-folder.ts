import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { type DataFolder, openDataFolder } from "../data-folder.ts";

/** An empty folder on the disk, removed when the test ends. */
export function temporaryPath(): string {
  const path = mkdtempSync(join(tmpdir(), "howdah-test-"));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

/** An open data folder, closed when the test ends. */
export function temporaryDataFolder(path = temporaryPath()): DataFolder {
  const folder = openDataFolder(path);
  onTestFinished(() => folder.close());
  return folder;
}
