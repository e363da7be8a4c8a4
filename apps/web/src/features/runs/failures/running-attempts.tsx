import { attemptLabel } from "@howdah/protocol/console-lines";
import type { RunSummary } from "@howdah/protocol/runs";
import type { ReactNode } from "react";
import { Progress } from "../../../ui/feedback.tsx";
import type { JobView } from "../state/job-view.ts";
import { FaultButtons } from "./fault-buttons.tsx";
import { t } from "./strings.ts";
import "./failures.css";

export function RunningAttempts({ job, run }: { job: JobView; run: RunSummary }): ReactNode {
  const running = [...job.attempts.values()]
    .filter(({ state }) => state === "running")
    .sort((a, b) => a.worker - b.worker);
  return (
    <section className="job-section running-attempts" aria-label={t("runningAttempts")}>
      {running.map((attempt) => (
        // By worker, so that a retry takes the place, and the keyboard's focus, of the attempt that was killed.
        <div key={attempt.worker} className={`row phase-progress phase-${attempt.kind}`}>
          <span className="mono">{attemptLabel(attempt.attemptId)}</span>
          <Progress label={attemptLabel(attempt.attemptId)} value={attempt.progress} />
          <FaultButtons run={run} attempt={attempt} />
        </div>
      ))}
    </section>
  );
}
