import { Property } from "@howdah/hadoop/conf/properties";
import type { CommitOptions, FileSystem, StagedFile } from "@howdah/hdfs/file-system";
import { childPath, compareNames } from "@howdah/hdfs/paths";
import { checkOutputFolder, SUCCESS_MARKER } from "./planning/output-plan.ts";
import type { JobPlan } from "./planning/plan-job.ts";

interface TaskOutput {
  /** Relative to the output folder. */
  readonly name: string;
  readonly staged: StagedFile;
  readonly lengthBytes: number;
}

export interface CommittedFile {
  readonly path: string;
  readonly lengthBytes: number;
}

interface Circumstances extends Pick<CommitOptions, "insist"> {
  readonly signal: AbortSignal;
  readonly written?: Promise<unknown>;
  /** Makes the folder in place of the file system. */
  readonly committer?: Pick<FileSystem, "commitFolder">;
}

/** Makes a job's output folder, whole, once `written` settles. Gives its files, in name order. */
export async function commitOutput(
  fileSystem: FileSystem,
  plan: JobPlan,
  outputs: readonly TaskOutput[],
  { signal, written, insist, committer = fileSystem }: Circumstances,
): Promise<CommittedFile[]> {
  // It may fail before it is awaited below.
  written?.catch(() => {});
  const staged = new Map(inNameOrder(outputs).map((file) => [file.name, file.staged]));
  const marker = plan.conf.getBoolean(Property.markSuccess, true) ? await fileSystem.stage() : undefined;
  try {
    if (marker) staged.set(SUCCESS_MARKER, marker);
    await Promise.all([marker?.finish(), written]);
    const replace = await checkOutputFolder(fileSystem, plan.outputPath, {
      api: plan.taskJob.api,
      inputFiles: plan.inputFiles,
    });
    signal.throwIfAborted();
    await committer.commitFolder(plan.outputPath, staged, { replace, insist });
  } finally {
    await marker?.discard();
  }
  return committedFiles(plan, outputs);
}

export function committedFiles({ outputPath }: JobPlan, outputs: readonly TaskOutput[]): CommittedFile[] {
  return inNameOrder(outputs).map(({ name, lengthBytes }) => ({
    path: childPath(outputPath, name),
    lengthBytes,
  }));
}

function inNameOrder(outputs: readonly TaskOutput[]): TaskOutput[] {
  return outputs.toSorted((a, b) => compareNames(a.name, b.name));
}
