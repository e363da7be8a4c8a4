import type { FindProbe } from "@howdah/engine/observe/step/call-finder";
import type { RecordProbe } from "@howdah/engine/observe/step/call-recorder";
import type { Problem } from "@howdah/protocol/problem";
import {
  CallAddress,
  RecordedCall,
  type Site,
  type StepGoal,
  type Stepping,
  stepLimits,
} from "@howdah/protocol/steps";
import { z } from "zod";
import { checked } from "../trace/reports.ts";

/** Gives the probe for the tasks of a job, once the program has been compiled and its sites are known. */
export type ProbeFor = (job: number, sites: readonly Site[]) => FindProbe | RecordProbe;

export interface TaskName {
  readonly kind: "map" | "reduce";
  readonly index: number;
}

/** How a pass ended: with the first report, or with a problem, or with both for a call that failed. */
export interface Pass {
  readonly job: number;
  readonly report?: unknown;
  readonly problem?: Problem | undefined;
  readonly sites: readonly Site[];
}

/** A program whose tasks can be run in order, more than once, with their steps reported. */
export interface Steppable {
  /** Runs until a task reports. Tasks outside `range` have nothing to report, and need not be run. */
  pass(probeFor: ProbeFor, range: { first?: TaskName | undefined; isOnly: boolean }): Promise<Pass>;
  readSource(path: string): string | undefined;
}

const Found = CallAddress.omit({ job: true }).extend({
  reason: z.enum(["reached", "failed", "stuck"]),
  step: z.int().nonnegative(),
});

function taskOf({ stage, task }: CallAddress): TaskName {
  return { kind: stage === "reduce" ? "reduce" : "map", index: task };
}

/** Recording is slow, so a search takes a pass of its own, which only counts. */
export async function stepThrough(program: Steppable, goal: StepGoal): Promise<Stepping> {
  if ("call" in goal) return record(program, goal.call, goal.from);
  const { job, report, problem } = await search(program, goal);
  if (!report) return { problem };
  const { reason, step, ...name } = checked(Found, { report });
  const isStuck = reason === "stuck";
  const focus = isStuck ? 0 : step;
  const from = focus < stepLimits.steps ? 0 : focus - stepLimits.steps / 2;
  const stepping = await record(program, { job, ...name }, from);
  return { ...stepping, call: stepping.call && { ...stepping.call, focus, isStuck } };
}

function search(program: Steppable, goal: Exclude<StepGoal, { call: unknown }>): Promise<Pass> {
  const common = { kind: "find-call", stuckSeconds: stepLimits.stuckSeconds } as const;
  if ("failedTask" in goal)
    return program.pass(() => ({ ...common, sites: [] }), { first: goal.failedTask, isOnly: true });
  const { breakpoints, after } = goal;
  const lines = new Set(breakpoints.map(({ file, line }) => `${line} ${file}`));
  const afterJob = after?.call.job ?? 0;
  return program.pass(
    (job, sites) => ({
      ...common,
      sites:
        lines.size === 0
          ? "all"
          : sites.flatMap(({ file, line }, site) => (lines.has(`${line} ${file}`) ? site : [])),
      after: job < afterJob ? "job" : job === afterJob ? after : undefined,
    }),
    { first: after && taskOf(after.call), isOnly: false },
  );
}

async function record(program: Steppable, address: CallAddress, from: number): Promise<Stepping> {
  const { steps, values } = stepLimits;
  const { report, problem, sites } = await program.pass(
    (job) => ({ kind: "record-call", call: job === address.job ? address : undefined, from, steps, values }),
    { first: taskOf(address), isOnly: true },
  );
  if (!report) return { problem };
  const isSound = (call: RecordedCall): boolean =>
    call.steps.every(
      ({ site, callers, variables }) =>
        [site, ...callers].every((each) => each < sites.length) &&
        variables.every((each) => each < call.variables.length),
    );
  const recorded = checked(RecordedCall.refine(isSound), { report });
  const used = [...new Set(recorded.steps.flatMap(({ site, callers }) => [site, ...callers]))];
  const files = [...new Set(used.map((site) => sites[site]!.file))];
  return {
    call: {
      ...recorded,
      address,
      from,
      focus: from,
      isStuck: false,
      sites: Object.fromEntries(used.map((site) => [site, sites[site]!])),
      sources: Object.fromEntries(files.map((file) => [file, program.readSource(file)!])),
    },
    problem: recorded.end === "failed" ? problem : undefined,
  };
}
