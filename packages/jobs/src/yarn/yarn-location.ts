import type { InputSplit } from "@howdah/engine/input/open-split";
import type { JobOutcome } from "@howdah/hadoop/runtime";
import type { Cluster } from "@howdah/hdfs/cluster/cluster";
import type { FileSystem } from "@howdah/hdfs/file-system";
import type { LocationSettings } from "@howdah/protocol/location-settings";
import { jobStarted } from "../job-started.ts";
import type { FoundJob, Location } from "../location.ts";
import type { JobPlan } from "../planning/plan-job.ts";
import type { Run } from "../run/run.ts";
import { Application } from "./application.ts";
import { JobFolder } from "./job-folder.ts";
import { killApplication } from "./kill-application.ts";
import { InContainer, planOf, type Ticket } from "./messages.ts";
import { Patience } from "./patience.ts";
import { checkJob } from "./submit/check-job.ts";
import { isUber } from "./submit/job-properties.ts";
import type { NodeRuntime } from "./submit/ship-runtime.ts";
import { checkSite, readSite } from "./submit/site.ts";
import { SPLITS_FILE, stageJob } from "./submit/stage-job.ts";
import { YarnJob } from "./yarn-job.ts";

export interface YarnOptions {
  readonly cluster: Cluster<LocationSettings>;
  /** The user's own view of the cluster. Their jobs run under the same name. */
  readonly fileSystem: FileSystem;
  readonly runtime: NodeRuntime;
}

/** A real cluster: YARN schedules a job's tasks, retries them and shuffles between them. */
export function yarnLocation(options: YarnOptions): Location {
  const { cluster, fileSystem } = options;
  return {
    name: cluster.settings.name,
    fileSystem,
    runJob: (plan, run) => runJob(options, plan, run),
    resumeJob: (found) => resumeJob(options, found),
  };
}

/** Each try has an application of its own, so that nothing of one that was cut off can get into the next. */
async function stagePatiently(
  { cluster, fileSystem, runtime }: YarnOptions,
  plan: JobPlan,
  run: Run,
): Promise<{ application: Application; folder: JobFolder; spec: unknown }> {
  const { signal } = run.crew;
  const site = await readSite(cluster);
  checkSite(site, cluster.settings.name);
  let folder: JobFolder | undefined;
  try {
    return await new Patience(run.events, signal).insist(async () => {
      await folder?.remove();
      const application = await Application.reserve(cluster.client, fileSystem.user);
      folder = new JobFolder(cluster.client, fileSystem.user, application.id);
      const spec = await stageJob({
        cluster,
        runtime,
        site,
        applicationId: application.id,
        folder,
        plan,
        run,
      });
      signal.throwIfAborted();
      return { application, folder, spec };
    });
  } catch (error) {
    await folder?.remove().catch(() => {});
    signal.throwIfAborted();
    throw error;
  }
}

async function runJob(options: YarnOptions, plan: JobPlan, run: Run): Promise<JobOutcome> {
  const { cluster, fileSystem } = options;
  const { signal } = run.crew;
  await checkJob(plan, run, fileSystem);
  const { application, folder, spec } = await stagePatiently(options, plan, run);
  // Told before it is submitted, so that no job runs of which a restarted server has no record.
  run.events.emit({
    ...jobStarted(plan, cluster.settings.name, isUber(plan)),
    applicationId: application.id,
  });
  const isStopped = (): boolean => signal.reason.reason.kind === "stopped";
  return new YarnJob({
    application,
    folder,
    fileSystem,
    plan,
    audience: run,
    signal,
    isStopped,
    leaving: run.leaving,
  }).run(spec);
}

async function resumeJob({ cluster, fileSystem }: YarnOptions, found: FoundJob): Promise<JobOutcome> {
  const { applicationId, told, events, faults, signal, leaving } = found;
  const application = new Application(cluster.client, fileSystem.user, applicationId);
  const folder = new JobFolder(cluster.client, fileSystem.user, applicationId);
  const read = () =>
    Promise.all([folder.readJson<Ticket>(InContainer.ticket), folder.readJson<InputSplit[]>(SPLITS_FILE)]);
  const [ticket, splits] = await new Patience(events, signal).insist(read).catch(async (error: unknown) => {
    if (!leaving.aborted) await killApplication(application, events);
    if (!leaving.aborted) await folder.remove().catch(() => {});
    throw error;
  });
  const audience = { events, faults, sourceMap: ticket.sourceMap, taskLogBytes: ticket.limits.taskLogBytes };
  const plan = planOf(ticket, splits);
  const isStopped = (): boolean => true;
  return new YarnJob({
    application,
    folder,
    fileSystem,
    plan,
    audience,
    signal,
    isStopped,
    leaving,
    told,
  }).run();
}
