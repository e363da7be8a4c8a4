import type { JobOutcome } from "@howdah/hadoop/runtime";
import type { FileSystem } from "@howdah/hdfs/file-system";
import type { Location } from "../location.ts";
import { JobKeeper } from "../replay/job-keeper.ts";
import type { KeepJob } from "../replay/job-record.ts";
import { BUILT_IN, BuiltInJob } from "./built-in-job.ts";
import type { Lender } from "./lending/lender.ts";
import { lenderFor } from "./lending/lender-for.ts";
import { type ScratchFolder, ShuffleStore } from "./shuffle-store.ts";

export interface BuiltInOptions {
  readonly fileSystem: FileSystem;
  /** Called only by a job with much input, or much map output. */
  readonly makeScratchFolder: () => Promise<ScratchFolder>;
  /** Without it, jobs cannot be replayed. */
  readonly keep?: KeepJob | undefined;
}

/** The location that needs nothing installed. */
export function builtInLocation({ fileSystem, makeScratchFolder, keep }: BuiltInOptions): Location {
  return {
    name: BUILT_IN,
    fileSystem,
    async runJob(plan, run) {
      const cached = plan.cacheFiles.filter((file) => !file.isLocal).map((file) => file.path);
      const pinned = await fileSystem.pin([...plan.inputFiles, ...cached]);
      const shuffle = new ShuffleStore(makeScratchFolder, run.limits);
      const keeper = keep && new JobKeeper(run, plan, pinned, keep);
      let outcome: JobOutcome | undefined;
      let lender: Lender | undefined;
      try {
        await keeper?.copyPlannedFiles();
        lender = await lenderFor({ run, plan, pinned });
        outcome = await new BuiltInJob({ run, plan, pinned, shuffle, keeper, lender }).run();
        return outcome;
      } finally {
        await Promise.all([
          keeper?.close(outcome?.succeeded ?? false),
          pinned.release(),
          shuffle.close(),
          lender?.close(),
        ]);
      }
    },
  };
}
