import type { MyLab } from "@howdah/protocol/labs";
import { CircleCheck, Send } from "lucide-react";
import type { ReactNode } from "react";
import { classTime } from "../../i18n/format.ts";
import { Badge } from "../../ui/feedback.tsx";
import { t } from "./strings.ts";

export function Deadline({ lab: { dueAtMs, inClass } }: { lab: MyLab }): ReactNode {
  if (dueAtMs === null || !inClass) return null;
  const time = classTime(dueAtMs, inClass.timeZone);
  return <span className="muted small">{t(Date.now() > dueAtMs ? "wasDue" : "due", { time })}</span>;
}

/** In a class, passing a check earns nothing until the work is submitted. */
export function LabStatus({ lab }: { lab: MyLab }): ReactNode {
  if (!lab.isReleased) return <Badge>{t("draft")}</Badge>;
  if (lab.submissionCount > 0) {
    return (
      <Badge tone="info">
        <Send /> {t("submitted")}
      </Badge>
    );
  }
  if (lab.inClass && (lab.hasPassed || lab.projectId !== null))
    return <Badge tone="warning">{t("notSubmitted")}</Badge>;
  if (lab.hasPassed) {
    return (
      <Badge tone="success">
        <CircleCheck /> {t("done")}
      </Badge>
    );
  }
  return lab.projectId !== null && <Badge>{t("started")}</Badge>;
}
