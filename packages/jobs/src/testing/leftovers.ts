import { readdirSync } from "node:fs";

/** What a run must not leave: output, processes, staged bytes and spill files. */
export async function leftovers({ hdfs, pool, folder }) {
  const home = await hdfs.summarize(hdfs.workingDirectory);
  return {
    hasOutput: (await hdfs.stat(`${hdfs.workingDirectory}/output`)) !== undefined,
    processes: pool.processIds,
    stagedBytes: (await hdfs.quota()).usedBytes - home.lengthBytes,
    spillFiles: readdirSync(folder.path, { recursive: true }).filter((name) =>
      String(name).includes("spills-"),
    ),
  };
}

export const NOTHING = { hasOutput: false, processes: [], stagedBytes: 0, spillFiles: [] };
