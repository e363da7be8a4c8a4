import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import type { RunSummary } from "@howdah/protocol/runs";
import { GitCompareArrows, RotateCw, Sigma, Snail, Square } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../../ui/button.tsx";
import { EmptyState, ErrorState, Loading } from "../../../ui/feedback.tsx";
import { Tabs } from "../../../ui/tabs.tsx";
import { attempt } from "../../../ui/toast.tsx";
import type { DocumentProps } from "../../../workbench/feature.ts";
import { DataFlowButton } from "../../trace/open.tsx";
import { compareWith } from "../compare/open.ts";
import { t as compare } from "../compare/strings.ts";
import { inSlowMotion } from "../failures/slow-motion.ts";
import { t as failures } from "../failures/strings.ts";
import { runAgain, stop } from "../launch/launch.ts";
import { FilesLocation } from "../parts/document-link.tsx";
import { LocationLabel } from "../parts/location-label.tsx";
import { StateBadge } from "../parts/state-badge.tsx";
import { useRunSummary } from "../queries.ts";
import { useRunView } from "../run-views.ts";
import { countersOf, hasDataFlow, type JobView } from "../state/job-view.ts";
import { type RunView, runIdOf } from "../state/run-view.ts";
import { t as common } from "../strings.ts";
import { ConfigurationTable } from "./configuration-table.tsx";
import { CountersTable } from "./counters-table.tsx";
import { JobOverview } from "./job-overview.tsx";
import { JobTasks } from "./job-tasks.tsx";
import { NoSuchJob } from "./no-such-job.tsx";
import { t } from "./strings.ts";

type Props = DocumentProps<"jobId">;

/** Query: `attempt`, the id of an attempt to show. */
export function JobDocument(props: Props): ReactNode {
  const runId = runIdOf(props.params.jobId);
  return runId === undefined ? (
    <NoSuchJob jobId={props.params.jobId} />
  ) : (
    <JobOfRun {...props} runId={runId} />
  );
}

function JobOfRun({ runId, params: { jobId }, place, setPlace }: Props & { runId: number }): ReactNode {
  const { data: run, error, refetch } = useRunSummary(runId);
  const view = useRunView(runId);
  const job = view.jobs.get(jobId);
  if (job && run) {
    return (
      <FilesLocation value={run.location}>
        <JobTabs job={job} run={run} view={view} place={place} setPlace={setPlace} />
      </FilesLocation>
    );
  }
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  return run && view.endedAtMs !== undefined ? <NoSuchJob jobId={jobId} /> : <Loading />;
}

interface JobTabsProps extends Pick<Props, "place" | "setPlace"> {
  job: JobView;
  run: RunSummary;
  view: RunView;
}

function JobTabs({ job, run, view, place, setPlace }: JobTabsProps): ReactNode {
  const problem = view.problems.find(
    (event) => event.jobId === job.jobId || (job.state === "failed" && event.problem.id === "server-stopped"),
  )?.problem;

  return (
    <div className="fill job-document">
      <div className="toolbar">
        <h2 className="truncate">{job.name || job.jobId}</h2>
        <StateBadge state={job.state} />
        <LocationLabel location={job.location} />
        <span className="grow" />
        <div className="row">
          {hasDataFlow(job) && <DataFlowButton jobId={job.jobId} />}
          <IconButton
            icon={GitCompareArrows}
            label={compare("compareWith")}
            onPress={() => attempt(() => compareWith(job.jobId))}
          />
          {job.state === "running" ? (
            <IconButton icon={Square} label={common("kill")} onPress={() => attempt(() => stop(run.id))} />
          ) : (
            run.projectId !== null && (
              <>
                <IconButton
                  icon={Snail}
                  label={failures("againInSlowMotion")}
                  isDisabled={run.location !== BUILT_IN_LOCATION}
                  onPress={() => attempt(() => runAgain({ ...run, args: inSlowMotion(run.args) }))}
                />
                <IconButton
                  icon={RotateCw}
                  label={common("runAgain")}
                  onPress={() => attempt(() => runAgain(run))}
                />
              </>
            )
          )}
        </div>
      </div>
      <Tabs
        label={t("jobDetails")}
        selected={place.tab ?? (place.attempt ? "tasks" : "overview")}
        onSelect={(tab) => setPlace({ ...place, tab })}
        tabs={[
          {
            id: "overview",
            title: t("overview"),
            content: <JobOverview job={job} run={run} problem={problem} />,
          },
          {
            id: "tasks",
            title: t("tasks"),
            content: (
              <JobTasks
                job={job}
                run={run}
                attemptId={place.attempt}
                onPick={(attempt) => setPlace(attempt ? { attempt } : { tab: "tasks" })}
              />
            ),
          },
          { id: "counters", title: t("counters"), content: <JobCounters job={job} /> },
          {
            id: "configuration",
            title: t("configuration"),
            content: <ConfigurationTable configuration={job.configuration} />,
          },
        ]}
      />
    </div>
  );
}

function JobCounters({ job }: { job: JobView }): ReactNode {
  const counters = countersOf(job);
  if (Object.keys(counters).length > 0) return <CountersTable counters={counters} />;
  return (
    <EmptyState icon={Sigma} title={t("noCounters")}>
      {t("noCountersHint")}
    </EmptyState>
  );
}
