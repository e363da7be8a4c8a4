import type { Location } from "@howdah/jobs";
import { type ResumeRequest, resumeRun } from "@howdah/jobs/run/resume-run";
import { unfitCluster } from "@howdah/jobs/yarn/submit/site";
import type { User } from "@howdah/protocol/accounts";
import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import type { RunEvent } from "@howdah/protocol/run-event";
import type { DataFolder } from "@howdah/storage";
import { ApiError } from "../http/api-error.ts";
import { type ActiveRun, activeRun } from "./active-run.ts";
import { findRun, readBatch, type UnfinishedRun } from "./run-store.ts";

/** More events than a browser may have seen but the store has lost. */
const LOST_EVENTS = 2 ** 20;

/** The job for which a run was waiting, if that outlives the process that submitted it. */
export function clusterJobOf({ sql }: DataFolder, runId: number): string | undefined {
  return sql<string>("SELECT id FROM jobs WHERE run_id = ? AND state = 'running' AND location != ?")
    .pluck()
    .get(runId, BUILT_IN_LOCATION);
}

function eventsOfJob(folder: DataFolder, runId: number, jobId: string): ResumeRequest["told"] {
  const isWanted = (event: RunEvent): boolean =>
    "jobId" in event && event.jobId === jobId && event.type !== "job-progress";
  const told: RunEvent[] = [];
  for (let batch = readBatch(folder, runId, 0); batch; batch = readBatch(folder, runId, batch.lastNumber))
    told.push(...batch.events.filter(isWanted));
  const [started, ...rest] = told;
  if (started?.type !== "job-started") throw new Error(`The start of ${jobId} is not recorded`);
  return [started, ...rest];
}

export interface Adoption {
  readonly orphan: UnfinishedRun;
  readonly jobId: string;
  readonly locationOf: (name: string) => Location;
  readonly user: User;
  readonly onBatch: () => void;
}

/** Takes over a dead process's run, and follows its job again. Gives none if another server was quicker. */
export function adoptRun(folder: DataFolder, adoption: Adoption): ActiveRun | undefined {
  const { orphan, jobId, user, locationOf } = adoption;
  const { changes } = folder
    .sql("UPDATE runs SET lease_id = ?, last_number = last_number + ? WHERE id = ? AND lease_id = ?")
    .run(folder.leases.ownId, LOST_EVENTS, orphan.id, orphan.leaseId);
  if (changes === 0) return undefined;
  const summary = findRun(folder, user, orphan.id)!;
  const told = eventsOfJob(folder, orphan.id, jobId);
  const findLocation = (): Location => {
    try {
      return locationOf(summary.location);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      throw unfitCluster(`${error.message} ${told[0].applicationId} may still be running on the cluster.`);
    }
  };
  return activeRun(folder, summary, adoption, (controls) => resumeRun({ ...controls, told, findLocation }));
}
