import { compareOutputs } from "@howdah/protocol/compare-jobs";
import type { Comparison } from "@howdah/protocol/comparison";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { call } from "../../../api/client.ts";
import { errorMessage } from "../../../api/errors.ts";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/feedback.tsx";
import { t as ui } from "../../../ui/strings.ts";
import { QuotedLines } from "../parts/quoted-lines.tsx";
import type { JobView } from "../state/job-view.ts";
import { both, type Pair } from "./figures.ts";
import { PairRow, PairTable } from "./pair-table.tsx";
import { t } from "./strings.ts";

/** Stays idle until both jobs have succeeded, and while its document is hidden. */
export function useOutputComparison(jobs: Pair<JobView>, isVisible: boolean): UseQueryResult<Comparison> {
  const params = { jobId: jobs[0].jobId, otherJobId: jobs[1].jobId };
  return useQuery({
    queryKey: ["comparison", params],
    queryFn: ({ signal }) => call(compareOutputs, { params, signal }),
    enabled: isVisible && jobs.every(({ state }) => state === "succeeded"),
    staleTime: Number.POSITIVE_INFINITY,
  });
}

export function OutputVerdict({ query }: { query: UseQueryResult<Comparison> }): ReactNode {
  const { data, error, isFetching, isEnabled, refetch } = query;
  if (data) return <Notice tone={data.changedKeys > 0 ? "warning" : "success"}>{verdictOf(data)}</Notice>;
  if (!isEnabled) return <Notice tone="info">{t("needsSuccess")}</Notice>;
  if (error && !isFetching) {
    return (
      <Notice tone="warning" actions={<Button onPress={() => refetch()}>{ui("retry")}</Button>}>
        {errorMessage(error)}
      </Notice>
    );
  }
  return <Notice tone="info">{t("comparing")}</Notice>;
}

function verdictOf({ isIdentical, changedKeys, changes, roundedLines, reorderedLines }: Comparison): string {
  if (isIdentical) return t("identical");
  if (changedKeys + roundedLines + reorderedLines === 0) return t("sameLines");
  return [
    changedKeys > 0 ? t("changed", { count: changedKeys }) : t("sameKeys"),
    changedKeys > changes.length && t("firstShown", { count: changes.length }),
    roundedLines > 0 && t("rounded", { count: roundedLines }),
    reorderedLines > 0 && t("reordered", { count: reorderedLines }),
  ]
    .filter(Boolean)
    .join(" ");
}

export function Differences({ comparison }: { comparison: Comparison }): ReactNode {
  const { changes, reordering } = comparison;
  const shown = changes.length === 0 && reordering ? [reordering] : changes;
  if (shown.length === 0) return null;
  return (
    <section className="job-section">
      <h3>{t("differences")}</h3>
      <PairTable label={t("differences")} heading={t("key")}>
        <tbody>
          {shown.map(({ output, key, left, right }) => (
            <PairRow
              key={`${output} ${key}`}
              name={
                <>
                  <code>{key}</code> {output !== "part" && <span className="muted">{output}</span>}
                </>
              }
              cells={both([left, right], (lines) => <QuotedLines lines={lines} />)}
            />
          ))}
        </tbody>
      </PairTable>
    </section>
  );
}
