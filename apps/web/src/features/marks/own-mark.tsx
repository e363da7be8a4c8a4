import { myMarkTopic } from "@howdah/protocol/marks";
import type { ReactNode } from "react";
import { useTopic } from "../../api/use-topic.ts";
import { latenessOf } from "./lateness.ts";
import { t } from "./strings.ts";
import "./marks.css";

/** A student's mark for a lab, with the teacher's comment, and what being late costs. */
export function OwnMark({ labId }: { labId: number }): ReactNode {
  const { data } = useTopic(myMarkTopic, { labId });
  if (!data) return null;
  const { mark, maxPoints, penalty } = data;
  const { points, comment, isOverridden } = mark;
  const hasPenalty = penalty.percentPerDay > 0 && penalty.maxPercent > 0;
  if (points === null && !comment && !hasPenalty) return null;
  const notes = isOverridden ? [t("setByStaff")] : [t("bestCounts"), latenessOf(mark)];
  return (
    <div className="own-mark" role="status">
      {points !== null && (
        <p>
          <strong>{t("yourMark", { points, maxPoints })}</strong>{" "}
          <span className="muted small">{notes.filter(Boolean).join(" · ")}</span>
        </p>
      )}
      {comment && <blockquote>{comment}</blockquote>}
      {hasPenalty && !isOverridden && <p className="muted small">{t("penaltyRule", penalty)}</p>}
    </div>
  );
}
