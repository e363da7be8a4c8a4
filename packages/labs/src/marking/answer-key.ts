import { labLimits } from "@howdah/protocol/labs";
import type { InputResult } from "@howdah/protocol/marking";
import type { FileSet } from "../format/file-set.ts";
import type { LabInput } from "../format/inputs.ts";
import type { Lab } from "../format/lab.ts";
import { LabError, reasonDetails } from "../format/lab-error.ts";
import { readAnswer } from "./answer.ts";
import { asTyped } from "./as-typed.ts";
import { runnable, runOnInput } from "./input-run.ts";
import type { MarkingHost } from "./marking-host.ts";
import { endingFaults } from "./method.ts";
import { faultsText } from "./report-text.ts";

export interface Expected {
  readonly files: FileSet;
  readonly shuffleBytes: number;
}

/** What the solution gives, in the order of the lab's inputs. */
export type AnswerKey = readonly Expected[];

/** Runs the solution on every input. Throws a LabError if it fails on one. */
export async function makeAnswerKey(lab: Lab, host: MarkingHost): Promise<AnswerKey> {
  if (lab.answer === "hdfs") return [{ files: await asTyped(lab.solution), shuffleBytes: 0 }];
  const program = runnable(lab.solution);
  const key: Expected[] = [];
  for (const input of lab.inputs) {
    const run = await runOnInput(lab, program, input, host);
    try {
      const faults = endingFaults(lab, run);
      if (faults.length > 0)
        throw solutionFails(input, {
          faults,
          problems: [...run.problems],
          printed: run.printed,
          findings: [],
          advice: [],
        });
      key.push({
        files: await readAnswer(run.answerFiles!, labLimits.expected),
        shuffleBytes: run.shuffleBytes,
      });
    } finally {
      await run.close();
    }
  }
  return key;
}

export function solutionFails(
  { name, isHidden }: LabInput,
  result: Pick<InputResult, "faults" | "problems" | "printed" | "findings" | "advice">,
): LabError {
  const input = `${isHidden ? "hidden" : "visible"}/${name}`;
  const reason = { en: faultsText(result, "en").trimEnd(), "zh-TW": faultsText(result, "zh-TW").trimEnd() };
  const words = {
    en: `The solution fails on ${input}:\n${reason.en}`,
    "zh-TW": `解答沒有通過 ${input}：\n${reason["zh-TW"]}`,
  };
  return new LabError("lab-solution-fails", words, { input, ...reasonDetails(reason) });
}
