import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { temporaryDataFolder, temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { describe, expect, onTestFinished, test } from "vitest";
import { builtInFileSystem } from "../built-in/built-in-file-system.ts";
import { writeWhole } from "../copy-tree.ts";
import { confinedDiskFiles } from "../disk/confined-disk-files.ts";
import { diskFiles } from "../disk/disk-files.ts";
import { fileSystemSuite, refused } from "../testing/file-system-suite.ts";
import { putFile, putFiles, readFiles, readText } from "../testing/files.ts";
import { type OverlayOptions, openOverlay } from "./open-overlay.ts";

function overlayOn(folder = temporaryDataFolder(), options: Partial<OverlayOptions> = {}) {
  const base = options.fileSystem ?? builtInFileSystem(folder, "student");
  const overlay = openOverlay({
    fileSystem: base,
    localFiles: diskFiles(temporaryPath()),
    makeScratchFolder: () => folder.makeTemporaryFolder(),
    ...options,
  });
  onTestFinished(() => overlay.close());
  return { ...overlay, base, folder };
}

const at = (path: string) => `/user/student/${path}`;

describe("as a FileSystem", () => {
  fileSystemSuite(async () => {
    const { fileSystem, folder } = overlayOn();
    return [fileSystem, overlayOn(folder, { fileSystem: builtInFileSystem(folder, "other") }).fileSystem];
  });
});

test("an append goes after one that was committed meanwhile", async () => {
  const { fileSystem: hdfs, base } = overlayOn();
  await putFile(base, "log", "one ");
  await writeWhole(await hdfs.append(at("log")), async (slow) => {
    await slow.write([Buffer.from("three")]);
    await writeWhole(await hdfs.append(at("log")), (sink) => sink.write([Buffer.from("two ")]));
  });
  expect(await readText(hdfs, "log")).toBe("one two three");
});

test("every kind of change shows in the overlay, and none underneath", async () => {
  const { fileSystem: hdfs, base } = overlayOn();
  const before = { "in/a": "1", "in/deep/b": "2", "out/part": "old", log: "one " };
  await putFiles(base, before);
  await hdfs.rename(at("in"), at("moved"));
  await hdfs.copy(at("moved/deep"), at("copy"));
  await hdfs.delete(at("out"), true);
  await putFiles(hdfs, { "out/new": "3", "moved/c": "4" });
  await putFile(hdfs, "moved/a", "5", { overwrite: true });
  await writeWhole(await hdfs.append(at("log")), (sink) => sink.write([Buffer.from("two")]));
  expect(await readFiles(hdfs, ".")).toEqual({
    "copy/b": "2",
    log: "one two",
    "moved/a": "5",
    "moved/c": "4",
    "moved/deep/b": "2",
    "out/new": "3",
  });
  expect(await readFiles(base, ".")).toEqual(before);
});

test("overlays on a shared one read what it first saw, and not each other's writes", async () => {
  const { fileSystem, base, folder } = overlayOn();
  const [first, second] = [overlayOn(folder, { fileSystem }), overlayOn(folder, { fileSystem })];
  await putFile(base, "in/a", "then");
  expect(await readFiles(first.fileSystem, "in")).toEqual({ a: "then" });
  await putFile(first.fileSystem, "in/b", "first's");
  await base.delete(at("in"), true);
  await folder.tidy();
  expect(await readFiles(second.fileSystem, "in")).toEqual({ a: "then" });
});

test("local files keep their confinement, and the disk is left alone", async () => {
  const top = temporaryPath();
  const programFolder = join(top, "program");
  mkdirSync(programFolder, { recursive: true });
  await putFiles(diskFiles(top), { "program/a": "1", secret: "2" });
  const confinement = {
    workingDirectory: programFolder,
    programFolder,
    args: [],
    dataFolder: temporaryPath(),
  };
  const { localFiles } = overlayOn(undefined, { localFiles: confinedDiskFiles(confinement) });
  await putFile(localFiles, "new/12:30", "3");
  expect(await readFiles(localFiles, ".")).toEqual({ a: "1", "new/12:30": "3" });
  await refused(readText(localFiles, "../secret"), "AccessControlException");
  await refused(putFile(localFiles, "../other", ""), "AccessControlException");
  await refused(localFiles.delete(top, true), "AccessControlException");
  expect(readdirSync(programFolder)).toEqual(["a"]);
});

test("writing stops at the limit, and closing removes what went to the disk", async () => {
  const { fileSystem, folder, close } = overlayOn(undefined, {
    limits: { maxBytes: 6 << 20, maxEntries: 9 },
  });
  const temporary = join(folder.path, "temporary");
  await putFile(fileSystem, "large", Buffer.alloc(5 << 20));
  await refused(putFile(fileSystem, "more", Buffer.alloc(2 << 20)), "QuotaExceededException");
  await refused(fileSystem.mkdirs(at("a/".repeat(9))), "QuotaExceededException");
  expect(readdirSync(temporary)).toHaveLength(1);
  await close();
  expect(readdirSync(temporary)).toEqual([]);
});
