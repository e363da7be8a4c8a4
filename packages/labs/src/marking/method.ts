import { haveSameBytes } from "@howdah/coach/compare/compare-results";
import type { MarkingFault } from "@howdah/protocol/marking";
import { isMarker } from "../format/file-set.ts";
import type { Lab } from "../format/lab.ts";
import { type InputRun, requiresJob } from "./input-run.ts";

/** Why the run has left no answer to compare. */
export function endingFaults(lab: Lab, { refusedPath, exitCode, answerFiles }: InputRun): MarkingFault[] {
  if (refusedPath !== undefined) return [{ id: "main-read-input", details: { path: refusedPath } }];
  if (exitCode !== 0) return [{ id: "run-failed", details: { exitCode } }];
  return answerFiles ? [] : [{ id: "no-output", details: { path: lab.output } }];
}

/** The lab's rules of method that the run has broken, apart from Shake. */
export async function methodFaults(
  lab: Lab,
  run: InputRun,
  solutionShuffleBytes: number,
): Promise<MarkingFault[]> {
  const faults: MarkingFault[] = [];
  if (requiresJob(lab) && !(await isWorkOfJob(lab, run)))
    faults.push({ id: "not-a-job", details: { path: lab.output } });
  const { shuffleBytes = Number.POSITIVE_INFINITY, shuffleTimesSolution: times } = lab.require;
  const limit = Math.min(shuffleBytes, times ? Math.floor(times * solutionShuffleBytes) : shuffleBytes);
  if (run.shuffleBytes > limit)
    faults.push({ id: "shuffle-too-large", details: { bytes: run.shuffleBytes, limit } });
  return faults;
}

/** By contents, so that a driver may rename its last round's folder, but not touch what is in it. */
async function isWorkOfJob(lab: Lab, { jobs, answerFiles = [] }: InputRun): Promise<boolean> {
  if (lab.answer === "printed") return jobs.length > 0;
  for (const { files } of jobs.toReversed()) {
    const committed = files.filter(({ name }) => !isMarker(name));
    if (await haveSameBytes(committed, answerFiles)) return true;
  }
  return false;
}
