import type { ReactNode } from "react";
import { connectSocket } from "../api/socket.ts";
import { followAddressBar } from "./address-bar.ts";
import { StatusBar, TitleBar } from "./bars.tsx";
import { installCommands } from "./commands.ts";
import { DocumentArea, WithGuide } from "./document-area.tsx";
import { setDocumentKinds } from "./documents.ts";
import type { Feature } from "./feature.ts";
import { BottomArea, SideArea } from "./panel-areas.tsx";
import { useMaximized, usePanels } from "./panels.ts";
import { Split } from "./split.tsx";
import { workbenchCommands } from "./workbench-commands.ts";
import "./workbench.css";

export function startWorkbench(features: Feature[]): void {
  setDocumentKinds(features.flatMap(({ documents }) => documents ?? []));
  installCommands([
    ...features.flatMap(({ commands }) => commands ?? []),
    ...workbenchCommands(features.flatMap(({ bottomPanels }) => bottomPanels ?? [])),
  ]);
  followAddressBar();
  connectSocket();
  for (const feature of features) feature.start?.();
  addEventListener("dragover", ignoreStrayFiles);
  addEventListener("drop", ignoreStrayFiles);
}

/** A file dropped beside its target would otherwise replace the page. */
function ignoreStrayFiles(event: DragEvent): void {
  const isOnChooser = event.target instanceof HTMLInputElement && event.target.type === "file";
  if (!isOnChooser && event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

export function Workbench({ features }: { features: Feature[] }): ReactNode {
  const isSideOpen = usePanels((state) => state.isSideOpen);
  const isBottomOpen = usePanels((state) => state.isBottomOpen);
  const leavesSidebar = useMaximized((state) => state.leavesSidebar);
  const side = {
    id: "side",
    size: 18,
    minSize: "12rem",
    isOpen: isSideOpen,
    onOpenChange: (isOpen: boolean) => usePanels.setState({ isSideOpen: isOpen }),
    content: <SideArea panels={features.flatMap(({ sidePanels }) => sidePanels ?? [])} />,
  };
  const bottom = {
    id: "bottom",
    size: 34,
    isOpen: isBottomOpen,
    onOpenChange: (isOpen: boolean) => usePanels.setState({ isBottomOpen: isOpen }),
    content: <BottomArea panels={features.flatMap(({ bottomPanels }) => bottomPanels ?? [])} />,
  };
  const center = (
    <div className="fill" data-coverable={leavesSidebar || undefined}>
      <WithGuide>
        <Split orientation="vertical" panes={[{ id: "documents", content: <DocumentArea /> }, bottom]} />
      </WithGuide>
    </div>
  );
  return (
    <div className="fill workbench">
      <TitleBar items={features.flatMap(({ toolbar }) => toolbar ?? [])} />
      {features
        .flatMap(({ banners }) => banners ?? [])
        .map((Banner, index) => (
          <Banner key={index} />
        ))}
      <main className="fill" data-coverable={!leavesSidebar || undefined}>
        <Split orientation="horizontal" panes={[side, { id: "center", content: center }]} />
      </main>
      <StatusBar items={features.flatMap(({ status }) => status ?? [])} />
    </div>
  );
}
