import { posix } from "node:path";
import type { Configuration } from "@howdah/hadoop/conf/configuration";
import { Property } from "@howdah/hadoop/conf/properties";
import { readPathList } from "@howdah/hadoop/formats/path-list";
import { resolvePath, splitUri } from "@howdah/hdfs/paths";
import { invalidJob } from "../run/refusal.ts";
import type { Run } from "../run/run.ts";
import { hdfsPath, notFound } from "../serving/hdfs-path.ts";

const MAX_CACHE_FILES = 1000;

export interface PlannedCacheFile {
  readonly name: string;
  readonly path: string;
  /** One of the project's own files, from `-files`. */
  readonly isLocal: boolean;
}

export async function planCacheFiles(
  conf: Configuration,
  { fileSystem, localFiles }: Run,
): Promise<PlannedCacheFile[]> {
  const uris = [
    ...readPathList(conf, Property.cacheFiles).map((uri) => ({ uri, isLocal: false })),
    ...conf
      .getStrings(Property.localCacheFiles)
      .map((uri) => ({ uri, isLocal: splitUri(uri).scheme !== "hdfs" })),
  ];
  if (uris.length > MAX_CACHE_FILES)
    throw invalidJob(`A job may have ${MAX_CACHE_FILES} cache files at most.`);
  const byName = new Map<string, PlannedCacheFile>();
  for (const { uri, isLocal } of uris) {
    const [, text = uri, fragment] = /^(.+)#([^#/]+)$/s.exec(uri) ?? [];
    const path = isLocal ? resolvePath(localFiles.workingDirectory, text) : hdfsPath(fileSystem, text);
    const status = await (isLocal ? localFiles : fileSystem).stat(path);
    if (!status) throw notFound(isLocal ? text : path);
    if (status.isDirectory)
      throw invalidJob(`The cache file ${text} is a folder. Add the files in it one by one.`);
    const name = fragment ?? posix.basename(path);
    if ((byName.get(name)?.path ?? path) !== path) {
      throw invalidJob(`Two cache files are named ${name}. Give one another name, as in ${text}#other.`);
    }
    byName.set(name, { name, path, isLocal });
  }
  return [...byName.values()];
}
