import { SLOW_MOTION_SETTING } from "@howdah/protocol/slow-motion";
import { invalidJob } from "../run/refusal.ts";
import type { JobResources } from "./attempt.ts";

/** Whatever the cores, since held workers use none: two tasks and a speculative attempt. */
export const SLOW_MOTION_LANES = 3;
const MAX_SECONDS = 60;
/** A phase of more tasks than this is not drawn out further. Each task is held for less instead. */
const MAX_FULL_LENGTH_TASKS = 4 * SLOW_MOTION_LANES;

/** 0 at full speed, and in a run that nobody can watch, such as one of Shake's. */
export function slowMotionMs({ run, plan }: Pick<JobResources, "run" | "plan">): number {
  const seconds = run.faults ? plan.conf.getDouble(SLOW_MOTION_SETTING, 0) : 0;
  if (seconds >= 0 && seconds <= MAX_SECONDS) return seconds * 1000;
  throw invalidJob(`${SLOW_MOTION_SETTING} must be from 0 to ${MAX_SECONDS}, but is ${seconds}.`);
}

/** How long each attempt of a phase lasts at least. */
export function attemptLengthMs(job: JobResources, taskCount: number): number {
  return slowMotionMs(job) * Math.min(1, MAX_FULL_LENGTH_TASKS / Math.max(1, taskCount));
}
