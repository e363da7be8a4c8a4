import { builtInFileSystem } from "@howdah/hdfs";
import { putFiles, readFiles } from "@howdah/hdfs/testing/files";
import { locationOf } from "@howdah/protocol/location-paths";
import { temporaryDataFolder } from "@howdah/storage/testing/temporary-data-folder";
import { expect, test } from "vitest";
import { findOwner } from "../accounts/users.ts";
import { locatedFiles } from "../locations/located-files.ts";
import { HOME, TRASH } from "./testing/files-server.ts";
import { move } from "./transfers.ts";

test("what moves to another location goes to the trash, unless it comes from there", async () => {
  const folder = temporaryDataFolder();
  const here = builtInFileSystem(folder, "owner");
  const there = builtInFileSystem(temporaryDataFolder(), "owner");
  await putFiles(here, { a: "1", [`.Trash/Current${HOME}/old/b`]: "2" });
  const options = {
    filesAt: (path: string) => (locationOf(path) === "lab" ? locatedFiles("lab", there) : here),
    folder,
    user: findOwner(folder),
    replace: false,
    signal: new AbortController().signal,
  };
  await move({ from: `${HOME}/a`, to: `/lab:${HOME}/a` }, options);
  await move({ from: `${TRASH}/old/b`, to: `/lab:${HOME}/b` }, options);
  expect(await readFiles(there, HOME)).toEqual({ a: "1", b: "2" });
  expect(await here.list(TRASH)).toMatchObject([{ path: `${TRASH}/a` }]);
});
