import { builtInFileSystem } from "@howdah/hdfs";
import { temporaryDataFolder } from "@howdah/storage/testing/temporary-data-folder";
import { expect, test } from "vitest";
import { builtInLocation } from "../index.ts";
import { job } from "../testing/programs.ts";
import { runProgram } from "../testing/run-program.ts";

async function digestsOf(source: string) {
  const folder = temporaryDataFolder();
  const digests: string[] = [];
  const location = builtInLocation({
    fileSystem: builtInFileSystem(folder, "student"),
    makeScratchFolder: () => folder.makeTemporaryFolder(),
    keep: ({ record }) => digests.push(...record.tasks.map((task) => task.digest)),
  });
  await runProgram({ source, folder, location, files: { "input/a": "word" } });
  return digests;
}

// A replay compares with the checksums that were stored, so a job from before an upgrade needs the same ones.
test("tasks that write several blocks have the checksums that stored jobs have", async () => {
  const map = "for (let n = 0; n < 2e5; n++) context.write(line + (n % 150_000), n);";
  expect(await digestsOf(job({ map, setUp: "job.setCombinerClass(TheReducer);" }))).toMatchInlineSnapshot(`
    [
      "3188890:d0b32673",
      "2538890:cc071e64",
    ]
  `);
});

test("a map whose keys are mostly new spills where stored jobs spilled", async () => {
  const map =
    "for (let n = 0; n < 4e5; n++) context.write(line.repeat(1 + (n % 4)) + (n % 2 ? n : n % 8000), 1);";
  const setUp = 'job.getConfiguration().set("mapreduce.task.io.sort.mb", "4");';
  expect(await digestsOf(job({ map, setUp }))).toMatchInlineSnapshot(`
    [
      "6982780:750f59fc",
      "4207890:21df5583",
    ]
  `);
});
