import { shake } from "@howdah/coach/shake/shake";
import type { InputResult, Marking } from "@howdah/protocol/marking";
import type { FileSet } from "../format/file-set.ts";
import type { LabInput } from "../format/inputs.ts";
import { type Lab, sumOfPoints } from "../format/lab.ts";
import { resultFiles } from "./answer.ts";
import { type AnswerKey, type Expected, makeAnswerKey, solutionFails } from "./answer-key.ts";
import { asTyped } from "./as-typed.ts";
import { compareAnswer } from "./compare-answer.ts";
import { withoutHostFault } from "./host-faults.ts";
import { type Runnable, runnable, runOnInput, scratchRequest } from "./input-run.ts";
import type { MarkingHost } from "./marking-host.ts";
import { endingFaults, methodFaults } from "./method.ts";

export interface Marked {
  /** For the student. */
  readonly marking: Marking;
  /** The whole results of the hidden inputs, for staff alone. */
  readonly hidden: InputResult[];
}

type Findings = Omit<InputResult, "name" | "points" | "passed">;

const NOTHING_FOUND: Findings = {
  faults: [],
  problems: [],
  advice: [],
  findings: [],
  printed: "",
  shuffleBytes: 0,
};

/**
 * Marks a project, or for an "hdfs" answer the student's folder. Each input has a process and a file system
 * of its own, so nothing can be carried from a hidden one to a visible one. Throws if aborted, or if the host fails.
 */
export async function markProject(
  lab: Lab,
  key: AnswerKey,
  files: FileSet,
  host: MarkingHost,
): Promise<Marked> {
  const program = runnable(files);
  const visible: InputResult[] = [];
  const hidden: InputResult[] = [];
  for (const [index, input] of lab.inputs.entries()) {
    const expected = key[index]!;
    const found =
      lab.answer === "hdfs"
        ? await markByHand(lab, files, expected, host)
        : await markRun(lab, program, input, expected, host);
    const result = { ...found, name: input.name, points: input.points, passed: found.faults.length === 0 };
    (input.isHidden ? hidden : visible).push(result);
  }
  const all = [...visible, ...hidden];
  const marking: Marking = {
    points: sumOfPoints(all.filter(({ passed }) => passed)),
    maxPoints: lab.maxPoints,
    passed: all.every(({ passed }) => passed),
    visible,
    hidden: hidden.map(({ passed, points }) => ({ passed, points })),
  };
  return { marking, hidden };
}

/** Gives the answer key, once the solution has earned full marks against it. Throws a LabError otherwise. */
export async function verifyLab(lab: Lab, host: MarkingHost): Promise<AnswerKey> {
  const key = await makeAnswerKey(lab, host);
  const { marking, hidden } = await markProject(lab, key, lab.solution, host);
  for (const [index, result] of [...marking.visible, ...hidden].entries())
    if (!result.passed) throw solutionFails(lab.inputs[index]!, result);
  return key;
}

async function markByHand(
  lab: Lab,
  files: FileSet,
  expected: Expected,
  host: MarkingHost,
): Promise<Findings> {
  if (files.size === 0)
    return { ...NOTHING_FOUND, faults: [{ id: "no-output", details: { path: lab.output } }] };
  const faults = await compareAnswer(
    lab,
    resultFiles(expected.files),
    resultFiles(await asTyped(files)),
    host,
  );
  return { ...NOTHING_FOUND, faults };
}

async function markRun(
  lab: Lab,
  program: Runnable,
  input: LabInput,
  expected: Expected,
  host: MarkingHost,
): Promise<Findings> {
  const run = await runOnInput(lab, program, input, host);
  const found: Findings = {
    faults: endingFaults(lab, run),
    problems: [...run.problems],
    advice: [...run.advice],
    findings: [],
    printed: run.exitCode === 0 ? "" : run.printed,
    shuffleBytes: run.shuffleBytes,
  };
  try {
    if (found.faults.length > 0) return found;
    found.faults = [
      ...(await compareAnswer(lab, resultFiles(expected.files), run.answerFiles!, host)),
      ...(await methodFaults(lab, run, expected.shuffleBytes)),
    ];
  } finally {
    await run.close();
  }
  // On the first input Shake also runs for a wrong answer, which it can often explain.
  const isWorthShaking = found.faults.length === 0 || (input === lab.inputs[0] && run.jobs.length > 0);
  if (!lab.require.shake || !isWorthShaking) return found;
  const { verdict, findings } = await withoutHostFault((onEvent) =>
    shake({ ...scratchRequest(lab, program, input, host), onEvent }),
  );
  if (verdict !== "holds") found.faults.push({ id: "shake-changes", details: {} });
  return { ...found, findings };
}
