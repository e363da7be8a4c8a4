import { ChevronDown, FolderKanban } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { DropdownMenu, type MenuEntry } from "../../ui/menu.tsx";
import { isOffered, toEntry } from "../../workbench/commands.ts";
import { projectCommands, projectEntries } from "./project-commands.tsx";
import { useCurrentProject } from "./project-list.ts";
import { t } from "./strings.ts";

const MOST_LISTED = 8;

function entries(): MenuEntry[] {
  return [
    ...projectEntries().slice(0, MOST_LISTED),
    ...projectCommands.filter(isOffered).map((command) => toEntry(command)),
  ];
}

export function ProjectSwitcher(): ReactNode {
  const name = useCurrentProject()?.name ?? t("noProject");
  return (
    <DropdownMenu entries={entries}>
      <Button className="project-switcher" icon={FolderKanban} aria-label={t("projectNamed", { name })}>
        <span className="truncate">{name}</span>
        <ChevronDown />
      </Button>
    </DropdownMenu>
  );
}
