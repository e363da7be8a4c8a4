import { create } from "zustand";
import { persist } from "zustand/middleware";

import type { GroupId } from "./feature.ts";

export type AreaId = GroupId | "bottom";

interface Panels {
  isSideOpen: boolean;
  isBottomOpen: boolean;
  bottomPanelId?: string;
}

export const usePanels = create(
  persist((): Panels => ({ isSideOpen: true, isBottomOpen: true }), { name: "howdah.panels" }),
);

export const useMaximized = create((): { area?: AreaId; leavesSidebar?: boolean } => ({}));

export function showBottomPanel(id: string): void {
  uncover("bottom");
  usePanels.setState({ isBottomOpen: true, bottomPanelId: id });
}

export function useIsPanelShown(id: string): boolean {
  const isPicked = usePanels(({ isBottomOpen, bottomPanelId }) => isBottomOpen && bottomPanelId === id);
  const isCovered = useMaximized(({ area = "bottom" }) => area !== "bottom");
  return isPicked && !isCovered;
}

export function toggleMaximized(area: AreaId): void {
  useMaximized.setState((state) => ({ area: state.area === area ? undefined : area, leavesSidebar: false }));
}

/** Gives `area` all the room beside the sidebar, unless it has more. Returns the way to give that back. */
export function spread(area: AreaId): () => void {
  if (useMaximized.getState().area !== area) useMaximized.setState({ area, leavesSidebar: true });
  return () => {
    const now = useMaximized.getState();
    if (now.area === area && now.leavesSidebar) useMaximized.setState({ area: undefined });
  };
}

/** Whatever is about to be shown in `area` must not be hidden behind another. */
export function uncover(area: AreaId): void {
  if (useMaximized.getState().area !== area) useMaximized.setState({ area: undefined });
}

usePanels.subscribe((now, before) => {
  const hasClosedBottom = before.isBottomOpen && !now.isBottomOpen;
  const hasToggledUnseen = now.isSideOpen !== before.isSideOpen && !useMaximized.getState().leavesSidebar;
  if (hasClosedBottom || hasToggledUnseen) useMaximized.setState({ area: undefined });
});
