import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { type DataFolder, openDataFolder } from "./data-folder.ts";
import { MIGRATIONS } from "./migrations.ts";
import { blobReference } from "./schema/blobs.ts";
import { temporaryDataFolder, temporaryPath } from "./testing/temporary-data-folder.ts";

const NOTES = `CREATE TABLE notes (blob_id INTEGER REFERENCES blobs); ${blobReference("notes")}`;
const blobFiles = (folder: DataFolder) => readdirSync(join(folder.path, "blobs"));

async function storeNote(folder: DataFolder, bytes: Buffer) {
  const writer = folder.blobs.create();
  await writer.write([bytes.subarray(0, 3)]);
  await writer.write([bytes.subarray(3, 5), bytes.subarray(5)]);
  await writer.finish();
  const id = await folder.commit(() => {
    const id = folder.blobs.insert(writer);
    folder.sql("INSERT INTO notes VALUES (?)").run(id);
    return id;
  });
  await writer.close();
  return id;
}

test.skipIf(process.platform === "win32")("a new folder is private to its user", () => {
  const { path } = temporaryDataFolder(join(temporaryPath(), "new", "data"));
  for (const name of [".", ...readdirSync(path)]) expect(statSync(join(path, name)).mode & 0o077).toBe(0);
});

test("a path that cannot be a folder is refused by name", () => {
  const path = join(temporaryPath(), "file");
  writeFileSync(path, "");
  expect(() => openDataFolder(path)).toThrow(`Cannot use the data folder ${path}`);
});

test("an upgrade needs the only lease, and an older Howdah then refuses the folder", async () => {
  const old = temporaryDataFolder();
  const newer = [...MIGRATIONS, NOTES];
  expect(() => openDataFolder(old.path, newer)).toThrow("another Howdah process is using it");
  await old.close();
  await openDataFolder(old.path, newer).close();
  expect(() => openDataFolder(old.path)).toThrow("Upgrade Howdah");
});

test("a failed transaction spares those committed with it", async () => {
  const folder = temporaryDataFolder();
  folder.db.exec("CREATE TABLE numbers (n)");
  const add = (n: number) =>
    folder.commit(() => {
      folder.sql("INSERT INTO numbers VALUES (?)").run(n);
      if (n === 2) throw new Error("no");
    });
  const results = await Promise.allSettled([add(1), add(2), add(3)]);
  expect(results.map((result) => result.status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  expect(folder.sql("SELECT n FROM numbers").pluck().all()).toEqual([1, 3]);
});

test.each([
  [10, 0],
  [3_000_000, 1],
])("a blob of %i bytes lives while a row or a pin refers to it", async (size, fileCount) => {
  const folder = temporaryDataFolder();
  const other = temporaryDataFolder(folder.path);
  folder.db.exec(NOTES);
  const bytes = Buffer.alloc(size, "0123456");
  const id = await storeNote(folder, bytes);
  expect(blobFiles(folder)).toHaveLength(fileCount);

  const unpin = other.blobs.pin([id]);
  folder.db.exec("DELETE FROM notes");
  await folder.tidy();
  const reader = other.blobs.open(id)!;
  unpin();
  await folder.tidy();
  expect(folder.blobs.open(id)).toBeUndefined();
  expect(blobFiles(folder)).toEqual([]);
  expect((await buffer(reader.stream())).equals(bytes)).toBe(true);
  await reader.close();
});

test("what a lease holds is left alone while it lasts, and cleared when it has ended", async () => {
  const folder = temporaryDataFolder();
  const other = temporaryDataFolder(folder.path);
  const scratch = await other.makeTemporaryFolder();
  const upload = other.blobs.create();
  await upload.write([Buffer.alloc(100_000)]);
  await upload.finish();
  const third = temporaryDataFolder(folder.path);
  await third.makeTemporaryFolder();
  await third.close();

  await folder.tidy();
  expect(folder.leases.isAlive(other.leases.ownId)).toBe(true);
  expect([existsSync(scratch.path), blobFiles(folder).length]).toEqual([true, 1]);

  await other.close();
  await folder.tidy();
  expect(folder.leases.isAlive(other.leases.ownId)).toBe(false);
  expect([existsSync(scratch.path), blobFiles(folder).length]).toEqual([false, 0]);
  expect(folder.leases.others()).toEqual([]);
});

test("a watcher hears of another connection's change", async () => {
  const folder = temporaryDataFolder();
  let heard = 0;
  folder.watch(() => heard++);
  temporaryDataFolder(folder.path).db.exec(NOTES);
  await expect.poll(() => heard).toBeGreaterThan(0);
});
