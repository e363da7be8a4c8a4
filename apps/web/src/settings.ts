import { create } from "zustand";
import { persist } from "zustand/middleware";

export type Language = "en" | "zh-TW";
export type Theme = "light" | "dark";

interface Settings {
  /** Until the user chooses, these follow the browser. */
  language?: Language;
  theme?: Theme;
  projector: boolean;
}

export const useSettings = create(
  persist((): Settings => ({ projector: false }), { name: "howdah.settings" }),
);

const darkQuery = matchMedia("(prefers-color-scheme: dark)");
const useBrowserTheme = create((): Theme => (darkQuery.matches ? "dark" : "light"));
darkQuery.addEventListener("change", ({ matches }) => useBrowserTheme.setState(matches ? "dark" : "light"));

export function useTheme(): Theme {
  const browserTheme = useBrowserTheme();
  return useSettings((settings) => settings.theme) ?? browserTheme;
}

/** Pixels to a `rem`, for what cannot be sized in CSS: rows of virtual lists, the editor, the terminal. */
export function useRemPixels(): number {
  return useSettings((settings) => (settings.projector ? 17 : 13));
}
