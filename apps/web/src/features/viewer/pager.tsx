import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { formatBytes, formatPercent } from "../../i18n/format.ts";
import { IconButton } from "../../ui/button.tsx";
import { Spinner } from "../../ui/feedback.tsx";
import type { Place } from "./page-query.ts";
import { t } from "./strings.ts";
import type { PageProps } from "./view-state.ts";

export function Pager({ view, change, page, isStale }: PageProps & { isStale: boolean }): ReactNode {
  const { start, next, sections } = page;
  const format = sections[0]?.format ?? "plain";
  const hasOffsets =
    view.mode === "text" && sections.some(({ rows }) => rows[0] && rows[0].line === undefined);
  const facts = [
    formatBytes(page.totalBytes),
    page.isFolder && t("parts", { count: page.partCount }),
    format !== "plain" && t(format),
    hasOffsets && t("byteOffsets"),
  ]
    .filter(Boolean)
    .join(" · ");
  const go = (place: Place) => () => change({ place });
  const fraction = view.place.fraction ?? (next ? page.fraction : 1);
  return (
    <div className="toolbar viewer-footer small">
      <span className="muted grow truncate" title={facts}>
        {facts}
      </span>
      {isStale && (
        <span className="loading">
          <Spinner />
        </span>
      )}
      {(start || next) && (
        <div className="row viewer-pager">
          <IconButton icon={ChevronFirst} label={t("first")} isDisabled={!start} onPress={go({})} />
          <IconButton
            icon={ChevronLeft}
            label={t("previous")}
            isDisabled={!start}
            onPress={go({ ...start, move: "before" })}
          />
          {format === "plain" && (
            <input
              type="range"
              aria-label={t("position")}
              aria-valuetext={formatPercent(fraction)}
              max={1}
              step={0.01}
              value={fraction}
              onChange={({ target: { valueAsNumber } }) =>
                change({ place: valueAsNumber < 1 ? { fraction: valueAsNumber } : { move: "last" } })
              }
            />
          )}
          <IconButton icon={ChevronRight} label={t("next")} isDisabled={!next} onPress={go({ ...next })} />
          <IconButton
            icon={ChevronLast}
            label={t("last")}
            isDisabled={!next}
            onPress={go({ move: "last" })}
          />
        </div>
      )}
    </div>
  );
}
