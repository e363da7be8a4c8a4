import type { RunSummary } from "@howdah/protocol/runs";
import { type ReactNode, useState } from "react";
import { formatBytes, formatDuration, formatNumber } from "../../../i18n/format.ts";
import { Checkbox } from "../../../ui/fields.tsx";
import { type Column, LongTable } from "../../../ui/long-table.tsx";
import { jobRoute } from "../../../workbench/routes.ts";
import { commandLine } from "../launch/arguments.ts";
import { t as monitor } from "../monitor/strings.ts";
import { DocumentLink } from "../parts/document-link.tsx";
import { LocationLabel } from "../parts/location-label.tsx";
import { StateBadge } from "../parts/state-badge.tsx";
import { countersOf, type JobView, reducerLoads } from "../state/job-view.ts";
import { elapsedMs } from "../state/timeline.ts";
import { t as common } from "../strings.ts";
import { both, byName, frameworkCounter, type Pair, skewOf } from "./figures.ts";
import { Bar, NumberRow, PairRow, PairTable, SIDES } from "./pair-table.tsx";
import { t } from "./strings.ts";

type Jobs = { jobs: Pair<JobView> };

function outputBytes({ state, outputFiles }: JobView): number | undefined {
  return state === "succeeded" ? outputFiles.reduce((sum, file) => sum + file.lengthBytes, 0) : undefined;
}

export function Summary({ jobs, runs }: Jobs & { runs: Pair<RunSummary> }): ReactNode {
  const facts: [string, Pair<ReactNode>][] = [
    [
      monitor("job"),
      both(jobs, ({ jobId }) => <DocumentLink url={jobRoute.url({ jobId })}>{jobId}</DocumentLink>),
    ],
    [common("program"), both(runs, (run) => <code>{commandLine(run)}</code>)],
    [common("location"), both(jobs, (job) => <LocationLabel location={job.location} />)],
    [monitor("state"), both(jobs, (job) => <StateBadge state={job.state} />)],
    [monitor("tasks"), both(jobs, (job) => monitor("taskCounts", { maps: job.maps, reduces: job.reduces }))],
  ];
  const counter = (name: string): Pair<number | undefined> =>
    both(jobs, (job) => frameworkCounter(job, name));
  return (
    <PairTable label={t("summary")} heading={t("summary")} hasChanges>
      <tbody>
        {facts.map(([name, cells]) => (
          <PairRow key={name} name={name} cells={cells}>
            <td />
          </PairRow>
        ))}
        <NumberRow
          name={monitor("duration")}
          values={both(jobs, (job) => elapsedMs(job))}
          format={formatDuration}
          hasBars
        />
        <NumberRow
          name={t("shuffleBytes")}
          values={counter("Reduce shuffle bytes")}
          format={formatBytes}
          hasBars
        />
        <NumberRow name={t("shuffledRecords")} values={counter("Reduce input records")} hasBars />
        <NumberRow
          name={t("skew")}
          values={both(jobs, skewOf)}
          format={(skew) => `${formatNumber(skew)}×`}
          hasBars
        />
        <NumberRow name={t("outputBytes")} values={both(jobs, outputBytes)} format={formatBytes} hasBars />
      </tbody>
    </PairTable>
  );
}

/** Both jobs' bars have one scale. */
export function Reducers({ jobs }: Jobs): ReactNode {
  const loads = both(jobs, (job) => new Map(reducerLoads(job).map((load) => [load.task, load.inputRecords])));
  const most = loads.flatMap((load) => [...load.values()]).reduce((max, count) => Math.max(max, count), 0);
  if (most === 0) return null;
  const columns: Column<number>[] = [
    { title: monitor("reducer"), width: "26%", cell: (task) => task },
    ...SIDES.map((title, side) => ({
      title,
      cell(task: number): ReactNode {
        const records = loads[side]!.get(task);
        return records === undefined ? "–" : <Bar share={records / most}>{formatNumber(records)}</Bar>;
      },
    })),
  ];
  const tasks = Array.from({ length: Math.max(jobs[0].reduces, jobs[1].reduces) }, (_, task) => task);
  return (
    <section className="job-section reducer-records">
      <h3>{monitor("recordsPerReducer")}</h3>
      <LongTable label={monitor("recordsPerReducer")} rows={tasks} columns={columns} keyOf={(task) => task} />
      <p className="muted small">{t("skewHint")}</p>
    </section>
  );
}

export function Counters({ jobs }: Jobs): ReactNode {
  const [onlyDifferences, setOnlyDifferences] = useState(false);
  const groups = byName(both(jobs, countersOf))
    .map(({ name, values }) => ({
      name,
      rows: byName(values).filter((row) => !onlyDifferences || row.values[0] !== row.values[1]),
    }))
    .filter(({ rows }) => rows.length > 0);
  return (
    <section className="job-section">
      <div className="row">
        <h3 className="grow">{monitor("counters")}</h3>
        <Checkbox label={t("onlyDifferences")} value={onlyDifferences} onChange={setOnlyDifferences} />
      </div>
      {groups.length === 0 ? (
        <p className="muted">{onlyDifferences ? t("sameCounters") : monitor("noCounters")}</p>
      ) : (
        <PairTable label={monitor("counters")} heading={monitor("name")} hasChanges>
          {groups.map(({ name, rows }) => (
            <tbody key={name}>
              <tr>
                <th colSpan={4} scope="rowgroup">
                  {name}
                </th>
              </tr>
              {rows.map((row) => (
                <NumberRow key={row.name} {...row} />
              ))}
            </tbody>
          ))}
        </PairTable>
      )}
    </section>
  );
}

export function Settings({ jobs }: Jobs): ReactNode {
  const rows = byName(both(jobs, (job) => job.configuration))
    .filter(({ values }) => values[0] !== values[1])
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  if (rows.length === 0) return null;
  const cell = (value: string | undefined): ReactNode =>
    value === undefined ? <span className="muted">{t("notSet")}</span> : <code>{value}</code>;
  return (
    <section className="job-section">
      <h3>{t("settings")}</h3>
      <PairTable label={t("settings")} heading={monitor("name")}>
        <tbody>
          {rows.map(({ name, values }) => (
            <PairRow key={name} name={<code>{name}</code>} cells={both(values, cell)} />
          ))}
        </tbody>
      </PairTable>
    </section>
  );
}
