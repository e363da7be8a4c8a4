import type { Submission } from "@howdah/protocol/labs";
import type { LatePenalty, Mark } from "@howdah/protocol/marks";
import { daysLateOf } from "./days-late.ts";

export interface Override {
  readonly points: number | null;
  readonly comment: string;
}

export interface MarkFacts {
  /** The newest first. */
  readonly submissions: readonly Submission[];
  readonly dueAtMs: number | null;
  readonly timeZone: string;
  readonly maxPoints: number;
  readonly penalty: LatePenalty;
  readonly override: Override | undefined;
}

/** To hundredths, with halves going up as they do on paper: 1.005 is stored as 1.00499… */
export function rounded(points: number): number {
  return Math.round(Number((points * 100).toPrecision(12))) / 100;
}

export function markOf({ submissions, dueAtMs, timeZone, maxPoints, penalty, override }: MarkFacts): Mark {
  let counted: Mark["counted"] = null;
  let best: number | null = null;
  for (const { id, receipt, submittedAtMs, ...result } of submissions) {
    const daysLate = daysLateOf(submittedAtMs, dueAtMs, timeZone);
    const penaltyPercent = rounded(Math.min(daysLate * penalty.percentPerDay, penalty.maxPercent));
    // Until it is regraded, a submission may be out of the points that the lab had before a correction.
    const points =
      result.points === null ? null : rounded((result.points * maxPoints) / (result.maxPoints || 1));
    const worth = points === null ? null : rounded(points * (1 - penaltyPercent / 100));
    if (counted && (worth ?? -1) <= (best ?? -1)) continue;
    counted = { id, receipt, submittedAtMs, points, daysLate, penaltyPercent };
    best = worth;
  }
  return {
    points: override?.points ?? best,
    isOverridden: (override?.points ?? null) !== null,
    comment: override?.comment ?? "",
    counted,
    pending: pendingOf(submissions),
  };
}

function pendingOf(submissions: readonly Submission[]): Mark["pending"] {
  for (const state of ["marking", "unmarkable"] as const) {
    if (submissions.some((submission) => submission.state === state)) return state;
  }
  return submissions.some(({ isStale }) => isStale) ? "stale" : null;
}
