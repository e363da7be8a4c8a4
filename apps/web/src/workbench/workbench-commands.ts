import {
  Columns2,
  Command as CommandIcon,
  Languages,
  Maximize2,
  Moon,
  PanelBottom,
  PanelLeft,
  Presentation,
  Sun,
  SunMoon,
  X,
} from "lucide-react";
import { flushSync } from "react-dom";
import { language, switchLanguage } from "../i18n/language.ts";
import { type Language, type Theme, useSettings } from "../settings.ts";
import { allCommands, toEntry } from "./commands.ts";
import { activeUrl, closeDocuments, type OpenDocument, openDocument, useDocuments } from "./documents.ts";
import type { Command, Item, Panel } from "./feature.ts";
import { type AreaId, showBottomPanel, toggleMaximized, useMaximized, usePanels } from "./panels.ts";
import { quickPick } from "./quick-pick.tsx";
import { forgetSizes } from "./split.tsx";
import { t } from "./strings.ts";

function showPalette(): Promise<void> {
  const entries = allCommands().map((command) => ({
    ...toEntry(command),
    title: command.category ? `${command.category}: ${command.title}` : command.title,
    keywords: command.id,
  }));
  return quickPick(
    t("paletteSearch"),
    entries.filter(({ isDisabled }) => !isDisabled),
  );
}

/** The tab whose menu was opened, else the active one. */
function tabOf(items: Item[]): OpenDocument | undefined {
  return useDocuments.getState().tabs.find(({ url }) => url === (items[0]?.id ?? activeUrl()));
}

function tabCommand(
  command: Omit<Command, "run">,
  run: (tab: OpenDocument, all: OpenDocument[]) => void,
): Command {
  return {
    group: "tabs",
    when: (items) => tabOf(items) !== undefined,
    run: (items) => run(tabOf(items)!, useDocuments.getState().tabs),
    ...command,
  };
}

function stepTab(step: number): (tab: OpenDocument, all: OpenDocument[]) => void {
  return (tab, all) => openDocument(all.at((all.indexOf(tab) + step) % all.length)!.url);
}

function focusNextArea(): void {
  const areas = [...document.querySelectorAll<HTMLElement>("[data-area]")].filter((area) =>
    area.checkVisibility({ visibilityProperty: true }),
  );
  const next = areas[(areas.findIndex((area) => area.contains(document.activeElement)) + 1) % areas.length]!;
  (
    next.querySelector<HTMLElement>("[role=tree], [role=tab][aria-selected=true]") ??
    next.querySelector("button")
  )?.focus();
}

function goToBottomPanel(id: string): void {
  flushSync(() => showBottomPanel(id));
  const area = document.querySelector("[data-area=bottom]")!;
  const controls = area.querySelectorAll<HTMLElement>("[role=tabpanel] :is(input, textarea, [tabindex='0'])");
  (
    [...controls].find((control) => control.checkVisibility()) ??
    area.querySelector<HTMLElement>("[role=tab][data-selected]")
  )?.focus();
}

function focusedArea(): AreaId {
  return document.activeElement?.closest("[data-area=bottom]")
    ? "bottom"
    : useDocuments.getState().activeGroup;
}

function themeCommand(theme: Theme | undefined, icon: Command["icon"]): Command {
  return {
    id: `theme.${theme ?? "system"}`,
    title: t(theme ?? "systemTheme"),
    icon,
    menus: ["view"],
    group: "theme",
    isChecked: () => useSettings.getState().theme === theme,
    run: () => useSettings.setState({ theme }),
  };
}

function languageCommand(choice: Language, title: string): Command {
  return {
    id: `language.${choice}`,
    title,
    category: t("language"),
    icon: Languages,
    menus: ["view"],
    group: "language",
    isChecked: () => language === choice,
    run: () => switchLanguage(choice),
  };
}

export function workbenchCommands(bottomPanels: Panel[]): Command[] {
  return [
    {
      id: "view.palette",
      title: t("palette"),
      icon: CommandIcon,
      shortcut: "F1",
      menus: ["view", "help"],
      group: "palette",
      run: showPalette,
    },
    ...bottomPanels.map(
      ({ id, title, icon }, index): Command => ({
        id: `view.${id}`,
        title: t("show", { name: title }),
        icon,
        shortcut: `Alt+Shift+${index + 1}`,
        run: () => goToBottomPanel(id),
      }),
    ),
    {
      id: "view.sidebar",
      title: t("sidebar"),
      category: t("view"),
      icon: PanelLeft,
      shortcut: "Mod+B",
      menus: ["view"],
      group: "layout",
      isChecked: () => usePanels.getState().isSideOpen,
      run: () => usePanels.setState(({ isSideOpen }) => ({ isSideOpen: !isSideOpen })),
    },
    {
      id: "view.bottom-panel",
      title: t("bottomPanel"),
      category: t("view"),
      icon: PanelBottom,
      shortcut: "Mod+J",
      menus: ["view"],
      group: "layout",
      isChecked: () => usePanels.getState().isBottomOpen,
      run: () => usePanels.setState(({ isBottomOpen }) => ({ isBottomOpen: !isBottomOpen })),
    },
    {
      id: "view.maximize",
      title: t("toggleMaximized"),
      icon: Maximize2,
      shortcut: "Alt+M",
      menus: ["view"],
      group: "layout",
      run: () => toggleMaximized(useMaximized.getState().area ?? focusedArea()),
    },
    {
      id: "view.projector",
      title: t("projector"),
      icon: Presentation,
      menus: ["view"],
      group: "layout",
      isChecked: () => useSettings.getState().projector,
      run: () => useSettings.setState(({ projector }) => ({ projector: !projector })),
    },
    {
      id: "view.reset-layout",
      title: t("resetLayout"),
      menus: ["view"],
      group: "layout",
      run() {
        usePanels.setState(usePanels.getInitialState());
        forgetSizes();
      },
    },
    {
      id: "view.next-area",
      title: t("nextArea"),
      shortcut: "F6",
      menus: ["view"],
      group: "layout",
      run: focusNextArea,
    },
    themeCommand("light", Sun),
    themeCommand("dark", Moon),
    themeCommand(undefined, SunMoon),
    languageCommand("en", "English"),
    languageCommand("zh-TW", "繁體中文"),
    tabCommand({ id: "tab.close", title: t("closeTab"), icon: X, shortcut: "Alt+W", menus: ["tab"] }, (tab) =>
      closeDocuments((url) => url === tab.url),
    ),
    tabCommand({ id: "tab.close-others", title: t("closeOtherTabs"), menus: ["tab"] }, (tab, all) =>
      closeDocuments(
        (url) => url !== tab.url && all.some((other) => other.url === url && other.group === tab.group),
      ),
    ),
    tabCommand({ id: "tab.move", title: t("moveTab"), icon: Columns2, menus: ["tab"] }, (tab) =>
      openDocument(tab.url, { group: tab.group === "main" ? "side" : "main" }),
    ),
    tabCommand({ id: "tab.next", title: t("nextTab"), shortcut: "Alt+PageDown" }, stepTab(1)),
    tabCommand({ id: "tab.previous", title: t("previousTab"), shortcut: "Alt+PageUp" }, stepTab(-1)),
  ];
}
