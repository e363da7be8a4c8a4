import { checkLab, type MyLab, startLab, submitLab } from "@howdah/protocol/labs";
import { call } from "../../api/client.ts";
import { language } from "../../i18n/language.ts";
import { confirm } from "../../ui/ask.tsx";
import { toast } from "../../ui/toast.tsx";
import { closeDocuments, currentProjectId, openDocument } from "../../workbench/documents.ts";
import { compareRoute, hdfsRoute, jobRoute, lineageRoute, sourceRoute } from "../../workbench/routes.ts";
import { saveAll } from "../editor/project-files.ts";
import { switchTo, useProjectList } from "../projects/project-list.ts";
import { sourcesToSend } from "../runs/launch/unsaved-sources.ts";
import { findLab } from "./my-labs.ts";
import { labRoute } from "./routes.ts";
import { t } from "./strings.ts";

export type LabTab = "task" | "result" | "submissions" | "java";

/** Every job's pages have much the same names, so the last lesson's would pass for the next one's. */
const RESULT_ROUTES = [hdfsRoute, jobRoute, lineageRoute, compareRoute];

export function showLab(labId: number, tab: LabTab): void {
  openDocument(labRoute.url({ labId }, { tab }), { focus: false });
}

/** Opens the lab's project, which the first time it makes, with the handout beside it. */
export async function openLab(labId: number, { afresh = false } = {}): Promise<void> {
  const projectId = afresh ? undefined : findLab(labId)?.projectId;
  const project =
    useProjectList.getState().projects?.find(({ id }) => id === projectId) ??
    (await call(startLab, { params: { labId }, body: { language, afresh } }));
  closeDocuments((url) => ![undefined, String(labId)].includes(labRoute.match(url)?.labId));
  if (project.id !== currentProjectId())
    closeDocuments((url) => RESULT_ROUTES.some((route) => route.match(url)));
  switchTo(project, false);
  if (project.mainFile) openDocument(sourceRoute.url({ projectId: project.id, path: project.mainFile }));
  showLab(labId, "task");
}

export async function startAgain({ id }: MyLab): Promise<void> {
  const question = {
    title: t("startAgain"),
    message: t("startAgainQuestion"),
    confirmLabel: t("startAgain"),
  };
  if (await confirm(question)) await openLab(id, { afresh: true });
}

export async function takeInputs({ id }: MyLab): Promise<void> {
  await call(startLab, { params: { labId: id }, body: { language } });
  toast(t("inputsTaken"), { tone: "success" });
}

/** What is marked is what the editor shows, whether or not autosave has had its turn. */
async function unsavedWork({ projectId }: MyLab): Promise<{ unsavedSources?: Record<string, string> }> {
  const unsavedSources = projectId === currentProjectId() ? sourcesToSend() : undefined;
  if (!unsavedSources) await saveAll();
  return { unsavedSources };
}

export async function check(lab: MyLab): Promise<void> {
  await call(checkLab, { params: { labId: lab.id }, body: await unsavedWork(lab) });
  showLab(lab.id, "result");
}

export async function submit(lab: MyLab): Promise<void> {
  const isLate = lab.dueAtMs !== null && Date.now() > lab.dueAtMs;
  const question = { title: t("lateTitle"), message: t("lateQuestion"), confirmLabel: t("submitLate") };
  if (isLate && !(await confirm(question))) return;
  const { receipt } = await call(submitLab, { params: { labId: lab.id }, body: await unsavedWork(lab) });
  showLab(lab.id, "submissions");
  toast(t("submittedWith", { receipt }), { tone: "success" });
}
