import { dataSetsPath } from "@howdah/protocol/classes";
import { Library, Plus, UserCog } from "lucide-react";
import { currentUser } from "../../api/session.ts";
import { showOverlay } from "../../ui/overlays.tsx";
import type { Command } from "../../workbench/feature.ts";
import { isInTrash, isWithin } from "../hdfs/paths.ts";
import { PublishDialog } from "./data-sets/publish-dialog.tsx";
import { taughtClasses } from "./memberships.ts";
import { NewClassDialog } from "./new-class-dialog.tsx";
import { TeachersDialog } from "./people/teachers-dialog.tsx";
import { t } from "./strings.ts";

export const commands: Command[] = [
  {
    // All that a person learning alone sees of classes.
    id: "class.new",
    title: t("teachCommand"),
    icon: Plus,
    menus: ["file", "classes"],
    group: "classes",
    isHidden: () => !currentUser().isTeacher,
    run: () => showOverlay((close) => <NewClassDialog close={close} />),
  },
  {
    id: "class.teachers",
    title: t("teachersCommand"),
    icon: UserCog,
    menus: ["classes"],
    group: "classes",
    isHidden: () => !currentUser().isOwner,
    run: () => showOverlay((close) => <TeachersDialog close={close} />),
  },
  {
    id: "class.publish",
    title: t("publishCommand"),
    icon: Library,
    scope: "hdfs",
    group: "classes",
    isHidden: () => taughtClasses().length === 0,
    when: ([item, ...more]) =>
      item !== undefined && more.length === 0 && !isInTrash(item.id) && !isWithin(dataSetsPath, item.id),
    run: ([item]) => showOverlay((close) => <PublishDialog path={item!.id} close={close} />),
  },
];
