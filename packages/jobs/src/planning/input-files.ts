import { posix } from "node:path";
import { nearestName } from "@howdah/compiler/nearest-name";
import type { Configuration } from "@howdah/hadoop/conf/configuration";
import { Property } from "@howdah/hadoop/conf/properties";
import type { FileSystem, HdfsStatus } from "@howdah/hdfs/file-system";
import { expandGlob } from "@howdah/hdfs/glob/expand-glob";
import { Refusal } from "../run/refusal.ts";
import { hdfsPath } from "../serving/hdfs-path.ts";

function isVisible({ path }: HdfsStatus): boolean {
  return !/^[_.]/.test(posix.basename(path));
}

const MOST_NAMES_COMPARED = 1000;

/** A path beside the missing one that differs by a slip, or only by its extension. */
async function similarPath(fileSystem: FileSystem, path: string): Promise<string | undefined> {
  const { dir, base, name: stem } = posix.parse(path);
  // A folder that cannot be listed has nothing to suggest.
  const entries = await fileSystem.listPage(dir, "", MOST_NAMES_COMPARED).catch(() => []);
  const names = entries
    .filter((entry) => entry.path !== dir && isVisible(entry))
    .map((entry) => posix.basename(entry.path));
  const near = nearestName(base, names) ?? names.find((name) => posix.parse(name).name === stem);
  return near && posix.join(dir, near);
}

function missing(pattern: string, hasHiddenMatch: boolean, similar: string | undefined): Refusal {
  const message = /[*?[{]/.test(pattern)
    ? `Input Pattern ${pattern} matches 0 files`
    : `Input path does not exist: ${pattern}`;
  const hint = hasHiddenMatch ? " (names that start with _ or . are skipped)" : "";
  return new Refusal("InvalidInputException", message + hint, "input-missing", {
    path: pattern,
    ...(similar && { similar }),
  });
}

/** The files that one input path stands for, as Hadoop's FileInputFormat lists them. */
export async function listInputFiles(
  fileSystem: FileSystem,
  text: string,
  conf: Configuration,
): Promise<HdfsStatus[]> {
  const isRecursive = conf.getBoolean(Property.inputRecursive, false);
  const files: HdfsStatus[] = [];
  const addEntries = async (folder: string): Promise<void> => {
    for (const entry of (await fileSystem.list(folder)).filter(isVisible)) {
      if (!entry.isDirectory) files.push(entry);
      else if (isRecursive) await addEntries(entry.path);
      else if (!conf.getBoolean(Property.ignoreSubfolders, false)) {
        const message = `Not a file: ${entry.path}. To read folders inside the input too, call FileInputFormat.setInputDirRecursive(job, true).`;
        throw new Refusal("IOException", message, "input-is-folder", { path: entry.path });
      }
    }
  };

  const pattern = hdfsPath(fileSystem, text);
  const matches = await expandGlob(fileSystem, pattern);
  if (!matches.some(isVisible))
    throw missing(pattern, matches.length > 0, await similarPath(fileSystem, pattern));
  for (const match of matches.filter(isVisible)) {
    if (match.isDirectory) await addEntries(match.path);
    else files.push(match);
  }
  return files;
}
