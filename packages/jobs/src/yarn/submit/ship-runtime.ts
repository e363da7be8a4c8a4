import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { join, posix } from "node:path";
import type { Cluster } from "@howdah/hdfs/cluster/cluster";
import { writeWhole } from "@howdah/hdfs/copy-tree";
import type { FileStatus, FileSystem } from "@howdah/hdfs/file-system";
import { hasName } from "@howdah/hdfs/webhdfs/refusals";
import { runtimeFilesOf, runtimesFolder } from "@howdah/sandbox/host/runtime-files";
import { findDeno } from "@howdah/sandbox/host/spawn-deno";
import type { JobPlan } from "../../planning/plan-job.ts";
import { InContainer } from "../messages.ts";
import { unfitCluster } from "./site.ts";

/** Where this installation has what the nodes need. */
export interface NodeRuntime {
  /** What `buildWorker` wrote. */
  readonly workerPath: string;
  /** What `buildTaskHost` filled. */
  readonly taskHostFolder: string;
  /** Deno for the nodes, if this machine's own does not run there. */
  readonly denoPath?: string | undefined;
}

/** A file in HDFS that YARN copies into each container. */
export interface Resource {
  readonly name: string;
  readonly file: FileStatus;
  /** A node then keeps one copy for all users. */
  readonly isPublic: boolean;
}

/** A JVM waits for its program to connect, so a task host that cannot start is stood in for. */
const LAUNCHER = `port=\${mapreduce_pipes_command_port:-$(printenv mapreduce.pipes.command.port)}
export DENO_DIR=$PWD/${InContainer.deno}/none DENO_NO_UPDATE_CHECK=1 DENO_NO_PACKAGE_JSON=1 NO_COLOR=1
./${InContainer.deno} run --allow-all --no-config --no-lock --no-npm --no-remote --no-code-cache ${InContainer.taskHost} $port && exit
[ -z "$port" ] || : 2>/dev/null 3<>/dev/tcp/127.0.0.1/$port
exit 1
`;

type Contents = () => Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

const digests = new Map<string, string>();
const uploads = new WeakMap<Cluster, Map<string, Promise<FileStatus>>>();

async function digestOf(source: string, contents: Contents): Promise<string> {
  if (!digests.has(source)) {
    const hash = createHash("sha256");
    for await (const chunk of contents()) hash.update(chunk);
    digests.set(source, hash.digest("hex").slice(0, 32));
  }
  return digests.get(source)!;
}

async function findOrUpload(fileSystem: FileSystem, path: string, contents: Contents): Promise<FileStatus> {
  const found = await fileSystem.stat(path);
  if (found) return found;
  try {
    await writeWhole(await fileSystem.create(path), async (sink) => {
      for await (const chunk of contents()) await sink.write([chunk]);
    });
  } catch (error) {
    // Another server has been quicker.
    if (!hasName(error, "FileAlreadyExistsException")) throw error;
  }
  return (await fileSystem.stat(path))!;
}

/** A file is named by its contents, so it is sent once, and never changes under a running job. */
async function ship(cluster: Cluster, name: string, source: string, contents: Contents): Promise<Resource> {
  const fileSystem = cluster.trustedFileSystemOf(cluster.systemUser);
  const digest = await digestOf(source, contents);
  const path = `${fileSystem.workingDirectory}/runtime/${digest}/${posix.basename(name)}`;
  const running = uploads.get(cluster) ?? new Map<string, Promise<FileStatus>>();
  uploads.set(cluster, running);
  if (!running.has(path)) {
    running.set(
      path,
      findOrUpload(fileSystem, path, contents).finally(() => running.delete(path)),
    );
  }
  return { name, file: await running.get(path)!, isPublic: true };
}

/** Puts the runtime into the home of Howdah's own user. The launcher comes first, where Pipes looks for it. */
export function shipRuntime(
  cluster: Cluster,
  runtime: NodeRuntime,
  { taskJob }: JobPlan,
): Promise<Resource[]> {
  if (!runtime.denoPath && process.platform !== "linux") {
    throw unfitCluster(
      "The nodes need Deno for Linux, and this server has only its own. Set HOWDAH_NODE_DENO to the path of one.",
    );
  }
  const files = [
    { name: InContainer.deno, path: runtime.denoPath ?? findDeno() },
    { name: InContainer.worker, path: runtime.workerPath },
    ...[InContainer.taskHost, InContainer.bzip2Worker].map((name) => ({
      name,
      path: join(runtime.taskHostFolder, name),
    })),
    // Only a Streaming job has any: the interpreters of its scripts.
    ...runtimeFilesOf(runtime.workerPath, taskJob.configuration).map(({ name, path }) => ({
      name: `${runtimesFolder(InContainer.worker)}/${name}`,
      path,
    })),
  ];
  return Promise.all([
    ship(cluster, InContainer.launcher, InContainer.launcher, () => [Buffer.from(LAUNCHER)]),
    ...files.map(({ name, path }) =>
      ship(cluster, name, path, () => createReadStream(path, { highWaterMark: 2 ** 20 })),
    ),
  ]);
}
