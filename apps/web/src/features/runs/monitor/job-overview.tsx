import type { Problem } from "@howdah/protocol/problem";
import type { RunSummary } from "@howdah/protocol/runs";
import type { ReactNode } from "react";
import { formatDuration, formatTime } from "../../../i18n/format.ts";
import { Facts } from "../../../ui/facts.tsx";
import { Decisions, LatestDecision } from "../failures/decisions.tsx";
import { takesFaults } from "../failures/fault-buttons.tsx";
import { RunningAttempts } from "../failures/running-attempts.tsx";
import { commandLine } from "../launch/arguments.ts";
import { OutputLinks } from "../parts/output-links.tsx";
import { JobProgress } from "../parts/phase-progress.tsx";
import { ProblemCard } from "../problems/problem-card.tsx";
import type { JobView } from "../state/job-view.ts";
import { elapsedMs } from "../state/timeline.ts";
import { t as common } from "../strings.ts";
import { ReducerRecords } from "./reducer-records.tsx";
import { t } from "./strings.ts";
import { WorkerTimeline } from "./worker-timeline.tsx";

const MOST_PATHS = 10;

export function JobOverview({
  job,
  run,
  problem,
}: {
  job: JobView;
  run: RunSummary;
  problem?: Problem;
}): ReactNode {
  const moreInputs = job.inputPaths.length - MOST_PATHS;
  return (
    <div className="stack padded">
      {problem && <ProblemCard problem={problem} run={run} />}
      <JobProgress job={job} />
      {job.attempts.size > 0 && <WorkerTimeline job={job} />}
      {takesFaults(job, run) && (
        <>
          <RunningAttempts job={job} run={run} />
          {job.decisions.length === 0 && <LatestDecision job={job} takesFaults />}
        </>
      )}
      <Decisions job={job} />
      <ReducerRecords job={job} />
      <Facts
        rows={[
          [common("program"), <code key="program">{commandLine(run)}</code>],
          [t("application"), job.applicationId && <code key="application">{job.applicationId}</code>],
          [t("started"), formatTime(job.startedAtMs)],
          [t("duration"), formatDuration(elapsedMs(job))],
          [
            t("tasks"),
            <>
              {t("taskCounts", { maps: job.maps, reduces: job.reduces })}
              {job.uber && <span className="muted"> · {t("uber")}</span>}
            </>,
          ],
          [
            t("input"),
            <>
              {job.inputPaths.slice(0, MOST_PATHS).join(", ")}{" "}
              {moreInputs > 0 && <span className="muted">{common("moreFiles", { count: moreInputs })}</span>}
            </>,
          ],
          [
            t("output"),
            job.state === "succeeded" ? <OutputLinks job={job} most={MOST_PATHS} /> : job.outputPath,
          ],
        ]}
      />
    </div>
  );
}
