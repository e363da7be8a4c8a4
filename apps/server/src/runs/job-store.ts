import type { User } from "@howdah/protocol/accounts";
import type { RunEvent } from "@howdah/protocol/run-event";
import type { JobFilter, JobPage, JobSummary } from "@howdah/protocol/runs";
import type { DataFolder } from "@howdah/storage";
import { ApiError } from "../http/api-error.ts";

export const JOBS_PER_PAGE = 100;
const LISTED_NAME_LENGTH = 200;

/** The runs that a user may see: their own and, during a visit, that visitor's. Bind `viewerOf` to it. */
export const VISIBLE = "runs.user_id = :userId AND (visitor_id IS NULL OR visitor_id = :visitorId)";

export function viewerOf(user: User): { userId: number; visitorId: number | null } {
  return { userId: user.id, visitorId: user.visitor?.id ?? null };
}

/** Keeps the jobs table in step with a run's events. Call it in the transaction that stores them. */
export function applyToJobs({ sql }: DataFolder, runId: number, event: RunEvent): void {
  switch (event.type) {
    case "job-started":
      sql(`INSERT INTO jobs (id, run_id, user_id, name, location, output_path, reduces, started_at_ms)
           SELECT ?, id, user_id, substr(?, 1, ${LISTED_NAME_LENGTH}), ?, ?, ?, ? FROM runs WHERE id = ?`).run(
        event.jobId,
        event.name,
        event.location,
        event.outputPath,
        event.reduces,
        event.atMs,
        runId,
      );
      break;
    case "job-progress":
      sql("UPDATE jobs SET map_progress = ?, reduce_progress = ? WHERE id = ?").run(
        event.mapProgress,
        event.reduceProgress,
        event.jobId,
      );
      break;
    case "job-ended":
      sql(`UPDATE jobs SET state = :state, ended_at_ms = :atMs,
             map_progress = iif(:state = 'succeeded', 1, map_progress),
             reduce_progress = iif(:state = 'succeeded', reduces > 0, reduce_progress)
           WHERE id = :jobId`).run(event);
      break;
  }
}

export function runningJobIds({ sql }: DataFolder, runId: number): string[] {
  return sql<string>("SELECT id FROM jobs WHERE run_id = ? AND state = 'running' ORDER BY serial")
    .pluck()
    .all(runId);
}

/** Someone else's job is refused just as one that does not exist. */
export function requireJob(
  { sql }: DataFolder,
  user: User,
  jobId: string,
): Pick<JobSummary, "runId" | "state" | "location"> {
  const job = sql<JobSummary>(`
    SELECT run_id AS runId, jobs.state, jobs.location FROM jobs JOIN runs ON runs.id = run_id
    WHERE jobs.id = :jobId AND ${VISIBLE}`).get({ ...viewerOf(user), jobId });
  if (!job) throw new ApiError(404, "job-not-found", `Could not find job ${jobId}`, { jobId });
  return job;
}

/** Whether a later job of the same user has committed to this one's output folder. */
export function isOutputWrittenAgain({ sql }: DataFolder, jobId: string): boolean {
  const later = sql(`
    SELECT 1 FROM jobs own JOIN jobs later USING (user_id, location, output_path) JOIN runs ON runs.id = later.run_id
    WHERE own.id = ? AND visitor_id IS NULL AND later.state = 'succeeded' AND later.ended_at_ms > own.ended_at_ms`);
  return later.get(jobId) !== undefined;
}

export function findJobs({ sql }: DataFolder, user: User, { state, text, after }: JobFilter): JobPage {
  const jobs = sql<JobPage["jobs"][number]>(`
    SELECT jobs.id, run_id AS runId, project_id AS projectId, entry, name, jobs.location, jobs.state, map_progress AS mapProgress,
      reduce_progress AS reduceProgress, started_at_ms AS startedAtMs, ended_at_ms AS endedAtMs
    FROM jobs JOIN runs ON runs.id = run_id
    WHERE jobs.user_id = :userId AND ${VISIBLE}
      AND (:state IS NULL OR jobs.state = :state)
      AND (:after IS NULL OR serial < (SELECT serial FROM jobs WHERE id = :after AND user_id = :userId))
      AND instr(lower(concat_ws(char(10), jobs.id, name, jobs.location, entry)), lower(:text))
    ORDER BY serial DESC LIMIT ${JOBS_PER_PAGE + 1}
  `).all({ ...viewerOf(user), state: state ?? null, after: after ?? null, text: text?.trim() ?? "" });
  return { jobs: jobs.slice(0, JOBS_PER_PAGE), hasMore: jobs.length > JOBS_PER_PAGE };
}
