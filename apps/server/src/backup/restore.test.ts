import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DATABASE_FILE } from "@howdah/storage";
import { temporaryDataFolder } from "@howdah/storage/testing/temporary-data-folder";
import { expect, test } from "vitest";
import { backUp } from "./back-up.ts";
import { restore } from "./restore.ts";

test("a folder that only Finder or Explorer has written to counts as empty", async () => {
  const folder = temporaryDataFolder();
  const { path } = await folder.makeTemporaryFolder();
  const [backup, target] = [join(path, "backup.tar"), join(path, "restored")];
  const { signal } = new AbortController();
  await backUp(folder, backup, signal);
  await mkdir(target);
  for (const name of [".DS_Store", "desktop.ini"]) await writeFile(join(target, name), "");
  await restore(backup, target, signal);
  expect(await readdir(target)).toContain(DATABASE_FILE);
  await expect(restore(backup, target, signal)).rejects.toThrow(/is not empty/);
});
