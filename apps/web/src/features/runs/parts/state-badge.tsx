import { percent } from "@howdah/protocol/console-lines";
import type { RunState } from "@howdah/protocol/runs";
import { Ban, CircleCheck, CircleX, Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, Spinner } from "../../../ui/feedback.tsx";
import { t } from "../strings.ts";

const LOOKS = {
  queued: { tone: undefined, Icon: Hourglass },
  running: { tone: "info", Icon: Spinner },
  succeeded: { tone: "success", Icon: CircleCheck },
  failed: { tone: "danger", Icon: CircleX },
  killed: { tone: "warning", Icon: Ban },
} as const;

export function StateBadge({ state, progress }: { state: RunState; progress?: number }): ReactNode {
  const { tone, Icon } = LOOKS[state];
  return (
    <Badge tone={tone}>
      <Icon /> {state === "running" && progress !== undefined ? `${percent(progress)}%` : t(state)}
    </Badge>
  );
}
