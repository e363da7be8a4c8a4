import { FolderKanban } from "lucide-react";
import type { Feature } from "../../workbench/feature.ts";
import { errors } from "./errors.ts";
import { projectCommands } from "./project-commands.tsx";
import { followProjectList } from "./project-list.ts";
import { ProjectSwitcher } from "./project-switcher.tsx";
import { t } from "./strings.ts";
import { entryCommands } from "./tree/entry-commands.tsx";
import { ProjectPanel } from "./tree/project-panel.tsx";
import "./projects.css";

export const projects: Feature = {
  sidePanels: [
    {
      id: "project",
      title: t("project"),
      icon: FolderKanban,
      component: ProjectPanel,
      actions: ["entry.new-file", "entry.new-folder", "search.in-files"],
    },
  ],
  toolbar: [{ place: "start", component: ProjectSwitcher }],
  commands: [...entryCommands, ...projectCommands],
  errors,
  start: followProjectList,
};
