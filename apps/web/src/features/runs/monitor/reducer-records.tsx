import type { ReactNode } from "react";
import { formatNumber } from "../../../i18n/format.ts";
import { type Column, LongTable } from "../../../ui/long-table.tsx";
import { type JobView, type ReducerLoad, reducerLoads } from "../state/job-view.ts";
import { t } from "./strings.ts";

/** Uneven bars are how skew shows. */
export function ReducerRecords({ job }: { job: JobView }): ReactNode {
  const loads = reducerLoads(job);
  if (loads.length === 0) return null;
  const most = loads.reduce((max, { inputRecords }) => Math.max(max, inputRecords), 1);
  const columns: Column<ReducerLoad>[] = [
    { title: t("reducer"), width: "5.5rem", cell: ({ task }) => task },
    {
      title: t("inputRecords"),
      cell: ({ inputRecords }) => (
        <div className="reducer-load">
          <span className="numeric">{formatNumber(inputRecords)}</span>
          <div style={{ width: `${(inputRecords / most) * 100}%` }} />
        </div>
      ),
    },
    { title: t("groups"), width: "7.5rem", isNumeric: true, cell: ({ groups }) => formatNumber(groups) },
    {
      title: t("outputRecords"),
      width: "7.5rem",
      isNumeric: true,
      cell: (load) => formatNumber(load.outputRecords),
    },
  ];
  return (
    <section className="job-section reducer-records">
      <h3>{t("recordsPerReducer")}</h3>
      <LongTable label={t("recordsPerReducer")} rows={loads} columns={columns} keyOf={({ task }) => task} />
    </section>
  );
}
