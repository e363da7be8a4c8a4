import type { Lineage, WhatIf } from "@howdah/protocol/trace";
import { type UseQueryOptions, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { ErrorState } from "../../../ui/feedback.tsx";
import { ScrollRegion } from "../../../ui/scroll-region.tsx";
import { useRunSummary } from "../../runs/queries.ts";
import { runIdOf } from "../../runs/state/run-view.ts";
import { Replaying } from "../parts.tsx";
import { BackTree } from "./back-tree.tsx";
import { LineageSource } from "./call-parts.tsx";
import { ForwardTree } from "./forward-tree.tsx";
import { t } from "./strings.ts";
import "./lineage.css";

interface LineageViewProps {
  /** Asks for the lineage, starting at the position of one of the reduce call's values. */
  queryFrom(from: number): UseQueryOptions<Lineage>;
  whatIf?: WhatIf;
}

export function LineageView({ queryFrom, whatIf }: LineageViewProps): ReactNode {
  const [from, setFrom] = useState(0);
  const { data, error, refetch } = useQuery(queryFrom(from));
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) return <Replaying />;
  return (
    <LineageSource value={{ jobId: data.jobId, whatIf }}>
      <Trees lineage={data} from={from} onFrom={setFrom} />
    </LineageSource>
  );
}

function Trees({
  lineage,
  ...paging
}: {
  lineage: Lineage;
  from: number;
  onFrom(from: number): void;
}): ReactNode {
  const projectId = useRunSummary(runIdOf(lineage.jobId)!).data?.projectId ?? null;
  const title = t(lineage.direction);
  return (
    <ScrollRegion className="lineage padded" label={title}>
      <h3>{title}</h3>
      {lineage.direction === "back" ? (
        <BackTree lineage={lineage} projectId={projectId} {...paging} />
      ) : (
        <ForwardTree lineage={lineage} projectId={projectId} />
      )}
    </ScrollRegion>
  );
}
