import { percent } from "@howdah/protocol/console-lines";
import type { ReactNode } from "react";
import { Progress } from "../../../ui/feedback.tsx";
import type { JobView } from "../state/job-view.ts";
import { t } from "../strings.ts";

interface PhaseProgressProps {
  phase: "map" | "reduce";
  value: number;
  /** In a table, whose column says which phase it is. */
  hideLabel?: boolean;
}

export function PhaseProgress({ phase, value, hideLabel }: PhaseProgressProps): ReactNode {
  return (
    <div className={`row phase-progress phase-${phase}`}>
      {!hideLabel && <span className="muted">{t(phase)}</span>}
      <Progress label={t(phase)} value={percent(value) / 100} />
      <span className="numeric">{percent(value)}%</span>
    </div>
  );
}

export function JobProgress({ job }: { job: JobView }): ReactNode {
  return (
    <div className="job-progress">
      <PhaseProgress phase="map" value={job.mapProgress} />
      {job.reduces > 0 && <PhaseProgress phase="reduce" value={job.reduceProgress} />}
    </div>
  );
}
