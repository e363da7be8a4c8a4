import { JobState } from "@howdah/protocol/runs";
import { GitCompareArrows, ListChecks, RotateCw, SearchX, Square } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { formatDuration, formatTime } from "../../../i18n/format.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Badge, EmptyState, ErrorState, Loading, Spinner } from "../../../ui/feedback.tsx";
import { SearchField, Segmented } from "../../../ui/fields.tsx";
import { showScopeMenu } from "../../../workbench/command-scope.tsx";
import { runCommand } from "../../../workbench/commands.ts";
import { useIsPanelShown } from "../../../workbench/panels.ts";
import { jobRoute } from "../../../workbench/routes.ts";
import { t as compare } from "../compare/strings.ts";
import { DocumentLink } from "../parts/document-link.tsx";
import { LocationLabel } from "../parts/location-label.tsx";
import { PhaseProgress } from "../parts/phase-progress.tsx";
import { StateBadge } from "../parts/state-badge.tsx";
import { type ListedJob, useJobs } from "../queries.ts";
import { isUnfinished, useRecentRuns } from "../recent-runs.ts";
import { t as common } from "../strings.ts";
import { t } from "./strings.ts";

const STATES = [
  { id: "all" as const, label: t("anyState") },
  ...JobState.options.map((id) => ({ id, label: common(id) })),
];

export function JobsPanel(): ReactNode {
  const [state, setState] = useState<JobState | "all">("all");
  const [text, setText] = useState("");
  const isShown = useIsPanelShown("jobs");
  const query = useJobs({ state: state === "all" ? undefined : state, text }, isShown);
  const jobs = query.data?.pages.flatMap((page) => page.jobs);

  function clearFilters(): void {
    setState("all");
    setText("");
  }

  function content(): ReactNode {
    if (!jobs) return query.error ? <ErrorState error={query.error} onRetry={query.refetch} /> : <Loading />;
    if (jobs.length > 0) {
      return (
        <div className="scroll">
          <JobsTable jobs={jobs} />
          {query.hasNextPage && (
            <div className="padded">
              <Button onPress={() => query.fetchNextPage()}>{t("showMore")}</Button>
            </div>
          )}
        </div>
      );
    }
    return state === "all" && text === "" ? (
      <EmptyState icon={ListChecks} title={t("noJobs")}>
        {t("noJobsHint")}
      </EmptyState>
    ) : (
      <EmptyState
        icon={SearchX}
        title={t("noMatch")}
        actions={<Button onPress={clearFilters}>{t("clearFilters")}</Button>}
      />
    );
  }

  return (
    <div className="fill">
      <div className="toolbar">
        <Segmented label={t("state")} options={STATES} value={state} onChange={(id) => setState(id)} />
        <SearchField
          className="job-search"
          label={t("filterJobs")}
          maxLength={200}
          value={text}
          onChange={setText}
        />
      </div>
      {content()}
    </div>
  );
}

function JobsTable({ jobs }: { jobs: ListedJob[] }): ReactNode {
  return (
    <table className="table jobs" aria-label={common("jobs")}>
      <thead>
        <tr>
          <th>{t("job")}</th>
          <th>{t("name")}</th>
          <th>{t("state")}</th>
          <th>{common("map")}</th>
          <th>{common("reduce")}</th>
          <th>{common("location")}</th>
          <th>{t("started")}</th>
          <th className="numeric">{t("duration")}</th>
          <th className="numeric">{t("actions")}</th>
        </tr>
      </thead>
      <tbody>
        {jobs.map((job) => (
          <JobRow key={job.id} job={job} />
        ))}
      </tbody>
    </table>
  );
}

const JobRow = memo(function JobRow({ job }: { job: ListedJob }): ReactNode {
  const items = [{ id: job.id }];
  return (
    <tr onContextMenu={(event) => showScopeMenu(event, "jobs", items)}>
      <td>
        <DocumentLink url={jobRoute.url({ jobId: job.id })}>{job.id}</DocumentLink>
      </td>
      <td className="job-name truncate">
        {job.name} <span className="muted">{job.entry}</span>
      </td>
      <td>
        <StateBadge state={job.state} />
      </td>
      <td>
        <PhaseProgress phase="map" value={job.mapProgress} hideLabel />
      </td>
      <td>
        <PhaseProgress phase="reduce" value={job.reduceProgress} hideLabel />
      </td>
      <td>
        <LocationLabel location={job.location} />
      </td>
      <td>{formatTime(job.startedAtMs)}</td>
      <td className="numeric">{job.endedAtMs !== null && formatDuration(job.endedAtMs - job.startedAtMs)}</td>
      <td className="numeric">
        <IconButton
          icon={GitCompareArrows}
          label={compare("compareWith")}
          onPress={() => runCommand("jobs.compare", items)}
        />
        {job.state === "running" ? (
          <IconButton icon={Square} label={common("kill")} onPress={() => runCommand("jobs.kill", items)} />
        ) : (
          job.projectId !== null && (
            <IconButton
              icon={RotateCw}
              label={common("runAgain")}
              onPress={() => runCommand("jobs.run-again", items)}
            />
          )
        )}
      </td>
    </tr>
  );
});

/** How many runs are under way, wherever they were started. */
export function RunningBadge(): ReactNode {
  const count = useRecentRuns(({ runs = [] }) => runs.filter(isUnfinished).length);
  return (
    count > 0 && (
      <Badge tone="info">
        <Spinner /> {count}
      </Badge>
    )
  );
}
