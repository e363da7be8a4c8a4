import { builtInFileSystem, diskFiles } from "@howdah/hdfs";
import { putFiles } from "@howdah/hdfs/testing/files";
import { preview } from "@howdah/jobs/preview/preview";
import { job } from "@howdah/jobs/testing/programs";
import { testPool } from "@howdah/sandbox/testing/test-pool";
import { temporaryDataFolder, temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { vi } from "vitest";
import { advanceToEndOf, MB, requireAll, stopTimers, testBothSides } from "./both-sides.ts";

async function showRecords(lines: string[], seconds = 1) {
  const folder = temporaryDataFolder();
  const fileSystem = builtInFileSystem(folder, "owner");
  await putFiles(fileSystem, { "input/a": lines.join("\n") });
  const pool = await testPool();
  const admit = pool.admit.bind(pool);
  // Its clock starts on admission, and moves only here.
  vi.spyOn(pool, "admit").mockImplementation(async (request) => {
    stopTimers();
    const crew = await admit(request);
    advanceToEndOf(seconds);
    vi.useRealTimers();
    return crew;
  });
  const { jobs, problem } = await preview({
    entry: "Main.ts",
    readSource: (path) => (path === "Main.ts" ? job({ map: "" }) : undefined),
    args: [],
    user: "owner",
    pool,
    fileSystem,
    localFiles: diskFiles(temporaryPath()),
    makeScratchFolder: () => folder.makeTemporaryFolder(),
    signal: new AbortController().signal,
  });
  if (problem) throw new Error(problem.id);
  requireAll(jobs[0]!.maps[0]!.calls.length, lines.length);
}

testBothSides(() => {}, [
  ["records of a file in a preview", 10, /kept 10/, (size) => showRecords(Array(size).fill("a"))],
  ["bytes before a record", MB / 4, /kept 1/, (size) => showRecords(["a".repeat(size - 1), "b"])],
  ["seconds", 4, /time-limit/, (size) => showRecords(["a"], size)],
]);
