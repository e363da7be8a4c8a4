import { getFlow, type WhatIf } from "@howdah/protocol/trace";
import { useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Dialog, Heading, Modal, ModalOverlay } from "react-aria-components";
import { Button } from "../../../ui/button.tsx";
import { Badge, ErrorState } from "../../../ui/feedback.tsx";
import { useDocuments } from "../../../workbench/documents.ts";
import { useStepping } from "../../steps/stepping.ts";
import { Replaying } from "../parts.tsx";
import { replayQuery } from "../queries.ts";
import { FlowView } from "./flow-view.tsx";
import { t } from "./strings.ts";
import { isWhatIf, WhatIfBanner, WhatIfControls } from "./what-if.tsx";
import "./flow.css";
import "./picture.css";

export function FlowWindow({ jobId, onClose }: { jobId: string; onClose(): void }): ReactNode {
  const [whatIf, setWhatIf] = useState<WhatIf>({});
  const real = useQuery(replayQuery(getFlow, { params: { jobId }, query: {} })).data;
  const { data: flow, error, refetch } = useQuery(replayQuery(getFlow, { params: { jobId }, query: whatIf }));
  // A link in a lineage opens its document behind this window.
  useEffect(
    () =>
      useDocuments.subscribe(({ tabs }, before) => {
        if (tabs.some((tab) => tab.takesFocus && !before.tabs.includes(tab))) onClose();
      }),
    [onClose],
  );
  useEffect(() => useStepping.subscribe(({ session }) => session?.isLoading && onClose()), [onClose]);

  return (
    <ModalOverlay className="flow-backdrop" isOpen onOpenChange={onClose}>
      <Modal className="fill">
        <Dialog className="fill flow-window">
          <header className="flow-header">
            <Heading slot="title" className="truncate">
              {t("title", { name: real?.name || jobId })}
            </Heading>
            {flow && <Badge>{t(flow.isSample ? "sample" : "whole")}</Badge>}
            <span className="grow" />
            {real && <WhatIfControls real={real} whatIf={whatIf} onChange={setWhatIf} />}
            <Button icon={X} onPress={onClose}>
              {t("close")}
            </Button>
          </header>
          {real && isWhatIf(whatIf) && <WhatIfBanner real={real} flow={flow} onReset={() => setWhatIf({})} />}
          {flow ? (
            <FlowView key={JSON.stringify(whatIf)} flow={flow} whatIf={whatIf} />
          ) : error ? (
            <ErrorState error={error} onRetry={refetch} />
          ) : (
            <Replaying />
          )}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
