import { explain } from "@howdah/protocol/diagnoses/explain";
import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import type { Problem } from "@howdah/protocol/problem";
import { isStreamingEntry } from "@howdah/protocol/streaming";
import type { ReactNode } from "react";
import { language } from "../../../i18n/language.ts";
import { Facts } from "../../../ui/facts.tsx";
import { Notice } from "../../../ui/feedback.tsx";
import { jobRoute } from "../../../workbench/routes.ts";
import { StepButton } from "../../steps/buttons.tsx";
import type { Repeatable } from "../launch/launch.ts";
import { DocumentLink, HdfsLink } from "../parts/document-link.tsx";
import { jobIdOf, taskOf } from "../state/run-view.ts";
import { Remedy } from "./remedy.tsx";
import { SourceLink } from "./source-link.tsx";
import { t } from "./strings.ts";

const MOST_FRAMES = 6;

/** Hadoop finds these before it makes the call. */
const BEFORE_THE_CALL = new Set<Problem["id"]>([
  "input-not-utf8",
  "input-corrupt",
  "method-missing",
  "old-api-parameters",
]);

/** Whether the program's own code may have been running, so that a call has steps to show. */
function isSteppable({ id, stack, input, key }: Problem): boolean {
  if (BEFORE_THE_CALL.has(id)) return false;
  return stack.length > 0 || input !== undefined || key !== undefined || id === "no-progress";
}

interface ProblemCardProps {
  problem: Problem;
  run: Repeatable;
  /** Its files and tasks are gone, so there is nothing to link to or to mend. */
  isOfScratchRun?: boolean;
}

/** What was found, what to try, and where. */
export function ProblemCard({ problem, run, isOfScratchRun }: ProblemCardProps): ReactNode {
  const { id, errorName, message, stack, attemptId, input, key } = problem;
  const { found, advice } = explain(problem, language);
  const cause = problem.cause && explain(problem.cause, language);
  // For these, the message is the finding. For the others it restates it, in Hadoop's words.
  const isMessageFirst = id === "compile-error" || id === "program-error";
  const isReplayable = !isOfScratchRun && run.location === BUILT_IN_LOCATION && !isStreamingEntry(run.entry);
  const said = <code className="problem-message">{`${errorName}: ${message}`}</code>;
  const frames = stack.slice(0, MOST_FRAMES).map((place, depth) => (
    <div key={depth}>
      <SourceLink projectId={run.projectId} place={place} />{" "}
      <span className="muted">{place.functionName}</span>
    </div>
  ));
  return (
    <Notice tone="danger">
      <div className="problem">
        <div className="problem-heading">
          <strong>{found}</strong>
          {attemptId && isReplayable && isSteppable(problem) && (
            <StepButton
              source={{ jobId: jobIdOf(attemptId) }}
              goal={{ failedTask: taskOf(attemptId) }}
              variant="link"
            />
          )}
        </div>
        {isMessageFirst ? said : <p>{advice}</p>}
        {cause && (
          <p>
            <strong>{cause.found}</strong>
            <br />
            {cause.advice}
          </p>
        )}
        {!isOfScratchRun && <Remedy problem={problem} run={run} />}
        <Facts
          rows={[
            [t("code"), frames.length > 0 && frames],
            [
              t("input"),
              input && (
                <>
                  {isOfScratchRun ? input.path : <HdfsLink path={input.path} offset={input.offset} />} ·{" "}
                  {t("offset", { offset: input.offset })}
                </>
              ),
            ],
            [t("record"), input && <code key="record">{JSON.stringify(input.record)}</code>],
            [t("key"), key !== undefined && <code key="key">{JSON.stringify(key)}</code>],
            [
              t("task"),
              attemptId && !isOfScratchRun && (
                <DocumentLink
                  key="task"
                  url={jobRoute.url({ jobId: jobIdOf(attemptId) }, { attempt: attemptId })}
                >
                  {attemptId}
                </DocumentLink>
              ),
            ],
          ]}
        />
        <p className="muted">{isMessageFirst ? advice : said}</p>
      </div>
    </Notice>
  );
}
