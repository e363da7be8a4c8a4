import { addLab, type ClassLab, importLab, type LabOverview } from "@howdah/protocol/class-labs";
import { type ReactNode, useState } from "react";
import { call } from "../../../api/client.ts";
import { currentUser } from "../../../api/session.ts";
import { language } from "../../../i18n/language.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { Spinner } from "../../../ui/feedback.tsx";
import { Segmented, Select } from "../../../ui/fields.tsx";
import { toast } from "../../../ui/toast.tsx";
import { saveAll } from "../../editor/project-files.ts";
import { sendZip } from "../../hdfs/uploads/zip-names.tsx";
import { currentProject, useProjectList } from "../../projects/project-list.ts";
import { useMyLabs } from "../my-labs.ts";
import { t } from "./strings.ts";

const SOURCES = ["fromLab", "fromZip", "fromProject"] as const;

interface SourceDialogProps {
  classId: number;
  /** The lab to correct. Without it, one is added. */
  lab?: LabOverview;
  close(): void;
}

export function SourceDialog({ classId, lab, close }: SourceDialogProps): ReactNode {
  const projects = useProjectList().projects ?? [];
  const staffOf = currentUser().classes.flatMap(({ id, role }) => (role === "student" ? [] : id));
  const labs = (useMyLabs().labs ?? []).filter(
    ({ id, inClass }) => id !== lab?.id && (!inClass || staffOf.includes(inClass.id)),
  );
  const openDraft = currentProject()?.mainFile === "lab.json" ? currentProject()?.id : undefined;
  const [projectId, setProjectId] = useState((lab ? lab.sourceProjectId : openDraft) ?? null);
  const [source, setSource] = useState<(typeof SOURCES)[number]>(
    projectId ? "fromProject" : lab ? "fromZip" : "fromLab",
  );
  const [labId, setLabId] = useState<number | null>(null);
  const [zip, setZip] = useState<File>();
  const [isTrying, setTrying] = useState(false);

  async function send(): Promise<ClassLab> {
    const target = { params: { classId }, query: { labId: lab?.id } };
    if (source === "fromZip" && zip)
      return sendZip(zip, (query) =>
        call(importLab, { ...target, query: { ...target.query, ...query }, body: zip }),
      );
    if (source === "fromLab" && labId) return call(addLab, { ...target, body: { labId } });
    if (source !== "fromProject" || !projectId) throw new Error(t("chooseSource"));
    await saveAll();
    return call(addLab, { ...target, body: { projectId } });
  }

  async function submit(): Promise<void> {
    setTrying(true);
    const { title } = await send().finally(() => setTrying(false));
    close();
    toast(t(lab ? "correctedLab" : "addedLab", { title: title[language] }), { tone: "success" });
  }

  return (
    <Dialog
      title={lab ? t("correctNamed", { title: lab.title[language] }) : t("addLab")}
      size="medium"
      submitLabel={t(lab ? "correct" : "add")}
      onClose={close}
      onSubmit={submit}
    >
      <div className="lab-source">
        <Segmented<(typeof SOURCES)[number]>
          label={t("source")}
          options={SOURCES.map((id) => ({ id, label: t(id) }))}
          value={source}
          onChange={setSource}
        />
      </div>
      {source === "fromProject" && (
        <Select<number>
          label={t("project")}
          placeholder={t("choose")}
          options={projects.map(({ id, name }) => ({ id, label: name }))}
          value={projectId}
          onChange={setProjectId}
        />
      )}
      {source === "fromZip" && (
        <label className="field">
          <span className="field-label">{t("zip")}</span>
          <input
            type="file"
            accept=".zip"
            className="input"
            onChange={({ target }) => setZip(target.files?.[0])}
          />
        </label>
      )}
      {source === "fromLab" && (
        <Select<number>
          label={t("existingLab")}
          placeholder={t("choose")}
          options={labs.map(({ id, title, inClass }) => ({
            id,
            label: `${inClass?.name ?? t("course")} · ${title[language]}`,
          }))}
          value={labId}
          onChange={setLabId}
        />
      )}
      <p className="row muted" role="status">
        {isTrying && <Spinner />}
        {t(isTrying ? "trying" : lab ? "correctNote" : "addNote")}
      </p>
    </Dialog>
  );
}
