import { attemptLabel } from "@howdah/protocol/console-lines";
import type { RunSummary } from "@howdah/protocol/runs";
import { ListChecks, ScrollText, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { formatDuration, formatNumber } from "../../../i18n/format.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Facts } from "../../../ui/facts.tsx";
import { EmptyState } from "../../../ui/feedback.tsx";
import { Segmented } from "../../../ui/fields.tsx";
import { type Column, LongTable } from "../../../ui/long-table.tsx";
import { ScrollRegion } from "../../../ui/scroll-region.tsx";
import { nameOf } from "../../hdfs/paths.ts";
import { LatestDecision } from "../failures/decisions.tsx";
import { FaultButtons, takesFaults } from "../failures/fault-buttons.tsx";
import { t as failures } from "../failures/strings.ts";
import { HdfsLink } from "../parts/document-link.tsx";
import { LogView } from "../parts/log-view.tsx";
import { StateBadge } from "../parts/state-badge.tsx";
import { type AttemptView, attemptsByTask, type JobView } from "../state/job-view.ts";
import { elapsedMs } from "../state/timeline.ts";
import { t as common } from "../strings.ts";
import { CountersTable } from "./counters-table.tsx";
import { t } from "./strings.ts";

const FILTERS = {
  all: { label: t("anyState"), keeps: () => true },
  map: { label: common("map"), keeps: ({ kind }) => kind === "map" },
  reduce: { label: common("reduce"), keeps: ({ kind }) => kind === "reduce" },
  lost: { label: t("notSucceeded"), keeps: ({ state }) => state === "failed" || state === "killed" },
} satisfies Record<string, { label: string; keeps(attempt: AttemptView): boolean }>;
type Filter = keyof typeof FILTERS;

interface JobTasksProps {
  job: JobView;
  run: RunSummary;
  attemptId: string | undefined;
  onPick(attemptId: string | undefined): void;
}

export function JobTasks({ job, run, attemptId, onPick }: JobTasksProps): ReactNode {
  const [filter, setFilter] = useState<Filter>("all");
  const attempts = attemptsByTask(job).filter(FILTERS[filter].keeps);
  const picked = attemptId === undefined ? undefined : job.attempts.get(attemptId);
  return (
    <div className="job-tasks">
      <div className="fill">
        <div className="toolbar">
          <Segmented
            label={t("taskKind")}
            options={Object.entries(FILTERS).map(([id, { label }]) => ({ id: id as Filter, label }))}
            value={filter}
            onChange={(id) => setFilter(id)}
          />
        </div>
        <LatestDecision job={job} takesFaults={takesFaults(job, run)} />
        {attempts.length === 0 ? (
          <EmptyState icon={ListChecks} title={t("noAttempts")} />
        ) : (
          <LongTable
            label={t("tasks")}
            rows={attempts}
            columns={attemptColumns(job, run, onPick)}
            keyOf={(attempt) => attempt.attemptId}
            selectedKey={attemptId}
          />
        )}
      </div>
      {picked && <AttemptDetails key={attemptId} attempt={picked} onClose={() => onPick(undefined)} />}
    </div>
  );
}

function attemptColumns(
  job: JobView,
  run: RunSummary,
  onPick: JobTasksProps["onPick"],
): Column<AttemptView>[] {
  const faults: Column<AttemptView> = {
    title: failures("faults"),
    width: "5.5rem",
    cell: (attempt) => attempt.state === "running" && <FaultButtons run={run} attempt={attempt} isCompact />,
  };
  return [
    {
      title: t("attempt"),
      width: "8.6rem",
      cell: ({ attemptId, log }) => (
        <span className="row">
          <Button variant="link" className="mono" onPress={() => onPick(attemptId)}>
            {attemptLabel(attemptId)}
          </Button>
          {log.lines.length > 0 && <ScrollText className="muted" role="img" aria-label={t("log")} />}
        </span>
      ),
    },
    {
      title: t("state"),
      width: "8rem",
      cell: ({ state, progress }) => <StateBadge state={state} progress={progress} />,
    },
    ...(takesFaults(job, run) ? [faults] : []),
    {
      title: t("duration"),
      width: "5.3rem",
      isNumeric: true,
      cell: (attempt) => formatDuration(elapsedMs(job, attempt)),
    },
    {
      title: t("splitAndStatus"),
      cell: ({ split, status, speculative, isSlowed }) =>
        [
          speculative && t("speculative"),
          isSlowed && failures("slowed"),
          split && `${nameOf(split.path)}:${split.start}+${split.length}`,
          status,
        ]
          .filter(Boolean)
          .join(" · "),
    },
  ];
}

function AttemptDetails({ attempt, onClose }: { attempt: AttemptView; onClose(): void }): ReactNode {
  const { attemptId, speculative, split, status, worker, log, counters } = attempt;
  return (
    <ScrollRegion className="attempt-details" label={attemptId}>
      <div className="row">
        <h3 className="mono truncate">{attemptId}</h3>
        <span className="grow muted">{speculative && t("speculative")}</span>
        <IconButton icon={X} label={t("closeAttempt")} onPress={onClose} />
      </div>
      <Facts
        rows={[
          [
            t("split"),
            split && (
              <>
                <HdfsLink path={split.path} offset={split.start} /> ·{" "}
                {t("splitRange", { start: split.start, length: split.length })}
              </>
            ),
          ],
          [t("status"), status !== "" && status],
          [t("worker"), formatNumber(worker)],
        ]}
      />
      {log.lines.length > 0 ? (
        <LogView label={t("log")} log={log} hideAttempts />
      ) : (
        <p className="muted">{t("emptyLog")}</p>
      )}
      {Object.keys(counters).length > 0 && <CountersTable counters={counters} />}
    </ScrollRegion>
  );
}
