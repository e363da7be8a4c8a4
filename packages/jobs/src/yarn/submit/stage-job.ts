import type { Cluster } from "@howdah/hdfs/cluster/cluster";
import type { ClusterSettings } from "@howdah/hdfs/cluster/cluster-settings";
import { withoutPort } from "@howdah/hdfs/cluster/hosts";
import { existing } from "@howdah/hdfs/webhdfs/places";
import { WorkPool } from "@howdah/hdfs/work-pool";
import type { LocationSettings } from "@howdah/protocol/location-settings";
import type { JobPlan } from "../../planning/plan-job.ts";
import type { Run } from "../../run/run.ts";
import type { JobFolder } from "../job-folder.ts";
import { InContainer, type Ticket } from "../messages.ts";
import { applicationSpec } from "./application-spec.ts";
import { jobProperties, jobXml, type Submission } from "./job-properties.ts";
import { type NodeRuntime, type Resource, shipRuntime } from "./ship-runtime.ts";
import type { Site } from "./site.ts";
import { hostsOfSplits, splitFiles } from "./split-files.ts";

/** Read only by a server that finds the job again. */
export const SPLITS_FILE = "splits.json";
const LEAST_LOG_BYTES = 64 * 1024;

export interface Staging {
  readonly cluster: Cluster<LocationSettings>;
  readonly runtime: NodeRuntime;
  readonly site: Site;
  readonly applicationId: string;
  readonly folder: JobFolder;
  readonly plan: JobPlan;
  readonly run: Run;
}

/** Nodes know each other by the cluster's own names, so the host map is not for them. */
function settingsForNodes(settings: LocationSettings): ClusterSettings {
  const { name, webHdfs, hdfsUri, resourceManager, userPrefix, certificateAuthority, hostMap } = settings;
  const allowedHosts = [...settings.allowedHosts, ...Object.keys(hostMap).map(withoutPort)];
  return {
    name,
    webHdfs,
    hdfsUri,
    resourceManager,
    userPrefix,
    certificateAuthority,
    allowedHosts,
    hostMap: {},
  };
}

function ticketOf({ cluster, applicationId, folder, plan, run }: Staging): Ticket {
  const { conf: _conf, splits, inputFiles: _inputFiles, ...forNodes } = plan;
  const { args, code, sourceMap, limits } = run;
  // Tasks cannot know what the others have printed, so each gets its share of the run's limit.
  const share = Math.floor(limits.taskLogBytes / (splits.length + plan.taskJob.reducers || 1));
  return {
    ...{ applicationId, args, code, sourceMap },
    settings: settingsForNodes(cluster.settings),
    user: folder.remote.user,
    plan: forNodes,
    maps: splits.length,
    limits: { ...limits, taskLogBytes: Math.min(limits.taskLogBytes, Math.max(LEAST_LOG_BYTES, share)) },
  };
}

async function stageFile(
  folder: JobFolder,
  parent: string,
  name: string,
  contents: Parameters<JobFolder["write"]>[1],
): Promise<Resource> {
  await folder.write(`${parent}/${name}`, contents);
  return { name, file: await existing(folder.remote, `${parent}/${name}`), isPublic: false };
}

async function stageCacheFiles({ folder, plan, run }: Staging): Promise<Resource[]> {
  const resources: Resource[] = [];
  const pool = new WorkPool();
  for (const [id, { path, isLocal }] of plan.cacheFiles.entries()) {
    const name = InContainer.cacheFile(id);
    pool.add(0, async () => {
      // Opening it through the user's own view is what checks that they may read it.
      const reader = await (isLocal ? run.localFiles : run.fileSystem).open(path);
      try {
        if (isLocal) resources[id] = await stageFile(folder, folder.path, name, reader.stream());
        else {
          // By its number, since a name that a program chose must not get into `job.xml`.
          const file = await existing(folder.remote, path);
          resources[id] = { name, file: { ...file, path: file.inodePath }, isPublic: false };
        }
      } finally {
        await reader.close();
      }
    });
  }
  await pool.finished();
  return resources;
}

/** Unlike `Promise.all`, it leaves nothing still writing when it fails, and the folder is removed. */
async function allEnded<Steps extends Promise<unknown>[]>(...steps: Steps) {
  await Promise.allSettled(steps);
  return Promise.all(steps);
}

/** Puts all that the job needs into HDFS, and gives the application to submit. */
export async function stageJob(staging: Staging): Promise<unknown> {
  const { cluster, site, applicationId, folder, plan } = staging;
  const runtime = await shipRuntime(cluster, staging.runtime, plan);
  await folder.make();
  const stageForMaster = (name: string, bytes: Uint8Array): Promise<Resource> =>
    stageFile(folder, folder.hadoopPath, name, [bytes]);
  const splits = Object.entries(splitFiles(plan.splits, await hostsOfSplits(folder.remote, plan.splits)));
  const [ticket, cacheFiles] = await allEnded(
    stageFile(folder, folder.path, InContainer.ticket, [Buffer.from(JSON.stringify(ticketOf(staging)))]),
    stageCacheFiles(staging),
    folder.writeJson(SPLITS_FILE, plan.splits),
    allEnded(...splits.map(([name, bytes]) => folder.write(`${folder.hadoopPath}/${name}`, [bytes]))),
  );
  const submission: Submission = {
    ...{ plan, site },
    settings: cluster.settings,
    user: folder.remote.user,
    hadoopFolder: folder.hadoopPath,
    resources: [...runtime, ticket, ...cacheFiles],
  };
  const properties = jobProperties(submission);
  const xml = await stageForMaster("job.xml", Buffer.from(jobXml(properties)));
  return applicationSpec(applicationId, submission, properties, [xml]);
}
