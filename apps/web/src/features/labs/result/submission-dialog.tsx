import { downloadSubmission, getSubmission } from "@howdah/protocol/labs";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { call } from "../../../api/client.ts";
import { apiUrl } from "../../../api/visit.ts";
import { classTime } from "../../../i18n/format.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { Facts } from "../../../ui/facts.tsx";
import { ErrorState, Loading, Notice } from "../../../ui/feedback.tsx";
import { showOverlay } from "../../../ui/overlays.tsx";
import { t, words } from "../strings.ts";
import { MarkingView } from "./marking-view.tsx";
import "../labs.css";

const MARKING_POLL_MS = 1000;

/** The receipt, the files and the result. Staff also get the hidden inputs' results. */
export function showSubmission(submissionId: number, timeZone: string): Promise<unknown> {
  return showOverlay((close) => (
    <Dialog title={t("submission")} size="medium" onClose={close}>
      <SubmissionDetails submissionId={submissionId} timeZone={timeZone} />
    </Dialog>
  ));
}

function SubmissionDetails({
  submissionId,
  timeZone,
}: {
  submissionId: number;
  timeZone: string;
}): ReactNode {
  const params = { submissionId };
  const { data, error, refetch } = useQuery({
    queryKey: ["submission", submissionId],
    queryFn: () => call(getSubmission, { params }),
    refetchInterval: ({ state }) => state.data?.state === "marking" && MARKING_POLL_MS,
    gcTime: 0,
  });
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <Loading />;
  const { receipt, number, submittedAtMs, state, isStale, files, marking, hidden } = data;
  return (
    <>
      <Facts
        rows={[
          [t("receipt"), <code key="receipt">{receipt}</code>],
          [t("submittedAt"), `${classTime(submittedAtMs, timeZone)} · ${t("attempt", { number })}`],
          [
            t("files"),
            <a key="zip" href={apiUrl(downloadSubmission, { params })} download>
              {t("downloadFiles", { count: files.length })}
            </a>,
          ],
          [t("points"), marking && words.points(marking.points, marking.maxPoints)],
        ]}
      />
      {state === "marking" && <Notice tone="info">{t("marking")}</Notice>}
      {state === "unmarkable" && <Notice tone="warning">{t("unmarkableNote")}</Notice>}
      {isStale && <Notice tone="info">{t("staleNote")}</Notice>}
      {marking && <MarkingView marking={marking} hidden={hidden} projectId={null} />}
    </>
  );
}
