import { existsSync, symlinkSync } from "node:fs";
import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { expect, test } from "vitest";
import { refused } from "../testing/file-system-suite.ts";
import { putFile, putFiles, readFiles, readText } from "../testing/files.ts";
import { confinedDiskFiles } from "./confined-disk-files.ts";
import { diskFiles } from "./disk-files.ts";

async function confine(...args: string[]) {
  const root = temporaryPath();
  await putFiles(diskFiles(root), {
    "job/main.ts": "code",
    "job/.env": "hidden",
    "job/sub/.git/config": "hidden",
    "job/data/howdah.db": "hidden",
    "job-2/secret": "hidden",
    "in/a": "a",
    "in/.b": "hidden",
    "skip.txt": "skip",
    ".key": "hidden",
  });
  symlinkSync(`${root}/job-2`, `${root}/job/out-link`);
  symlinkSync(`${root}/job/.env`, `${root}/job/env-link`);
  symlinkSync(`${root}/job/main.ts`, `${root}/job/in-link`);
  const folders = { workingDirectory: root, programFolder: `${root}/job`, dataFolder: `${root}/job/data` };
  return { root, files: confinedDiskFiles({ ...folders, args }) };
}

test("a program sees its folder and what its arguments name", async () => {
  const { files } = await confine("in", "-Dfiles=x,skip.txt#s", "new/out");
  expect(await readFiles(files, "job")).toEqual({ "main.ts": "code", "in-link": "code" });
  expect(await readFiles(files, "in")).toEqual({ a: "a" });
  expect(await readText(files, "skip.txt")).toBe("skip");
  await putFile(files, "new/out/part", "result");
  expect(await readText(files, "new/out/part")).toBe("result");
});

test("dot-files, links that lead out and the data folder stay closed, even when named", async () => {
  const { files } = await confine("", ".key", "job/out-link", "job/out-link/secret", "job/data");
  for (const path of [
    ".key",
    "in/a",
    "job-2/secret",
    "job/.env",
    "job/env-link",
    "job/out-link/secret",
    "job/data/howdah.db",
  ]) {
    await refused(readText(files, path), "AccessControlException");
    expect(files.sourceBytes(`../${path}`)).toBeUndefined();
  }
  await refused(putFile(files, "job/out-link/new/file", ""), "AccessControlException");
  expect(String(files.sourceBytes("main.ts"))).toBe("code");
});

test("a program never replaces a file, nor deletes one that it cannot see", async () => {
  const { root, files } = await confine("in");
  await refused(putFile(files, "in/a", "new", { overwrite: true }), "FileAlreadyExistsException");
  await refused(files.delete(`${root}/in`, true), "PathIsNotEmptyDirectoryException");
  expect(existsSync(`${root}/in/.b`)).toBe(true);
});
