import type { LabState } from "@howdah/protocol/labs";
import { ListChecks } from "lucide-react";
import type { ReactNode } from "react";
import { formatTime } from "../../../i18n/format.ts";
import { ActionButton } from "../../../ui/action-button.tsx";
import { EmptyState, Notice, Spinner, ToneIcon } from "../../../ui/feedback.tsx";
import { check } from "../actions.ts";
import { t, words } from "../strings.ts";
import { MarkingView } from "./marking-view.tsx";

export function LatestResult({
  state: { lab, latest, activity, submissions },
}: {
  state: LabState;
}): ReactNode {
  if (!latest && activity === "idle") {
    const start = lab.projectId !== null && <ActionButton label={t("checkWork")} act={() => check(lab)} />;
    return (
      <EmptyState icon={ListChecks} title={t("notChecked")} actions={start}>
        {t("notCheckedNote")}
      </EmptyState>
    );
  }
  const shown = activity === "idle" ? latest : undefined;
  const isUnsubmitted = lab.inClass && shown?.marking.passed && shown.atMs !== submissions[0]?.submittedAtMs;
  return (
    <div className="stack padded lab-text">
      <div className="row" role="status">
        {activity === "checking" && (
          <>
            <Spinner /> <strong>{t("checking")}</strong>
          </>
        )}
        {shown && (
          <>
            <ToneIcon tone={shown.marking.passed ? "success" : "danger"} />
            <strong>{t(shown.marking.passed ? "allPassed" : "notYet")}</strong>
            <span className="grow">{words.points(shown.marking.points, shown.marking.maxPoints)}</span>
            <span className="muted small">{formatTime(shown.atMs)}</span>
          </>
        )}
      </div>
      {activity === "check-failed" && <Notice tone="danger">{t("checkFailed")}</Notice>}
      {isUnsubmitted && <Notice tone="info">{t("submitReminder")}</Notice>}
      {shown && <MarkingView key={shown.atMs} marking={shown.marking} projectId={lab.projectId} />}
    </div>
  );
}
