import { downloadProjectFile, type NewEntryKind } from "@howdah/protocol/project-tree";
import type { ProjectFile } from "@howdah/protocol/projects";
import {
  Download,
  FileCog,
  FilePlus,
  FolderInput,
  FolderPlus,
  History,
  type LucideIcon,
  Merge,
  Pencil,
  Split,
  Trash2,
  Upload,
} from "lucide-react";
import { apiUrl, isVisit } from "../../../api/visit.ts";
import { showOverlay } from "../../../ui/overlays.tsx";
import { activeSourcePath, currentProjectId } from "../../../workbench/documents.ts";
import type { Command, Item } from "../../../workbench/feature.ts";
import { saveAll, useProjectFiles } from "../../editor/project-files.ts";
import { saveFile } from "../../hdfs/save-file.ts";
import { chooseItems } from "../../hdfs/uploads/local-files.ts";
import { HistoryDialog } from "../history/history-dialog.tsx";
import { projectParams } from "../project-list.ts";
import { t } from "../strings.ts";
import { addItems, chooseFolderAndMove, createIn, remove, rename } from "./entry-actions.ts";
import { folderOf } from "./paths.ts";

const inBothMenus: Partial<Command> = {
  menus: ["project", "file"],
  when: () => currentProjectId() !== undefined,
};

function creating(kind: NewEntryKind, title: string, icon: LucideIcon): Command {
  const run = ([item]: Item[]): unknown => createIn(folderOf(item), kind, title);
  return { ...inBothMenus, id: `entry.new-${kind}`, title, icon, group: "new", run };
}

/** The one selected file, or with nothing selected, the one in the editor. */
function fileOf(items: Item[]): ProjectFile | undefined {
  const path = items.length > 1 ? undefined : (items[0]?.id ?? activeSourcePath());
  const entry = path === undefined ? undefined : useProjectFiles.getState().files?.entries.get(path);
  return entry?.kind === "file" ? entry : undefined;
}

const onOneFile: Partial<Command> = {
  ...inBothMenus,
  group: "one-file",
  when: (items) => fileOf(items) !== undefined,
};
const onSelection: Partial<Command> = {
  scope: "project",
  group: "change",
  when: (items) => items.length > 0,
};

const commands: Command[] = [
  creating("mapper", t("newMapper"), Split),
  creating("reducer", t("newReducer"), Merge),
  creating("driver", t("newDriver"), FileCog),
  { ...creating("file", t("newFile"), FilePlus), shortcut: "Alt+N" },
  creating("folder", t("newFolder"), FolderPlus),
  {
    ...inBothMenus,
    id: "entry.add-files",
    title: t("addFiles"),
    icon: Upload,
    group: "new",
    run: async ([item]) => addItems(folderOf(item), await chooseItems("files")),
  },
  {
    ...onOneFile,
    id: "entry.history",
    title: t("history"),
    icon: History,
    async run(items) {
      const file = fileOf(items)!;
      const { projectId } = projectParams();
      await saveAll();
      await showOverlay((close) => <HistoryDialog projectId={projectId} file={file} close={close} />);
    },
  },
  {
    ...onOneFile,
    id: "entry.download",
    title: t("download"),
    icon: Download,
    async run(items) {
      const url = apiUrl(downloadProjectFile, {
        params: projectParams(),
        query: { path: fileOf(items)!.path },
      });
      await saveAll();
      saveFile(url);
    },
  },
  {
    ...onSelection,
    id: "entry.rename",
    title: t("rename"),
    icon: Pencil,
    shortcut: "F2",
    when: (items) => items.length === 1,
    run: ([item]) => rename(item!.id),
  },
  { ...onSelection, id: "entry.move", title: t("moveTo"), icon: FolderInput, run: chooseFolderAndMove },
  { ...onSelection, id: "entry.delete", title: t("delete"), icon: Trash2, shortcut: "Delete", run: remove },
];

export const entryCommands = commands.map(
  (command): Command => ({
    ...command,
    category: t("project"),
    isHidden: () => isVisit() && command.group !== onOneFile.group,
  }),
);
