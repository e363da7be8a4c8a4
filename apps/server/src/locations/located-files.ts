import { DiskFullError, type FileSystem, FileSystemError, type HdfsStatus } from "@howdah/hdfs";
import { ClusterError } from "@howdah/hdfs/cluster/cluster-error";
import { BUILT_IN_LOCATION, locatedPath, locationOf, plainPath } from "@howdah/protocol/location-paths";

/** The same files under located paths, which is how the routes for files and the viewer name them. */
export function locatedFiles(location: string, hdfs: FileSystem): FileSystem {
  if (location === BUILT_IN_LOCATION) return hdfs;

  function plain(path: string): string {
    if (locationOf(path) === location) return plainPath(path);
    throw new FileSystemError(
      "IOException",
      `${path} is not on ${location}. Take one location at a time.`,
      path,
    );
  }

  function rethrow(error: unknown): never {
    if (
      !(error instanceof FileSystemError) ||
      error instanceof ClusterError ||
      error instanceof DiskFullError
    )
      throw error;
    throw new FileSystemError(error.name, error.message, error.path && locatedPath(location, error.path));
  }

  const onPath =
    <Rest extends unknown[], Result>(method: (path: string, ...rest: Rest) => Promise<Result>) =>
    async (path: string, ...rest: Rest): Promise<Result> =>
      method.call(hdfs, plain(path), ...rest).catch(rethrow);
  const located = (status: HdfsStatus): HdfsStatus => ({
    ...status,
    path: locatedPath(location, status.path),
  });

  return {
    user: hdfs.user,
    uri: hdfs.uri,
    isCluster: true,
    workingDirectory: locatedPath(location, hdfs.workingDirectory),
    stat: onPath((path) => hdfs.stat(path).then((status) => status && located(status))),
    list: onPath(async (path) => (await hdfs.list(path)).map(located)),
    listPage: onPath(async (path, after: string, limit: number) =>
      (await hdfs.listPage(path, after, limit)).map(located),
    ),
    open: onPath(hdfs.open),
    create: onPath(hdfs.create),
    append: onPath(hdfs.append),
    mkdirs: onPath(hdfs.mkdirs),
    delete: onPath(hdfs.delete),
    rename: async (from, to) => onPath(hdfs.rename)(from, plain(to)),
    copy: async (from, to, options) => onPath(hdfs.copy)(from, plain(to), options),
    setPermission: onPath(hdfs.setPermission),
    setReplication: onPath(hdfs.setReplication),
    setModifiedTime: onPath(hdfs.setModifiedTime),
    summarize: onPath(hdfs.summarize),
    commitFolder: onPath(hdfs.commitFolder),
    quota: () => hdfs.quota(),
    stage: () => hdfs.stage(),
    async pin(paths) {
      const pinned = await hdfs.pin(paths.map(plain)).catch(rethrow);
      return { open: onPath((path) => pinned.open(path)), release: () => pinned.release() };
    },
  };
}
