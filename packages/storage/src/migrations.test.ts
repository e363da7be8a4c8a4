import { expect, test } from "vitest";
import { openDataFolder } from "./data-folder.ts";
import { MIGRATIONS } from "./migrations.ts";
import { temporaryPath } from "./testing/temporary-data-folder.ts";

const PETS = `
  CREATE TABLE keepers (id INTEGER PRIMARY KEY, name TEXT);
  CREATE TABLE pets (keeper_id INTEGER REFERENCES keepers ON DELETE CASCADE, name TEXT);
  INSERT INTO keepers VALUES (1, 'student-a');
  INSERT INTO pets VALUES (1, 'tiger');`;
const REMAKE_KEEPERS = `
  CREATE TABLE new_keepers (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  INSERT INTO new_keepers SELECT * FROM keepers;
  DROP TABLE keepers;
  ALTER TABLE new_keepers RENAME TO keepers;`;
const SHOUT = "UPDATE pets SET name = upper(name) || '!';";

/** Opens the folder with these further steps, and gives its pets. */
async function petsAfter(path: string, steps: string[], statement = "") {
  const folder = openDataFolder(path, [...MIGRATIONS, ...steps]);
  try {
    folder.db.exec(statement);
    return folder.sql("SELECT name FROM pets").pluck().all();
  } finally {
    await folder.close();
  }
}

test("the missing steps run once and in order, and a table that is made anew keeps what refers to it", async () => {
  const path = temporaryPath();
  expect(await petsAfter(path, [PETS])).toEqual(["tiger"]);
  const steps = [PETS, REMAKE_KEEPERS, SHOUT];
  expect(await petsAfter(path, steps)).toEqual(["TIGER!"]);
  expect(await petsAfter(path, steps)).toEqual(["TIGER!"]);
  // Foreign keys hold again straight after an upgrade.
  expect(await petsAfter(path, [...steps, SHOUT], "DELETE FROM keepers")).toEqual([]);
});

test.each([
  ["UPDATE nothing SET a = 1", "Cannot use the data folder"],
  ["DELETE FROM keepers", "rows of pets that refer to nothing"],
])("an upgrade that ends in %s is undone whole, and the older Howdah still works", async (step, message) => {
  const path = temporaryPath();
  await petsAfter(path, [PETS]);
  await expect(petsAfter(path, [PETS, SHOUT, step])).rejects.toThrow(message);
  expect(await petsAfter(path, [PETS])).toEqual(["tiger"]);
});
