import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { expect, test } from "vitest";
import { readDiskFolder } from "./file-set.ts";

test("a symbolic link is refused by name, unless it lies among what is left out anyway", async () => {
  const root = temporaryPath();
  const limits = { files: 10, bytes: 100 };
  for (const folder of ["hidden", "node_modules"]) mkdirSync(join(root, folder));
  writeFileSync(join(root, "book.txt"), "text");
  symlinkSync("../book.txt", join(root, "node_modules/book.txt"));
  expect([...(await readDiskFolder(root, limits)).keys()]).toEqual(["book.txt"]);
  symlinkSync("../book.txt", join(root, "hidden/book.txt"));
  await expect(readDiskFolder(root, limits)).rejects.toThrow(/hidden\/book.txt: is a symbolic link/);
});
