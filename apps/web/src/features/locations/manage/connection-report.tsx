import type { ConnectionCheck } from "@howdah/protocol/locations";
import type { ReactNode } from "react";
import { RequestError } from "../../../api/errors.ts";
import { Button } from "../../../ui/button.tsx";
import { Badge } from "../../../ui/feedback.tsx";
import { t } from "./strings.ts";

const TONES = { passed: "success", warning: "warning", failed: "danger", skipped: undefined } as const;

interface ConnectionReportProps {
  checks: readonly ConnectionCheck[];
  onAllow(hosts: string[]): void;
}

const showItself = (report: HTMLElement | null): void => void report?.scrollIntoView({ block: "nearest" });

export function ConnectionReport({ checks, onAllow }: ConnectionReportProps): ReactNode {
  return (
    <section ref={showItself} className="connection-report" role="status" aria-label={t("report")}>
      {checks.map(({ step, state, finding, hostsToAllow }) => (
        <div key={step}>
          <Badge tone={TONES[state]}>{t(state)}</Badge>
          <strong>{t(`step-${step}`)}</strong>
          <span>
            {finding && new RequestError(0, finding).message}{" "}
            {hostsToAllow && (
              <Button variant="link" onPress={() => onAllow(hostsToAllow)}>
                {t("allowHosts")}
              </Button>
            )}
          </span>
        </div>
      ))}
    </section>
  );
}
