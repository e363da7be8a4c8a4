import { attemptLabel } from "@howdah/protocol/console-lines";
import type { ReactNode } from "react";
import { formatDuration } from "../../../i18n/format.ts";
import { t as failures } from "../failures/strings.ts";
import type { AttemptView, JobView } from "../state/job-view.ts";
import { elapsedMs, type TimelineBar, timelineLanes } from "../state/timeline.ts";
import { t as common } from "../strings.ts";
import { t } from "./strings.ts";

/** `m3` for a task's first attempt, and `m3_1` for its second. */
function barLabel({ attemptId, kind, task, speculative, isSlowed }: AttemptView): string {
  const number = attemptId.slice(attemptId.lastIndexOf("_"));
  const name = `${kind[0]}${task}${number === "_0" ? "" : number}`;
  return [name, speculative && t("speculative"), isSlowed && failures("slowed")].filter(Boolean).join(" · ");
}

function Bar({ job, bar: { attempt, count, start, end } }: { job: JobView; bar: TimelineBar }): ReactNode {
  const isLost = attempt.state === "failed" || attempt.state === "killed";
  const what =
    count > 1
      ? t("barOfMany", { count })
      : `${attemptLabel(attempt.attemptId)} · ${formatDuration(elapsedMs(job, attempt))}`;
  return (
    <div
      className={`timeline-bar phase-${attempt.kind} ${isLost ? "timeline-lost" : ""}`}
      style={{ left: `${start * 100}%`, width: `${(end - start) * 100}%` }}
      title={`${what} · ${common(attempt.state)}`}
    >
      {count === 1 && end - start > 0.05 && <span>{barLabel(attempt)}</span>}
    </div>
  );
}

export function WorkerTimeline({ job }: { job: JobView }): ReactNode {
  const lanes = timelineLanes(job);
  const summary = t("timelineSummary", { workers: lanes.length, attempts: job.attempts.size });
  return (
    <section className="job-section">
      <div className="row wrapping">
        <h3 className="grow">{t("timeline")}</h3>
        <span className="timeline-key phase-map">{common("map")}</span>
        <span className="timeline-key phase-reduce">{common("reduce")}</span>
        <span className="timeline-key timeline-lost">{t("notSucceeded")}</span>
      </div>
      <div className="timeline" role="img" aria-label={summary}>
        {lanes.map(({ worker, bars }) => (
          <div key={worker}>
            <span className="muted small">{t("workerNumber", { worker })}</span>
            <div className="timeline-lane">
              {bars.map((bar) => (
                <Bar key={bar.attempt.attemptId} job={job} bar={bar} />
              ))}
            </div>
          </div>
        ))}
        <div>
          <span />
          <div className="timeline-axis muted small">
            <span>0</span>
            <span>{formatDuration(elapsedMs(job) / 2)}</span>
            <span>{formatDuration(elapsedMs(job))}</span>
          </div>
        </div>
      </div>
    </section>
  );
}
