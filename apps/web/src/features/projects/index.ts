import { FolderKanban, Search } from "lucide-react";
import { lazy } from "react";
import type { Feature } from "../../workbench/feature.ts";
import { showBottomPanel } from "../../workbench/panels.ts";
import { errors } from "./errors.ts";
import { projectCommands } from "./project-commands.tsx";
import { followProjectList } from "./project-list.ts";
import { ProjectSwitcher } from "./project-switcher.tsx";
import { useFocusRequests } from "./search/focus-requests.ts";
import { t } from "./strings.ts";
import { entryCommands } from "./tree/entry-commands.tsx";
import { ProjectPanel } from "./tree/project-panel.tsx";
import "./projects.css";

const SearchPanel = lazy(async () => ({ default: (await import("./search/search-panel.tsx")).SearchPanel }));

export const projects: Feature = {
  sidePanels: [
    {
      id: "project",
      title: t("project"),
      icon: FolderKanban,
      component: ProjectPanel,
      actions: ["entry.new-file", "entry.new-folder", "project.search"],
    },
  ],
  bottomPanels: [{ id: "search", title: t("search"), icon: Search, component: SearchPanel }],
  toolbar: [{ place: "start", component: ProjectSwitcher }],
  commands: [
    ...entryCommands,
    ...projectCommands,
    {
      id: "project.search",
      title: t("searchInFiles"),
      category: t("project"),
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
  errors,
  start: followProjectList,
};
