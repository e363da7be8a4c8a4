import { posix } from "node:path";
import type { FileSystem } from "@howdah/hdfs/file-system";
import type { Advice } from "@howdah/protocol/diagnoses/advice";
import type { JobPlan } from "../planning/plan-job.ts";

const MOST_ENTRIES = 200;
const MOST_PATHS = 8;
const MOST_NAMED = 5;
/** What jobs and operating systems leave in folders, and is meant to be skipped. */
const USUAL_HIDDEN = /^(_SUCCESS|_partition\.lst|\.DS_Store|\._.*|\..*\.crc|\.git\w+)$/;

/** A file in an input folder that was left out for its name. */
export async function skippedInput(plan: JobPlan, fileSystem: FileSystem): Promise<Advice[]> {
  for (const folder of plan.inputPaths.slice(0, MOST_PATHS)) {
    if (!(await fileSystem.stat(folder))?.isDirectory) continue;
    for (const { path, lengthBytes } of await fileSystem.listPage(folder, "", MOST_ENTRIES)) {
      const name = posix.basename(path);
      if (lengthBytes === 0 || !/^[_.]/.test(name) || USUAL_HIDDEN.test(name)) continue;
      const read = plan.inputFiles.slice(0, MOST_NAMED).map((file) => posix.basename(file));
      const files = [...read, ...(plan.inputFiles.length > MOST_NAMED ? ["…"] : [])].join(", ") || "0";
      return [{ id: "input-skipped", details: { name, files }, path }];
    }
  }
  return [];
}
