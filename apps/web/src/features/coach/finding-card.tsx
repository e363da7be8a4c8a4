import type { Finding } from "@howdah/protocol/coach";
import type { ReactNode } from "react";
import { Facts } from "../../ui/facts.tsx";
import { QuotedLines } from "../runs/parts/quoted-lines.tsx";
import { AdviceCard } from "../runs/problems/advice-card.tsx";
import { words } from "./strings.ts";

/** The idea that was missed, the change that showed it, and one key with both results. */
export function FindingCard({
  finding,
  projectId,
}: {
  finding: Finding;
  projectId: number | null;
}): ReactNode {
  const { advice, trial, difference, changedKeys, problem } = finding;
  const change = words.trials[trial.id](trial);
  const failure = problem ? <code>{`${problem.errorName}: ${problem.message}`}</code> : words.runFailed;
  return (
    <AdviceCard advice={advice} projectId={projectId}>
      <div className="shake-evidence">
        {difference && <div>{words.key(JSON.stringify(difference.key), changedKeys)}</div>}
        <Facts
          rows={[
            [words.trials.first(trial), difference && <QuotedLines key="left" lines={difference.left} />],
            [change, difference ? <QuotedLines key="right" lines={difference.right} /> : failure],
          ]}
        />
      </div>
    </AdviceCard>
  );
}
