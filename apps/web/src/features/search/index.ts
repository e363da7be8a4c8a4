import { Search } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../workbench/feature.ts";
import { showBottomPanel } from "../../workbench/panels.ts";
import { useFocusRequests } from "./focus-requests.ts";
import { t } from "./strings.ts";

const SearchPanel = lazy(async () => ({ default: (await import("./search-panel.tsx")).SearchPanel }));

export const search: Feature = {
  bottomPanels: [{ id: "search", title: t("search"), icon: Search, component: SearchPanel }],
  commands: [
    {
      id: "search.in-files",
      title: t("searchInFiles"),
      icon: Search,
      shortcut: "Mod+Shift+F",
      menus: ["edit"],
      group: "search",
      run() {
        showBottomPanel("search");
        useFocusRequests.setState((count) => count + 1);
      },
    },
  ],
};
