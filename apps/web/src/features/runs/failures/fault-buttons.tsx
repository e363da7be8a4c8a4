import { attemptLabel } from "@howdah/protocol/console-lines";
import { causeFault, type Fault } from "@howdah/protocol/failures";
import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import type { RunSummary } from "@howdah/protocol/runs";
import { Snail, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { call } from "../../../api/client.ts";
import { Button } from "../../../ui/button.tsx";
import { attempt as tryTo } from "../../../ui/toast.tsx";
import type { AttemptView, JobView } from "../state/job-view.ts";
import { t } from "./strings.ts";

/** Whether the job's attempts have workers of their own, in the server's care. */
export function takesFaults(job: JobView, run: RunSummary): boolean {
  return job.state === "running" && !job.uber && run.origin !== "command-line";
}

interface FaultButtonsProps {
  run: RunSummary;
  attempt: AttemptView;
  /** Icons alone, for a table's row. */
  isCompact?: boolean;
}

export function FaultButtons({ run, attempt, isCompact }: FaultButtonsProps): ReactNode {
  const { attemptId, isSlowed } = attempt;
  const runId = run.id;
  function button(fault: Fault): ReactNode {
    const label = t(`${fault}One`, { attempt: attemptLabel(attemptId) });
    return (
      <Button
        variant={isCompact ? "quiet" : "default"}
        className={isCompact ? "button-icon" : ""}
        icon={fault === "kill" ? Zap : Snail}
        aria-label={label}
        tooltip={isCompact ? label : undefined}
        isDisabled={fault === "slow" && isSlowed}
        onPress={() => tryTo(() => call(causeFault, { params: { runId, attemptId }, body: { fault } }))}
      >
        {!isCompact && t(fault)}
      </Button>
    );
  }
  return (
    <span className="row">
      {button("kill")}
      {run.location === BUILT_IN_LOCATION && button("slow")}
    </span>
  );
}
