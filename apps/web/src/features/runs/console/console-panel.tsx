import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import type { RunSummary } from "@howdah/protocol/runs";
import { ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { formatDuration } from "../../../i18n/format.ts";
import { EmptyState, Loading } from "../../../ui/feedback.tsx";
import { ScrollRegion } from "../../../ui/scroll-region.tsx";
import { shortcutLabel } from "../../../workbench/shortcuts.ts";
import { RUN_SHORTCUT } from "../commands.ts";
import { FilesLocation } from "../parts/document-link.tsx";
import { LogView } from "../parts/log-view.tsx";
import { StateBadge } from "../parts/state-badge.tsx";
import { AdviceCard } from "../problems/advice-card.tsx";
import { ProblemCard } from "../problems/problem-card.tsx";
import { TypeErrors } from "../problems/type-errors.tsx";
import { shownRun, useRecentRuns } from "../recent-runs.ts";
import { useRunView } from "../run-views.ts";
import type { RunView } from "../state/run-view.ts";
import { t as common } from "../strings.ts";
import { JobCard } from "./job-card.tsx";
import { RunPicker } from "./run-picker.tsx";
import { t } from "./strings.ts";

/** The Jobs panel lists the earlier jobs of a long chain. */
const MOST_JOB_CARDS = 30;

export function ConsolePanel(): ReactNode {
  const recent = useRecentRuns();
  const run = shownRun(recent);
  if (run) {
    return (
      <FilesLocation value={run.location}>
        <RunConsole run={run} runs={recent.runs ?? []} />
      </FilesLocation>
    );
  }
  if (!recent.runs) return <Loading />;
  return (
    <EmptyState icon={ScrollText} title={t("empty")}>
      {t("emptyHint", { shortcut: shortcutLabel(RUN_SHORTCUT) })}
    </EmptyState>
  );
}

function RunConsole({ run, runs }: { run: RunSummary; runs: RunSummary[] }): ReactNode {
  const view = useRunView(run.id);
  return (
    <div className="console">
      <div className="fill">
        <div className="toolbar">
          <RunPicker run={run} runs={runs} />
          <RunStatus run={run} view={view} />
        </div>
        <LogView key={run.id} label={common("console")} log={view.log} />
      </div>
      <ScrollRegion key={run.id} className="run-summary" label={t("summary")}>
        {view.problems.map(({ problem }, index) => (
          <ProblemCard key={index} problem={problem} run={run} />
        ))}
        {view.advice.map((advice) => (
          <AdviceCard key={JSON.stringify(advice)} advice={advice} projectId={run.projectId} />
        ))}
        {!view.problems.some(({ problem }) => problem.id === "compile-error") && <TypeErrors run={run} />}
        {[...view.jobs.values()]
          .slice(-MOST_JOB_CARDS)
          .reverse()
          .map((job) => (
            <JobCard key={job.jobId} job={job} />
          ))}
        {view.endedAtMs !== undefined && view.jobs.size + view.problems.length === 0 && (
          <p className="muted">{t("noJobs")}</p>
        )}
      </ScrollRegion>
    </div>
  );
}

function RunStatus({ run, view }: { run: RunSummary; view: RunView }): ReactNode {
  const { lastNumber, state, queuePosition, startedAtMs, endedAtMs, exitCode } = view;
  const notes = [
    queuePosition !== undefined && t("queuePosition", { position: queuePosition }),
    startedAtMs !== undefined && endedAtMs !== undefined && formatDuration(endedAtMs - startedAtMs),
    exitCode !== undefined && exitCode !== 0 && t("exitCode", { code: exitCode }),
    run.location !== BUILT_IN_LOCATION && run.location,
    run.origin !== "ide" && t(run.origin),
  ];
  // A new run is not waiting for anything unless the server has said so.
  const stateBeforeEvents = run.state === "queued" ? "running" : run.state;
  return (
    <div className="row run-status" role="status">
      <StateBadge state={lastNumber === 0 ? stateBeforeEvents : state} />
      <span className="muted">{notes.filter(Boolean).join(" · ")}</span>
    </div>
  );
}
