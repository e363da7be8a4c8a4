import { shareOut, type Variation } from "@howdah/jobs/planning/variation";
import type { TrialId } from "@howdah/protocol/coach";
import type { FinishedJob } from "./scratch-run.ts";

/** What a trial changes. */
export type Freedom = "nothing" | "combiner" | "value-order" | "splits" | "reducers";

export interface TrialPlan {
  readonly id: TrialId;
  readonly freedom: Freedom;
  readonly variation: Variation;
}

/** Its partition file is written for one number of reducers. */
const BY_RANGE = "hadoop#TotalOrderPartitioner";

const FEW_SPLITS = 2;
/** Few, so that on a handful of lines it is not the trial of many over again, with one line for each map. */
const MORE_SPLITS = 3;

const TRIALS: readonly TrialPlan[] = [
  { id: "again", freedom: "nothing", variation: {} },
  { id: "no-combiner", freedom: "combiner", variation: { tasks: { combinerPasses: 0 } } },
  { id: "combiner-twice", freedom: "combiner", variation: { tasks: { combinerPasses: 2 } } },
  { id: "reversed-values", freedom: "value-order", variation: { tasks: { valueOrder: "reversed" } } },
  { id: "shuffled-values", freedom: "value-order", variation: { tasks: { valueOrder: "shuffled" } } },
  { id: "few-splits", freedom: "splits", variation: { splitCount: FEW_SPLITS } },
  { id: "more-splits", freedom: "splits", variation: { splitCount: MORE_SPLITS } },
  { id: "many-splits", freedom: "splits", variation: { splitCount: 30 } },
  {
    id: "more-reducers",
    freedom: "reducers",
    variation: { reducers: (asked, { classes }) => (classes.partitioner === BY_RANGE ? asked : asked + 2) },
  },
  { id: "one-reducer", freedom: "reducers", variation: { reducers: () => 1 } },
];

export function hasCombiner({ plan: { taskJob } }: FinishedJob): boolean {
  return taskJob.reducers > 0 && taskJob.code.classes.combiner !== undefined;
}

/** Every split is cut at least in two, so an input of several may be cut in the same places for both counts. */
function isCutAlike({ plan: { splits } }: FinishedJob): boolean {
  return shareOut(FEW_SPLITS, splits).join() === shareOut(MORE_SPLITS, splits).join();
}

/** The trials that could make a difference to these jobs. */
export function trialsFor(jobs: readonly FinishedJob[]): TrialPlan[] {
  const mostReducers = Math.max(...jobs.map(({ plan }) => plan.taskJob.reducers));
  return TRIALS.filter(({ id, freedom }) => {
    if (freedom === "combiner") return jobs.some(hasCombiner);
    if (id === "more-splits") return jobs.length > 1 || !isCutAlike(jobs[0]!);
    if (id === "one-reducer") return mostReducers > 1;
    return freedom === "nothing" || freedom === "splits" || mostReducers > 0;
  });
}
