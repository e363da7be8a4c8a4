import type { Call, Emitted, Lineage, Received } from "@howdah/protocol/trace";
import type { ReactNode } from "react";
import { Badge } from "../../../ui/feedback.tsx";
import { Pair } from "../parts.tsx";
import { CallHeading, CodeLine, More, OutputLine } from "./call-parts.tsx";
import { t } from "./strings.ts";

export function ForwardTree({
  lineage,
  projectId,
}: {
  lineage: Lineage;
  projectId: number | null;
}): ReactNode {
  const takers = new Map(
    lineage.calls.flatMap((call) => call.values.map((value) => [value.from, { call, value }])),
  );
  // Several records may meet in one call, whose writes are then listed under the first of them.
  const listed = new Set<Call>();

  function taker(call: Call, value?: Received): ReactNode {
    const isFirst = !listed.has(call);
    listed.add(call);
    return (
      <div className="lineage-call" data-stage={call.stage}>
        <CallHeading call={call} />
        {value && (
          <div className="row muted small">
            {t("thisValue", { number: value.position + 1 })}
            {!value.isRead && <Badge tone="warning">{t("unread")}</Badge>}
          </div>
        )}
        {call.writeCount === 0 && <div className="muted small">{t("wroteNothing")}</div>}
        {call.writeCount > 0 && !isFirst && <div className="muted small">{t("sameCall")}</div>}
        {call.writeCount > 0 && isFirst && (
          <ol className="lineage-list">
            {call.writes.map(written)}
            <More count={call.writeCount - call.writes.length} />
          </ol>
        )}
      </div>
    );
  }

  function written(write: Emitted): ReactNode {
    const next = takers.get(write.id);
    return (
      <li key={write.id}>
        <div className="row">
          <span className="muted small lineage-label">{t("wrote")}</span>
          {write.output ? <OutputLine write={write} /> : <Pair record={write} />}
        </div>
        <CodeLine write={write} projectId={projectId} />
        {next
          ? taker(next.call, next.value)
          : !write.output && <div className="muted small">{t("notFollowed")}</div>}
      </li>
    );
  }

  return taker(lineage.calls[0]!);
}
