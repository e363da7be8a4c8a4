import { Fragment, type ReactNode, useEffect, useRef } from "react";
import { Group, type Layout, Panel, Separator, usePanelRef } from "react-resizable-panels";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { t } from "./strings.ts";

const useSizes = create(
  persist((): { layouts: Record<string, Layout> } => ({ layouts: {} }), { name: "howdah.sizes" }),
);
const useResets = create(() => 0);

export function forgetSizes(): void {
  useSizes.setState({ layouts: {} });
  useResets.setState((count) => count + 1);
}

interface Pane {
  id: string;
  content: ReactNode;
  /** A percentage. A pane without one takes the rest. */
  size?: number;
  /** With its unit. */
  minSize?: string;
  /** A closed pane stays mounted. */
  isOpen?: boolean;
  onOpenChange?(isOpen: boolean): void;
}

function SplitPane({
  pane: { id, content, size, minSize = "10%", isOpen = true, onOpenChange },
  lastSize,
}: {
  pane: Pane;
  lastSize: number | undefined;
}): ReactNode {
  const panel = usePanelRef();
  const resets = useResets();
  const applied = useRef({ isOpen, resets });
  useEffect(() => {
    const wasReset = applied.current.resets !== resets;
    if (!wasReset && applied.current.isOpen === isOpen) return;
    applied.current = { isOpen, resets };
    if (!isOpen) panel.current?.collapse();
    else if (size && (wasReset || panel.current?.isCollapsed()))
      panel.current?.resize(`${wasReset ? size : (lastSize ?? size)}%`);
  }, [isOpen, resets, size, lastSize, panel]);
  return (
    <Panel
      id={id}
      panelRef={panel}
      defaultSize={isOpen ? size && `${size}%` : "0%"}
      minSize={minSize}
      collapsible={onOpenChange !== undefined}
      onResize={({ asPercentage }, _id, previous) => previous && onOpenChange?.(asPercentage > 0)}
      style={{ overflow: "hidden" }}
    >
      <div className="fill" hidden={!isOpen}>
        {content}
      </div>
    </Panel>
  );
}

/** Panes with handles between them. Their sizes are remembered. */
export function Split({
  orientation,
  panes,
}: {
  orientation: "horizontal" | "vertical";
  panes: Pane[];
}): ReactNode {
  const remembered = useSizes.getState().layouts[panes.map(({ id }) => id).join()];
  const isAllOpen = panes.every(({ isOpen }) => isOpen !== false);
  function remember(layout: Layout): void {
    if (Object.values(layout).includes(0)) return;
    useSizes.setState(({ layouts }) => ({ layouts: { ...layouts, [Object.keys(layout).join()]: layout } }));
  }
  return (
    <Group
      orientation={orientation}
      defaultLayout={isAllOpen ? remembered : undefined}
      onLayoutChanged={remember}
    >
      {panes.map((pane, index) => (
        <Fragment key={pane.id}>
          {index > 0 && <Separator className="split-handle" aria-label={t("resize")} />}
          <SplitPane pane={pane} lastSize={remembered?.[pane.id]} />
        </Fragment>
      ))}
    </Group>
  );
}
