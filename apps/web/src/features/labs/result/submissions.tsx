import type { LabState, Submission } from "@howdah/protocol/labs";
import { Send } from "lucide-react";
import type { ReactNode } from "react";
import { classTime } from "../../../i18n/format.ts";
import { Button } from "../../../ui/button.tsx";
import { Badge, EmptyState, Spinner } from "../../../ui/feedback.tsx";
import { t } from "../strings.ts";
import { showSubmission } from "./submission-dialog.tsx";

export function Submissions({ state: { lab, submissions } }: { state: LabState }): ReactNode {
  const { timeZone } = lab.inClass!;
  if (submissions.length === 0) {
    return (
      <EmptyState icon={Send} title={t("noSubmissions")}>
        {t("noSubmissionsNote")}
      </EmptyState>
    );
  }
  return (
    <table className="table">
      <thead>
        <tr>
          <th>{t("submittedAt")}</th>
          <th>{t("receipt")}</th>
          <th className="numeric">{t("points")}</th>
        </tr>
      </thead>
      <tbody aria-live="polite">
        {submissions.map((submission) => (
          <tr key={submission.id}>
            <td>
              {classTime(submission.submittedAtMs, timeZone)}{" "}
              {lab.dueAtMs !== null && submission.submittedAtMs > lab.dueAtMs && (
                <Badge tone="warning">{t("late")}</Badge>
              )}
            </td>
            <td>
              <Button variant="link" className="mono" onPress={() => showSubmission(submission.id, timeZone)}>
                {submission.receipt}
              </Button>
            </td>
            <td className="numeric">{pointsOf(submission)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function pointsOf({ state, points, maxPoints }: Submission): ReactNode {
  if (state === "marked") return `${points} / ${maxPoints}`;
  return (
    <Badge tone={state === "marking" ? "info" : "warning"}>
      {state === "marking" && <Spinner />}
      {t(state)}
    </Badge>
  );
}
