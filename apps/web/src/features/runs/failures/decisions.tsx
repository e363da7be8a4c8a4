import { attemptLabel } from "@howdah/protocol/console-lines";
import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import type { RunEventOf } from "@howdah/protocol/run-event";
import type { ReactNode } from "react";
import { formatDuration } from "../../../i18n/format.ts";
import { Notice } from "../../../ui/feedback.tsx";
import type { JobView } from "../state/job-view.ts";
import { t } from "./strings.ts";
import "./failures.css";

const MOST_SHOWN = 50;

function sentence(event: RunEventOf<"decision">): string {
  const { decision, attemptId, otherAttemptId = "", deaths, maxAttempts } = event;
  return t(decision, {
    attempt: attemptLabel(attemptId),
    other: attemptLabel(otherAttemptId),
    deaths,
    maxAttempts,
  });
}

/** What Hadoop has just done about a lost or slow attempt or, until then, how to make it do something. */
export function LatestDecision({ job, takesFaults }: { job: JobView; takesFaults: boolean }): ReactNode {
  const latest = job.decisions.at(-1);
  if (!latest && !takesFaults) return null;
  return (
    <Notice tone="info">
      {latest
        ? sentence(latest)
        : t(job.location === BUILT_IN_LOCATION ? "invitation" : "invitationOnCluster")}
    </Notice>
  );
}

export function Decisions({ job }: { job: JobView }): ReactNode {
  const { decisions, startedAtMs } = job;
  if (decisions.length === 0) return null;
  return (
    <section className="job-section">
      <h3>{t("story")}</h3>
      <ol className="decisions" aria-label={t("story")} aria-live="polite">
        {decisions.slice(0, MOST_SHOWN).map((event) => (
          <li key={`${event.decision} ${event.attemptId}`}>
            <span className="muted numeric">{formatDuration(event.atMs - startedAtMs)}</span>
            <span>{sentence(event)}</span>
          </li>
        ))}
      </ol>
      {decisions.length > MOST_SHOWN && (
        <p className="muted">{t("later", { count: decisions.length - MOST_SHOWN })}</p>
      )}
    </section>
  );
}
