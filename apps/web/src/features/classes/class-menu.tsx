import { School } from "lucide-react";
import type { ReactNode } from "react";
import { useSession } from "../../api/session.ts";
import { Button } from "../../ui/button.tsx";
import { DropdownMenu, type MenuEntry } from "../../ui/menu.tsx";
import { menuEntries } from "../../workbench/commands.ts";
import { openDocument } from "../../workbench/documents.ts";
import { classRoute } from "../../workbench/routes.ts";
import { t } from "./strings.ts";

export function ClassMenu(): ReactNode {
  const { isOwner, isTeacher, classes } = useSession((session) => session.user!);
  const staffed = classes.filter(({ role }) => role !== "student");
  if (staffed.length === 0 && (isOwner || !isTeacher)) return null;
  const entries = (): MenuEntry[] => [
    ...staffed.map(({ id, name }) => ({
      id: String(id),
      title: name,
      icon: School,
      run: () => openDocument(classRoute.url({ classId: id })),
    })),
    ...menuEntries("classes"),
  ];
  return (
    <DropdownMenu entries={entries}>
      <Button icon={School} className="class-menu" aria-label={t("classes")} tooltip={t("classes")}>
        <span>{t("classes")}</span>
      </Button>
    </DropdownMenu>
  );
}
