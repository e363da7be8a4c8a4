import {
  deleteProject,
  exportProject,
  importProject,
  renameProject,
  restoreProject,
} from "@howdah/protocol/projects";
import { ArchiveRestore, Download, FolderOpen, Pencil, Plus, Trash2, Upload } from "lucide-react";
import { call } from "../../api/client.ts";
import { apiUrl, isVisit } from "../../api/visit.ts";
import { prompt } from "../../ui/ask.tsx";
import type { MenuEntry } from "../../ui/menu.tsx";
import { showOverlay } from "../../ui/overlays.tsx";
import { toast } from "../../ui/toast.tsx";
import { currentProjectId } from "../../workbench/documents.ts";
import type { Command } from "../../workbench/feature.ts";
import { quickPick } from "../../workbench/quick-pick.tsx";
import { saveAll } from "../editor/project-files.ts";
import { saveFile } from "../hdfs/save-file.ts";
import { chooseFiles } from "../hdfs/uploads/local-files.ts";
import { sendZip } from "../hdfs/uploads/zip-names.tsx";
import { DeletedDialog } from "./deleted-dialog.tsx";
import { NewProjectDialog } from "./new-project-dialog.tsx";
import { currentProject, projectParams, switchTo, useProjectList } from "./project-list.ts";
import { t } from "./strings.ts";

export function projectEntries(): MenuEntry[] {
  return (useProjectList.getState().projects ?? []).map((project) => ({
    id: String(project.id),
    title: project.name,
    isChecked: project.id === currentProjectId(),
    run: () => switchTo(project),
  }));
}

async function importZip(): Promise<void> {
  const [zip] = await chooseFiles();
  if (!zip) return;
  const name =
    zip.name
      .replace(/\.zip$/i, "")
      .slice(0, 100)
      .trim() || t("project");
  const project = await sendZip(zip, (query) =>
    call(importProject, { query: { ...query, name }, body: zip }),
  );
  switchTo(project);
  toast(t("imported", { name: project.name }), { tone: "success" });
}

async function exportZip(): Promise<void> {
  const params = projectParams();
  await saveAll();
  saveFile(apiUrl(exportProject, { params }));
}

function rename(): Promise<unknown> {
  const params = projectParams();
  return prompt({
    title: t("renameProject"),
    label: t("name"),
    initial: currentProject()!.name,
    submitLabel: t("rename"),
    onSubmit: (name) => call(renameProject, { params, body: { name } }),
  });
}

async function remove(): Promise<void> {
  const { name } = currentProject()!;
  const params = projectParams();
  await saveAll();
  await call(deleteProject, { params });
  const undo = async (): Promise<void> => switchTo(await call(restoreProject, { params }));
  toast(t("deletedNamed", { name }), { action: { label: t("undo"), run: undo } });
}

const hasProject = (): boolean => currentProject() !== undefined;

const commands: Command[] = [
  {
    id: "project.new",
    title: t("newProject"),
    icon: Plus,
    run: () => showOverlay((close) => <NewProjectDialog close={close} />),
  },
  {
    id: "project.open",
    title: t("openProject"),
    icon: FolderOpen,
    when: hasProject,
    run: () => quickPick(t("openProject"), projectEntries()),
  },
  { id: "project.import", title: t("importProject"), icon: Upload, run: importZip },
  { id: "project.export", title: t("exportProject"), icon: Download, when: hasProject, run: exportZip },
  { id: "project.rename", title: t("renameProject"), icon: Pencil, when: hasProject, run: rename },
  { id: "project.delete", title: t("deleteProject"), icon: Trash2, when: hasProject, run: remove },
  {
    id: "project.deleted",
    title: t("recentlyDeleted"),
    icon: ArchiveRestore,
    run: () => showOverlay((close) => <DeletedDialog close={close} />),
  },
];

const READING_COMMANDS = ["project.open", "project.export"];

export const projectCommands = commands.map(
  (command): Command => ({
    ...command,
    category: t("project"),
    menus: ["file"],
    group: "projects",
    isHidden: () => isVisit() && !READING_COMMANDS.includes(command.id),
  }),
);
