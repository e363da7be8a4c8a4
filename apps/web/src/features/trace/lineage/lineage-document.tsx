import { traceFileLine } from "@howdah/protocol/trace";
import { Route } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { EmptyState } from "../../../ui/feedback.tsx";
import type { DocumentProps } from "../../../workbench/feature.ts";
import { jobRoute } from "../../../workbench/routes.ts";
import { DocumentLink } from "../../runs/parts/document-link.tsx";
import { DataFlowButton } from "../open.tsx";
import { replayQuery } from "../queries.ts";
import { LineageView } from "./lineage-view.tsx";
import { t } from "./strings.ts";

export function LineageDocument({ params, query, place, takesFocus }: DocumentProps<"jobId">): ReactNode {
  const { path, offset = "0" } = place;
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (takesFocus) frame.current?.focus();
  }, [takesFocus, query]);
  return (
    <div className="fill" ref={frame} tabIndex={-1}>
      <div className="toolbar">
        <DocumentLink url={jobRoute.url(params)}>{params.jobId}</DocumentLink>
        <span className="grow" />
        <DataFlowButton jobId={params.jobId} />
      </div>
      {path === undefined ? (
        <EmptyState icon={Route} title={t("chooseTitle")}>
          {t("chooseHint")}
        </EmptyState>
      ) : (
        <LineageView
          key={`${offset} ${path}`}
          queryFrom={(from) =>
            replayQuery(traceFileLine, { params, query: { path, offset: Number(offset), from } })
          }
        />
      )}
    </div>
  );
}
