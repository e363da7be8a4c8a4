import { Workflow } from "lucide-react";
import type { ReactNode } from "react";
import { Button, type ButtonVariant } from "../../ui/button.tsx";
import { showOverlay } from "../../ui/overlays.tsx";
import { attempt } from "../../ui/toast.tsx";
import { t } from "./strings.ts";

/** It takes the whole window, since it is meant for a projector. */
export async function showDataFlow(jobId: string): Promise<void> {
  const { FlowWindow } = await import("./flow/flow-window.tsx");
  void showOverlay((close) => <FlowWindow jobId={jobId} onClose={() => close()} />);
}

export function DataFlowButton({ jobId, variant }: { jobId: string; variant?: ButtonVariant }): ReactNode {
  return (
    <Button variant={variant} icon={Workflow} onPress={() => attempt(() => showDataFlow(jobId))}>
      {t("dataFlow")}
    </Button>
  );
}
