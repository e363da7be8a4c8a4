import { compareOutputs } from "@howdah/protocol/compare-jobs";
import type { Comparison } from "@howdah/protocol/comparison";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { call } from "../../../api/client.ts";
import { errorMessage } from "../../../api/errors.ts";
import { Button } from "../../../ui/button.tsx";
import { Notice, Spinner } from "../../../ui/feedback.tsx";
import { t as ui } from "../../../ui/strings.ts";
import { QuotedLines } from "../parts/quoted-lines.tsx";
import type { JobView } from "../state/job-view.ts";
import { both, type Pair } from "./figures.ts";
import { PairRow, PairTable } from "./pair-table.tsx";
import { t } from "./strings.ts";

export function OutputComparison({
  jobs,
  isVisible,
}: {
  jobs: Pair<JobView>;
  isVisible: boolean;
}): ReactNode {
  const params = { jobId: jobs[0].jobId, otherJobId: jobs[1].jobId };
  const haveSucceeded = jobs.every(({ state }) => state === "succeeded");
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ["comparison", params],
    queryFn: ({ signal }) => call(compareOutputs, { params, signal }),
    enabled: haveSucceeded && isVisible,
    staleTime: "static",
  });
  if (!haveSucceeded) return <p className="muted">{t("needsSuccess")}</p>;
  if (data) return <Differences comparison={data} />;
  if (error && !isFetching) {
    return (
      <Notice tone="warning" actions={<Button onPress={() => refetch()}>{ui("retry")}</Button>}>
        {errorMessage(error)}
      </Notice>
    );
  }
  return (
    <p className="row muted">
      <Spinner /> {t("comparing")}
    </p>
  );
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

function Differences({ comparison }: { comparison: Comparison }): ReactNode {
  const { changes, changedKeys, reordering } = comparison;
  const shown = changes.length === 0 && reordering ? [reordering] : changes;
  return (
    <>
      <Notice tone={changedKeys > 0 ? "warning" : "success"}>{verdictOf(comparison)}</Notice>
      {shown.length > 0 && (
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
      )}
    </>
  );
}
