import type { Trial, Verdict } from "@howdah/protocol/coach";
import { Circle, Vibrate } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { EmptyState, Spinner, type Tone, ToneIcon } from "../../ui/feedback.tsx";
import { ScrollRegion } from "../../ui/scroll-region.tsx";
import { runCommand } from "../../workbench/commands.ts";
import { commandLine } from "../runs/launch/arguments.ts";
import { FilesLocation } from "../runs/parts/document-link.tsx";
import { AdviceCard } from "../runs/problems/advice-card.tsx";
import { ProblemCard } from "../runs/problems/problem-card.tsx";
import { FindingCard } from "./finding-card.tsx";
import { isShaking, type Shake, stopShake, useShake } from "./shaking.ts";
import { t, words } from "./strings.ts";
import "./coach.css";

const VERDICT_TONES: Record<Verdict, Tone> = {
  holds: "success",
  changes: "danger",
  "no-job": "info",
  "cannot-run": "danger",
};
const OUTCOME_TONES: Record<Exclude<Trial["outcome"], "waiting">, Tone> = {
  ran: "success",
  same: "success",
  rounded: "success",
  noted: "info",
  changed: "danger",
  skipped: "warning",
};

export function ShakePanel(): ReactNode {
  const { shake } = useShake();
  if (!shake) {
    const start = <Button onPress={() => runCommand("coach.shake")}>{t("command")}</Button>;
    return (
      <EmptyState icon={Vibrate} title={t("empty")} actions={start}>
        {t("emptyHint")}
      </EmptyState>
    );
  }
  return (
    <div className="shake">
      <ScrollRegion className="shake-trials" label={t("trials")}>
        <Status shake={shake} />
        <Trials trials={shake.report.trials} isRunning={isShaking({ shake })} />
      </ScrollRegion>
      <ScrollRegion className="shake-findings" label={t("findings")}>
        <Findings shake={shake} />
      </ScrollRegion>
    </div>
  );
}

function Status({ shake }: { shake: Shake }): ReactNode {
  const { request, report, interruption } = shake;
  const { verdict } = report;
  const isRunning = isShaking({ shake });
  return (
    <div className="row">
      {isRunning ? <Spinner /> : <ToneIcon tone={verdict ? VERDICT_TONES[verdict] : "warning"} />}
      <div className="grow" role="status">
        <strong>{verdict ? words.verdicts[verdict] : (interruption ?? t("shaking"))}</strong>{" "}
        <span className="muted">{commandLine(request)}</span>
      </div>
      {isRunning && <Button onPress={stopShake}>{t("stop")}</Button>}
    </div>
  );
}

function Trials({ trials, isRunning }: { trials: readonly Trial[]; isRunning: boolean }): ReactNode {
  return (
    <ul>
      {trials.map(
        (trial) =>
          (isRunning || trial.outcome !== "waiting") && (
            <li key={trial.id} className="row">
              {trial.outcome === "waiting" ? (
                <Circle className="muted" />
              ) : (
                <ToneIcon tone={OUTCOME_TONES[trial.outcome]} />
              )}
              <span>
                {words.trials[trial.id](trial)}{" "}
                <span className="muted">· {words.outcomes[trial.outcome]}</span>
              </span>
            </li>
          ),
      )}
    </ul>
  );
}

function Findings({ shake: { request, report } }: { shake: Shake }): ReactNode {
  const { verdict, findings, advice, failure } = report;
  const { projectId } = request;
  return (
    <FilesLocation value={request.location}>
      {failure?.problems.map((problem, index) => (
        // A scratch run's tasks have no page of their own.
        <ProblemCard key={index} problem={{ ...problem, attemptId: undefined }} run={request} />
      ))}
      {failure?.problems.length === 0 && (
        <code className="problem-message">{failure.printed + words.exitCode(failure.exitCode)}</code>
      )}
      {findings.map((finding) => (
        <FindingCard key={finding.advice.id} finding={finding} projectId={projectId} />
      ))}
      {advice.map((each) => (
        <AdviceCard key={JSON.stringify(each)} advice={each} projectId={projectId} />
      ))}
      {verdict === "holds" && <p className="muted">{t("holdsHint")}</p>}
    </FilesLocation>
  );
}
