import { builtInFileSystem } from "@howdah/hdfs";
import { temporaryDataFolder } from "@howdah/storage/testing/temporary-data-folder";
import { expect, test } from "vitest";
import { builtInLocation } from "../index.ts";
import { job } from "../testing/programs.ts";
import { runProgram } from "../testing/run-program.ts";

// A replay compares with the checksums that were stored, so a job from before an upgrade needs the same ones.
test("tasks that write several blocks have the checksums that stored jobs have", async () => {
  const folder = temporaryDataFolder();
  const digests: string[] = [];
  const location = builtInLocation({
    fileSystem: builtInFileSystem(folder, "student"),
    makeScratchFolder: () => folder.makeTemporaryFolder(),
    keep: ({ record }) => digests.push(...record.tasks.map((task) => task.digest)),
  });
  const map = "for (let n = 0; n < 2e5; n++) context.write(line + (n % 150_000), n);";
  const source = job({ map, setUp: "job.setCombinerClass(TheReducer);" });
  await runProgram({ source, folder, location, files: { "input/a": "word" } });
  expect(digests).toMatchInlineSnapshot(`
    [
      "3188890:d0b32673",
      "2538890:cc071e64",
    ]
  `);
});
