import { boardRules, type CheckMistakeId, type Mistake, type StudentStatus } from "@howdah/protocol/board";
import { inBrief, isNote } from "@howdah/protocol/diagnoses/explain";
import { diagnosesOf, type FaultId, type Marking } from "@howdah/protocol/marking";
import type { RunState } from "@howdah/protocol/runs";

export interface CheckSummary extends Pick<Marking, "points" | "maxPoints" | "passed"> {
  readonly mistakes: readonly Mistake[];
}

/** What is known of one student's work in one project. */
export interface Work {
  readonly isOnline: boolean;
  readonly activeAtMs: number | null;
  /** The last few that succeeded or failed, the newest first. */
  readonly runs: readonly { readonly state: RunState; readonly createdAtMs: number }[];
  readonly lastRunMistakes: readonly Mistake[];
  readonly check: (CheckSummary & { readonly atMs: number; readonly failuresInARow: number }) | undefined;
}

/** A diagnosis says why the answer was wrong or missing, and these would only repeat it. */
const SYMPTOMS = new Set<Mistake["id"]>(["run-failed", "wrong-answer", "shake-changes"]);

function mistakeOfFault(id: FaultId): CheckMistakeId {
  return id === "wrong-rows" || id === "missing-rows" || id === "extra-rows" ? "wrong-answer" : id;
}

export function summarizeCheck(marking: Marking): CheckSummary {
  const { points, maxPoints, passed, visible } = marking;
  const diagnoses = diagnosesOf(marking).filter((diagnosis) => !isNote(diagnosis));
  const found = visible.flatMap(({ faults }) => faults.map(({ id }) => mistakeOfFault(id)));
  const faults = (found.length > 0 ? found : ["hidden-input-fails" as const])
    .filter((id) => diagnoses.length === 0 || !SYMPTOMS.has(id))
    .map((id) => ({ id, details: {} }));
  return { points, maxPoints, passed, mistakes: passed ? [] : [...diagnoses.map(inBrief), ...faults] };
}

/** A check sees the same code as the runs before it, so only a later run adds to it. */
function runsSinceCheck({ runs, check }: Work): Work["runs"] {
  return runs.filter(({ createdAtMs }) => createdAtMs > (check?.atMs ?? 0));
}

export function statusOf(work: Work, nowMs: number): StudentStatus {
  const { check, isOnline, activeAtMs } = work;
  if (check?.passed) return "passing";
  const runs = runsSinceCheck(work);
  const { stuckTries, quietMinutes } = boardRules;
  const failedRuns = runs.slice(0, stuckTries).filter(({ state }) => state === "failed").length;
  const isQuiet = activeAtMs === null || nowMs - activeAtMs > quietMinutes * 60_000;
  const hasLastTryFailed = runs[0] ? runs[0].state === "failed" : check !== undefined;
  if (isQuiet) return isOnline && hasLastTryFailed ? "stuck" : "idle";
  return Math.max(failedRuns, check?.failuresInARow ?? 0) >= stuckTries ? "stuck" : "working";
}

/** Each kind once. What a check found stands until the next check. */
export function mistakesOf(work: Work): Mistake[] {
  if (work.check?.passed) return [];
  const all = [
    ...(runsSinceCheck(work).length > 0 ? work.lastRunMistakes : []),
    ...(work.check?.mistakes ?? []),
  ];
  return all.filter(({ id }, index) => all.findIndex((other) => other.id === id) === index);
}
