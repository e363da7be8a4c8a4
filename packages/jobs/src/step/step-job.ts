import { compile } from "@howdah/compiler";
import { reportSteps } from "@howdah/compiler/instrument/report-steps";
import type { StepGoal, Stepping } from "@howdah/protocol/steps";
import type { KeptJob, Program } from "../replay/job-record.ts";
import type { Replay } from "../replay/replay.ts";
import { stepThrough, type TaskName } from "./step-through.ts";

type RunReplay = (program: Program, work: (replay: Replay) => Promise<Stepping>) => Promise<Stepping>;

function tasksFrom({ plan }: Replay, { kind, index }: TaskName): TaskName[] {
  const tasks = (of: TaskName["kind"], length: number): TaskName[] =>
    Array.from({ length }, (_, each) => ({ kind: of, index: each }));
  const reduces = tasks("reduce", plan.taskJob.reducers);
  return kind === "map"
    ? [...tasks("map", plan.splits.length).slice(index), ...reduces]
    : reduces.slice(index);
}

/** Steps through a call of a kept job, in a new build of the sources that it kept. */
export async function stepJob(kept: KeptJob, goal: StepGoal, runReplay: RunReplay): Promise<Stepping> {
  const readSource = (path: string): string | undefined => kept.sources.get(path);
  const { instrument, sites } = reportSteps();
  const compiled = await compile(kept.entry, readSource, [instrument]);
  if (!compiled.ok) return { problem: compiled.problems[0] };
  return runReplay(compiled.program, (replay) =>
    stepThrough(
      {
        readSource,
        async pass(probeFor, { first = { kind: "map", index: 0 }, isOnly }) {
          const options = { probe: probeFor(0, sites), isPartial: true };
          for (const { kind, index } of isOnly ? [first] : tasksFrom(replay, first)) {
            const { report, problem } = await replay[kind](index, options);
            if (report || problem) return { job: 0, report, problem, sites };
          }
          return { job: 0, sites };
        },
      },
      goal,
    ),
  );
}
