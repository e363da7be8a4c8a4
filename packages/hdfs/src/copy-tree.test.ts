import { temporaryDataFolder, temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { expect, test } from "vitest";
import { builtInFileSystem } from "./built-in/built-in-file-system.ts";
import { copyTree } from "./copy-tree.ts";
import { diskFiles } from "./disk/disk-files.ts";
import { refused } from "./testing/file-system-suite.ts";
import { putFiles, readFiles } from "./testing/files.ts";

test("a folder goes to HDFS and back unchanged, and replaces files only when told to", async () => {
  const disk = diskFiles(temporaryPath());
  const hdfs = builtInFileSystem(temporaryDataFolder(), "student");
  const files = { "雲 端/empty": "", "a/b/large": "0123456".repeat(500_000), small: "x" };
  await putFiles(disk, files);
  await copyTree(disk, disk.workingDirectory, hdfs, "/user/student/in");

  const back = `${disk.workingDirectory}/back`;
  await copyTree(hdfs, "/user/student/in", disk, back);
  await refused(copyTree(hdfs, "/user/student/in", disk, back), "FileAlreadyExistsException");
  await copyTree(hdfs, "/user/student/in", disk, back, { overwrite: true });
  expect(await readFiles(disk, "back")).toEqual(files);
});
