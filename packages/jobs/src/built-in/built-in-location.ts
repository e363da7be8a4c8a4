import type { FileSystem } from "@howdah/hdfs/file-system";
import type { Location } from "../location.ts";
import { BUILT_IN, BuiltInJob } from "./built-in-job.ts";
import { type ScratchFolder, ShuffleStore } from "./shuffle-store.ts";

export interface BuiltInOptions {
  readonly fileSystem: FileSystem;
  /** Called only by a job whose map output does not fit in memory. */
  readonly makeScratchFolder: () => Promise<ScratchFolder>;
}

/** The location that needs nothing installed. */
export function builtInLocation({ fileSystem, makeScratchFolder }: BuiltInOptions): Location {
  return {
    name: BUILT_IN,
    fileSystem,
    async runJob(plan, run) {
      const cached = plan.cacheFiles.filter((file) => !file.isLocal).map((file) => file.path);
      const pinned = await fileSystem.pin([...plan.inputFiles, ...cached]);
      const shuffle = new ShuffleStore(makeScratchFolder, run.limits);
      try {
        return await new BuiltInJob({ run, plan, pinned, shuffle }).run();
      } finally {
        await Promise.all([pinned.release(), shuffle.close()]);
      }
    },
  };
}
