import { create } from "zustand";
import { persist } from "zustand/middleware";

interface Panels {
  isSideOpen: boolean;
  isBottomOpen: boolean;
  bottomPanelId?: string;
}

export const usePanels = create(
  persist((): Panels => ({ isSideOpen: true, isBottomOpen: true }), { name: "howdah.panels" }),
);

export function showBottomPanel(id: string): void {
  usePanels.setState({ isBottomOpen: true, bottomPanelId: id });
}
