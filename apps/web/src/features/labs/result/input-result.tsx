import type { Advice } from "@howdah/protocol/diagnoses/advice";
import { faultText } from "@howdah/protocol/diagnoses/marking-words";
import type { InputResult } from "@howdah/protocol/marking";
import type { ReactNode } from "react";
import { language } from "../../../i18n/language.ts";
import { FindingCard } from "../../coach/finding-card.tsx";
import { AdviceCard } from "../../runs/problems/advice-card.tsx";
import { ProblemCard } from "../../runs/problems/problem-card.tsx";
import { t } from "../strings.ts";
import { RowDifference } from "./row-difference.tsx";

// The scratch run is gone, so its tasks and its files have no page to link to.
const withoutPath = (advice: Advice): Advice => ({ ...advice, path: undefined });

/** Why an input failed. With a `projectId`, places in the code are links into it. */
export function InputDetails({
  result,
  projectId,
}: {
  result: InputResult;
  projectId: number | null;
}): ReactNode {
  const { faults, problems, printed, findings, advice } = result;
  return (
    <div className="input-details">
      {faults
        .filter(({ id }) => id !== "run-failed" || problems.length === 0)
        .map((fault) => (
          <div key={fault.id}>
            <p>{faultText(fault, language)}</p>
            {fault.rows?.map((row, index) => (
              <RowDifference key={index} difference={row} />
            ))}
          </div>
        ))}
      {faults.some(({ rows }) => rows?.length) && <p className="muted small">{t("signs")}</p>}
      {printed && <code className="problem-message">{printed}</code>}
      {problems.map((problem, index) => (
        <ProblemCard key={index} problem={problem} run={{ projectId, entry: "", args: [] }} isOfScratchRun />
      ))}
      {findings.map((finding) => (
        <FindingCard
          key={finding.advice.id}
          finding={{ ...finding, advice: withoutPath(finding.advice) }}
          projectId={projectId}
        />
      ))}
      {advice.map((each, index) => (
        <AdviceCard key={index} advice={withoutPath(each)} projectId={projectId} />
      ))}
    </div>
  );
}
