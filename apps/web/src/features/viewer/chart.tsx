import { topValuesTopic } from "@howdah/protocol/viewer";
import { ChartBar } from "lucide-react";
import type { ReactNode } from "react";
import { useTopic } from "../../api/use-topic.ts";
import { formatBytes } from "../../i18n/format.ts";
import { EmptyState, ErrorState, Loading, Spinner } from "../../ui/feedback.tsx";
import { ScrollRegion } from "../../ui/scroll-region.tsx";
import { t } from "./strings.ts";
import type { PageProps } from "./view-state.ts";

export function Chart({ path, view, page }: PageProps): ReactNode {
  const { data: progress, error } = useTopic(
    topValuesTopic,
    { path, encoding: view.encoding },
    { version: page.version },
  );
  if (error) return <ErrorState error={error} />;
  if (!progress) return <Loading />;
  const { top, isDone, countedLines, skippedLines, scannedBytes } = progress;
  if (isDone && top.length === 0) {
    return (
      <EmptyState icon={ChartBar} title={t("noNumbersTitle")}>
        {t("noNumbers")}
      </EmptyState>
    );
  }
  // Bars grow from zero, to the left for a negative value.
  const amounts = top.map(({ value }) => Number(value));
  const least = Math.min(0, ...amounts);
  const span = Math.max(0, ...amounts) - least || 1;
  const barOf = (amount: number): object => ({
    marginLeft: `${((Math.min(amount, 0) - least) / span) * 100}%`,
    width: `${(Math.abs(amount) / span) * 100}%`,
  });
  const title = t("topValues", { shown: top.length, count: countedLines });
  return (
    <>
      <ScrollRegion className="fill" label={title}>
        <table className="viewer-chart">
          <tbody>
            {top.map(({ key, value }, rank) => (
              <tr key={rank}>
                <th scope="row" title={key}>
                  <div className="mono truncate">{key}</div>
                </th>
                <td className="viewer-bar">
                  <div style={barOf(amounts[rank]!)} />
                </td>
                <td className="numeric">{value}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </ScrollRegion>
      <div className="toolbar viewer-footer muted small" role="status">
        {!isDone && <Spinner />}
        <span>{isDone ? title : t("counting", { size: formatBytes(scannedBytes) })}</span>
        {skippedLines > 0 && <span>{t("skippedLines", { count: skippedLines })}</span>}
      </div>
    </>
  );
}
