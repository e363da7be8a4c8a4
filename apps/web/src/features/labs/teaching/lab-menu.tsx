import {
  createLabProject,
  deleteLab,
  exportLab,
  type LabOverview,
  scheduleLab,
} from "@howdah/protocol/class-labs";
import type { Membership } from "@howdah/protocol/classes";
import { CalendarClock, CalendarPlus, Download, EyeOff, FilePen, RefreshCw, Trash2 } from "lucide-react";
import { call } from "../../../api/client.ts";
import { apiUrl } from "../../../api/visit.ts";
import { language } from "../../../i18n/language.ts";
import { confirm } from "../../../ui/ask.tsx";
import type { MenuEntry } from "../../../ui/menu.tsx";
import { showOverlay } from "../../../ui/overlays.tsx";
import { attempt, toast } from "../../../ui/toast.tsx";
import { saveFile } from "../../hdfs/save-file.ts";
import { switchTo } from "../../projects/project-list.ts";
import { ExtensionsDialog, ReleaseDialog } from "./schedule-dialogs.tsx";
import { SourceDialog } from "./source-dialog.tsx";
import { t } from "./strings.ts";

/** Opens a copy of a lab, or else the example, as a project. */
export async function writeLab(labId?: number): Promise<void> {
  switchTo(await call(createLabProject, { body: { labId, language } }));
  toast(t(labId === undefined ? "writeNote" : "editNote"));
}

export function showRelease(lab: LabOverview, membership: Membership): Promise<unknown> {
  return showOverlay((close) => <ReleaseDialog lab={lab} membership={membership} close={close} />);
}

export function labMenu(lab: LabOverview, membership: Membership): MenuEntry[] {
  const params = { classId: membership.id, labId: lab.id };
  const title = lab.title[language];
  const isDraft = lab.releasedAtMs === null;
  const exporting = {
    id: "export",
    title: t("export"),
    icon: Download,
    group: "files",
    run: () => saveFile(apiUrl(exportLab, { params })),
  };
  if (membership.role !== "teacher") return [exporting];

  async function withdraw(): Promise<void> {
    if (await confirm({ title, message: t("withdrawQuestion"), confirmLabel: t("withdraw") }))
      await call(scheduleLab, { params, body: { isReleased: false, dueAtMs: lab.dueAtMs } });
  }

  async function remove(): Promise<void> {
    if (await confirm({ title, message: t("deleteQuestion"), confirmLabel: t("delete"), isDanger: true }))
      await call(deleteLab, { params });
  }

  return [
    {
      id: "deadline",
      title: t("changeDeadline"),
      icon: CalendarClock,
      group: "schedule",
      isDisabled: isDraft,
      run: () => showRelease(lab, membership),
    },
    {
      id: "extensions",
      title: t("extensions"),
      icon: CalendarPlus,
      group: "schedule",
      isDisabled: lab.dueAtMs === null,
      run: () => showOverlay((close) => <ExtensionsDialog lab={lab} membership={membership} close={close} />),
    },
    {
      id: "edit",
      title: t("editAsProject"),
      icon: FilePen,
      group: "files",
      run: () => attempt(() => writeLab(lab.id)),
    },
    {
      id: "correct",
      title: `${t("correct")}…`,
      icon: RefreshCw,
      group: "files",
      run: () => showOverlay((close) => <SourceDialog classId={membership.id} lab={lab} close={close} />),
    },
    exporting,
    {
      id: "withdraw",
      title: `${t("withdraw")}…`,
      icon: EyeOff,
      group: "end",
      isDisabled: isDraft,
      run: () => attempt(withdraw),
    },
    { id: "delete", title: `${t("delete")}…`, icon: Trash2, group: "end", run: () => attempt(remove) },
  ];
}
