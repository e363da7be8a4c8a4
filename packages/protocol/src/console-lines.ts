import type { Counters, RunEvent, RunEventOf } from "./run-event.ts";

/** Whole lines, each ending in a line feed. */
export interface ConsoleText {
  /** `report` is what Hadoop's client would log; the rest is what the program printed. */
  readonly source: "stdout" | "stderr" | "report";
  readonly text: string;
  /** The attempt that printed it, if not `main`. */
  readonly attemptId?: string;
}

/** What has been said about the jobs that are still running, by job id. */
export type Reported = Readonly<Record<string, JobReport>>;

interface JobReport {
  readonly verbose: boolean;
  readonly hasReduces: boolean;
  readonly progressLine: string;
  readonly progressAtMs: number;
}

/** How often Hadoop's client looks at a job, by default. */
const PROGRESS_INTERVAL_MS = 1000;

/** `m_000003_0` for `attempt_7_0001_m_000003_0`. */
export function attemptLabel(attemptId: string): string {
  return attemptId.split("_").slice(-3).join("_");
}

/** Rounds down, so that 100 means done. */
export function percent(progress: number): number {
  return Math.floor(progress * 100 + 1e-9);
}

/**
 * What a console shows for an event. Problems and the queue are left to the caller, since each
 * interface tells of them in its own way.
 */
export function consoleTextOf(reported: Reported, event: RunEvent): [Reported, ConsoleText | undefined] {
  if (event.type === "output") {
    const text = event.text.endsWith("\n") ? event.text : `${event.text}\n`;
    return [reported, { source: event.stream, text, attemptId: event.attemptId }];
  }
  const [next, lines] = reportLines(reported, event);
  return [next, lines.length > 0 ? { source: "report", text: `${lines.join("\n")}\n` } : undefined];
}

function reportLines(reported: Reported, event: RunEvent): [Reported, string[]] {
  switch (event.type) {
    case "job-started": {
      const job = {
        verbose: event.verbose,
        hasReduces: event.reduces > 0,
        progressLine: progressLine(0, 0),
        progressAtMs: event.atMs,
      };
      return [{ ...reported, [event.jobId]: job }, event.verbose ? startLines(event) : []];
    }
    case "job-progress": {
      const job = reported[event.jobId];
      const line = progressLine(event.mapProgress, event.reduceProgress);
      if (!job?.verbose || line === job.progressLine) return [reported, []];
      const mapsJustEnded = event.mapProgress === 1 && !job.progressLine.startsWith(" map 100%");
      if (!mapsJustEnded && event.atMs - job.progressAtMs < PROGRESS_INTERVAL_MS) return [reported, []];
      return [
        { ...reported, [event.jobId]: { ...job, progressLine: line, progressAtMs: event.atMs } },
        [line],
      ];
    }
    case "attempt-ended": {
      if (event.state !== "failed") return [reported, []];
      const reason = event.failsJob ? "" : event.status;
      return [reported, [`Task Id : ${event.attemptId}, Status : FAILED`, reason].filter(Boolean)];
    }
    case "job-ended": {
      const { [event.jobId]: job, ...others } = reported;
      return [others, endLines(event, job)];
    }
    default:
      return [reported, []];
  }
}

function progressLine(mapProgress: number, reduceProgress: number): string {
  return ` map ${percent(mapProgress)}% reduce ${percent(reduceProgress)}%`;
}

function startLines(event: RunEventOf<"job-started">): string[] {
  return [
    `Submitted to location: ${event.location}`,
    `number of splits:${event.maps}`,
    ...(event.applicationId ? [`Submitted application ${event.applicationId}`] : []),
    `Running job: ${event.jobId}`,
    `Job ${event.jobId} running in uber mode : ${event.uber}`,
    progressLine(0, 0),
  ];
}

function endLines(event: RunEventOf<"job-ended">, job: JobReport | undefined): string[] {
  const counters = job?.verbose ? counterLines(event.counters) : [];
  if (event.state !== "succeeded") {
    return [`Job ${event.jobId} failed with state ${event.state.toUpperCase()}`, ...counters];
  }
  if (!job?.verbose) return [];
  const done = progressLine(1, job.hasReduces ? 1 : 0);
  return [
    ...(done === job.progressLine ? [] : [done]),
    `Job ${event.jobId} completed successfully`,
    ...counters,
  ];
}

function counterLines(counters: Counters): string[] {
  const groups = Object.entries(counters).map(([group, values]) => [group, Object.entries(values)] as const);
  const count = groups.reduce((sum, [, values]) => sum + values.length, 0);
  if (count === 0) return [];
  return [
    `Counters: ${count}`,
    ...groups.flatMap(([group, values]) => [
      `\t${group}`,
      ...values.map(([name, value]) => `\t\t${name}=${value}`),
    ]),
  ];
}
