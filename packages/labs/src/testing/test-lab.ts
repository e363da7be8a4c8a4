import { compareWorkerPath } from "@howdah/coach/testing/compare-worker-path";
import { testPool } from "@howdah/sandbox/testing/test-pool";
import { temporaryDataFolder } from "@howdah/storage/testing/temporary-data-folder";
import type { FileSet } from "../format/file-set.ts";
import type { Lab } from "../format/lab.ts";
import { makeAnswerKey } from "../marking/answer-key.ts";
import { markProject } from "../marking/mark-project.ts";

/** Real sandboxes, closed when the test ends. */
export async function testHost() {
  const folder = temporaryDataFolder();
  return {
    pool: await testPool({ spares: 1 }),
    compareWorkerPath,
    makeScratchFolder: () => folder.makeTemporaryFolder(),
  };
}

/** Runs the lab's solution, and gives the way to mark any number of projects against it. */
export async function markerFor(lab: Lab) {
  const host = await testHost();
  const key = await makeAnswerKey(lab, host);
  return (files: FileSet) => markProject(lab, key, files, host);
}
