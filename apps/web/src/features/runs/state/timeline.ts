import type { AttemptView, JobView } from "./job-view.ts";

/** Attempts that follow one another within this share of the job's time are drawn as one bar. */
const FINEST_SHARE = 1 / 200;

export interface TimelineBar {
  /** The first of the attempts that it stands for. */
  readonly attempt: AttemptView;
  count: number;
  /** From 0 to 1. */
  readonly start: number;
  end: number;
}

export function elapsedMs(job: JobView, span: AttemptView | JobView = job): number {
  return (span.endedAtMs ?? job.latestAtMs) - span.startedAtMs;
}

/** For each worker, what it ran. The number of bars is bounded however many tasks there are. */
export function timelineLanes(job: JobView): { worker: number; bars: TimelineBar[] }[] {
  const totalMs = Math.max(elapsedMs(job), 1);
  const lanes = new Map<number, TimelineBar[]>();
  for (const attempt of job.attempts.values()) {
    const bars = lanes.get(attempt.worker) ?? [];
    lanes.set(attempt.worker, bars);
    const start = (attempt.startedAtMs - job.startedAtMs) / totalMs;
    const end = start + elapsedMs(job, attempt) / totalMs;
    const last = bars.at(-1);
    const isAlike = last?.attempt.kind === attempt.kind && last.attempt.state === attempt.state;
    if (isAlike && end - last.start < FINEST_SHARE) {
      last.count++;
      last.end = end;
    } else bars.push({ attempt, count: 1, start, end });
  }
  return [...lanes].map(([worker, bars]) => ({ worker, bars })).sort((a, b) => a.worker - b.worker);
}
