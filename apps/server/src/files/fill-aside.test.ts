import { builtInFileSystem } from "@howdah/hdfs";
import { putFile, readFiles } from "@howdah/hdfs/testing/files";
import { temporaryDataFolder } from "@howdah/storage/testing/temporary-data-folder";
import { expect, test } from "vitest";
import { findOwner } from "../accounts/users.ts";
import { startTestServer } from "../testing/test-server.ts";
import { fillAside } from "./fill-aside.ts";
import { HOME } from "./testing/files-server.ts";

test("a server deletes what a dead one was filling, and leaves a living one's alone", async () => {
  const folder = temporaryDataFolder();
  const hdfs = builtInFileSystem(folder, "owner");
  await new Promise<void>((halfway) => {
    void fillAside(hdfs, { folder, user: findOwner(folder) }, async (path) => {
      await putFile(hdfs, `${path}/half`, "half");
      halfway();
      await new Promise(() => {});
    });
  });
  async function leftByAnotherServer() {
    await (await startTestServer({ dataPath: folder.path })).close();
    return Object.values(await readFiles(hdfs, HOME));
  }
  expect(await leftByAnotherServer()).toEqual(["half"]);
  folder.leases.abandon();
  expect(await leftByAnotherServer()).toEqual([]);
  expect(await hdfs.quota()).toMatchObject({ usedBytes: 0, usedEntries: 0 });
});
