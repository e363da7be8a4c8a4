import { Footprints } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { EmptyState, ErrorState, Loading } from "../../ui/feedback.tsx";
import { runCommand } from "../../workbench/commands.ts";
import { FilesLocation } from "../runs/parts/document-link.tsx";
import { ProblemLine } from "../runs/problems/problem-line.tsx";
import { CallSteps } from "./call-steps.tsx";
import { type Session, stepThrough, stopStepping, useStepping } from "./stepping.ts";
import { t } from "./strings.ts";

function NotFound({ goal }: Session): ReactNode {
  if ("call" in goal) return <EmptyState icon={Footprints} title={t("noCall")} />;
  const kind = "failedTask" in goal ? "noFailure" : goal.breakpoints.length > 0 ? "noHit" : "noCode";
  return (
    <EmptyState icon={Footprints} title={t(kind)}>
      {t(`${kind}Hint`)}
    </EmptyState>
  );
}

export function StepsPanel(): ReactNode {
  const { session } = useStepping();
  if (!session) {
    const start = <Button onPress={() => runCommand("steps.start")}>{t("start")}</Button>;
    return (
      <EmptyState icon={Footprints} title={t("noSession")} actions={start}>
        {t("noSessionHint")}
      </EmptyState>
    );
  }
  const { source, goal, call, problem, error, isLoading } = session;
  if (error) return <ErrorState error={error} onRetry={() => stepThrough(source, goal)} />;
  if (call) {
    return (
      <FilesLocation value={"request" in source ? source.request.location : undefined}>
        <CallSteps {...session} call={call} />
      </FilesLocation>
    );
  }
  if (isLoading) {
    return (
      <Loading>
        {t("seeking")}
        <Button onPress={stopStepping}>{t("stop")}</Button>
      </Loading>
    );
  }
  if (!problem) return <NotFound {...session} />;
  return (
    <div className="steps-notices scroll">
      <ProblemLine tone="warning" problem={problem} note={t("failedOutside")} />
    </div>
  );
}
