import { type Call, type Emitted, type Lineage, type Received, traceLimits } from "@howdah/protocol/trace";
import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../../ui/button.tsx";
import { Badge } from "../../../ui/feedback.tsx";
import { Pair } from "../parts.tsx";
import { CallHeading, CodeLine, More, OutputLine } from "./call-parts.tsx";
import { t } from "./strings.ts";

/** A combiner with more values than this starts folded, so that its neighbours stay in view. */
const MAX_UNFOLDED_VALUES = 5;

interface BackTreeProps {
  lineage: Lineage;
  projectId: number | null;
  /** The position of the first value that was asked for. */
  from: number;
  onFrom(from: number): void;
}

export function BackTree({ lineage, projectId, from, onFrom }: BackTreeProps): ReactNode {
  const origins = new Map(
    lineage.calls.flatMap((call) => call.writes.map((write) => [write.id, { call, write }])),
  );
  const first = lineage.calls[0]!;

  function origin(call: Call, write: Emitted): ReactNode {
    const values = (
      <ol className="lineage-list">
        {call.values.map((each) => value(call, each))}
        {call !== first && <More count={call.valueCount - call.values.length} />}
      </ol>
    );
    const isFolded = call !== first && call.values.length > MAX_UNFOLDED_VALUES;
    return (
      <div className="lineage-call" data-stage={call.stage}>
        <CallHeading call={call} />
        <CodeLine write={write} projectId={projectId} />
        {call === first && <ValuePager count={call.valueCount} from={from} onFrom={onFrom} />}
        {isFolded ? (
          <details>
            <summary>
              {t("valueRange", { first: 1, last: call.values.length, count: call.valueCount })}
            </summary>
            {values}
          </details>
        ) : (
          call.values.length > 0 && values
        )}
      </div>
    );
  }

  function value(call: Call, received: Received): ReactNode {
    const found = origins.get(received.from ?? "");
    const isLast =
      call === first && received.position === lineage.lastRead && lineage.lastRead < call.valueCount - 1;
    return (
      <li key={received.position}>
        <div className="row">
          <span className="muted small lineage-label">{t("value", { number: received.position + 1 })}</span>
          <Pair record={received} />
          {!received.isRead && <Badge tone="warning">{t("unread")}</Badge>}
          {isLast && <Badge tone="info">{t("lastRead")}</Badge>}
        </div>
        {found ? origin(found.call, found.write) : <div className="muted small">{t("unknownOrigin")}</div>}
      </li>
    );
  }

  return (
    <>
      <OutputLine write={first.writes[0]!} />
      {origin(first, first.writes[0]!)}
    </>
  );
}

function ValuePager({
  count,
  from,
  onFrom,
}: { count: number } & Pick<BackTreeProps, "from" | "onFrom">): ReactNode {
  const size = traceLimits.valuesPerPage;
  if (count <= size) return null;
  return (
    <div className="row small">
      <IconButton
        icon={ChevronLeft}
        label={t("earlierValues")}
        isDisabled={from === 0}
        onPress={() => onFrom(from - size)}
      />
      {t("valueRange", { first: from + 1, last: Math.min(count, from + size), count })}
      <IconButton
        icon={ChevronRight}
        label={t("laterValues")}
        isDisabled={from + size >= count}
        onPress={() => onFrom(from + size)}
      />
    </div>
  );
}
