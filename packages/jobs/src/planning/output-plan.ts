import type { Configuration } from "@howdah/hadoop/conf/configuration";
import {
  BZIP2_CODEC,
  DEFAULT_CODEC,
  DEFLATE_CODEC,
  GZIP_CODEC,
  Property,
} from "@howdah/hadoop/conf/properties";
import type { FileSystem } from "@howdah/hdfs/file-system";
import { childPath, isWithin } from "@howdah/hdfs/paths";
import type { SubmittedJob } from "@howdah/sandbox";
import { invalidJob, Refusal } from "../run/refusal.ts";

export const SUCCESS_MARKER = "_SUCCESS";

/** As in `part-r-00000`, `part-00000.gz` and MultipleOutputs' `red-m-00001`. */
const RESULT_PATH = /(\/_SUCCESS|(\/part|-[mr])-\d{5,}(\.gz|\.deflate|\.bz2)?)$/;

export type OutputExtension = ".gz" | ".deflate" | ".bz2" | "";

const EXTENSIONS = new Map<string, OutputExtension>([
  [BZIP2_CODEC, ".bz2"],
  [GZIP_CODEC, ".gz"],
  [DEFAULT_CODEC, ".deflate"],
  [DEFLATE_CODEC, ".deflate"],
]);

/** How the job's files are packed. A SequenceFile is packed inside, and keeps its name. */
export function outputExtension(job: SubmittedJob, conf: Configuration): OutputExtension {
  if (!conf.getBoolean(Property.compressOutput, false)) return "";
  const codec = conf.get(Property.outputCodec)!;
  const extension = EXTENSIONS.get(codec);
  if (!extension)
    throw invalidJob(
      `Compression codec ${codec} was not found. Use one of ${[...EXTENSIONS.keys()].join(", ")}.`,
    );
  return job.outputFormat === "text" ? extension : "";
}

/**
 * Whether the job will replace its output folder; throws if that exists and may not be replaced. Only
 * the short form replaces, and only an earlier job's output that holds none of its own input and no one's other files.
 */
export async function checkOutputFolder(
  fileSystem: FileSystem,
  path: string,
  job: { readonly api: SubmittedJob["api"]; readonly inputFiles: readonly string[] },
): Promise<boolean> {
  const status = await fileSystem.stat(path);
  if (!status) return false;
  const isReplaceable =
    job.api === "short" &&
    status.isDirectory &&
    !job.inputFiles.some((file) => isWithin(path, file)) &&
    (await fileSystem.stat(childPath(path, SUCCESS_MARKER))) !== undefined &&
    (await holdsOnlyResults(fileSystem, path));
  if (isReplaceable) return true;
  throw new Refusal(
    "FileAlreadyExistsException",
    `Output directory ${path} already exists`,
    "output-exists",
    { path },
  );
}

async function holdsOnlyResults(fileSystem: FileSystem, folder: string): Promise<boolean> {
  for (const { path, isDirectory } of await fileSystem.list(folder))
    if (!(isDirectory ? await holdsOnlyResults(fileSystem, path) : RESULT_PATH.test(path))) return false;
  return true;
}
