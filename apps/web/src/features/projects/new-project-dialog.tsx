import { createProject, listProjectTemplates } from "@howdah/protocol/projects";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { call } from "../../api/client.ts";
import { language } from "../../i18n/language.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Badge, ErrorState, Loading } from "../../ui/feedback.tsx";
import { TextField } from "../../ui/fields.tsx";
import { switchTo } from "./project-list.ts";
import { t } from "./strings.ts";

export function NewProjectDialog({ close }: { close(): void }): ReactNode {
  const templates = useQuery({
    queryKey: ["project-templates"],
    queryFn: () => call(listProjectTemplates, {}),
  });
  const [chosenId, setChosenId] = useState<string>();
  const [typedName, setTypedName] = useState<string>();
  const chosen = templates.data?.find(({ id }) => id === chosenId) ?? templates.data?.[0];
  const name = typedName ?? chosen?.title[language] ?? "";

  async function submit(): Promise<void> {
    if (!chosen) return;
    const project = await call(createProject, { body: { name, templateId: chosen.id } });
    close();
    switchTo(project);
  }

  return (
    <Dialog title={t("newProject")} size="medium" submitLabel={t("create")} onClose={close} onSubmit={submit}>
      {templates.isPending && <Loading />}
      {templates.error && <ErrorState error={templates.error} onRetry={templates.refetch} />}
      {chosen && (
        <fieldset className="project-templates">
          <legend className="field-label">{t("startFrom")}</legend>
          {templates.data?.map(({ id, kind, title, description }) => (
            <label key={id}>
              <input
                type="radio"
                name="template"
                checked={id === chosen.id}
                autoFocus={id === chosen.id}
                onChange={() => setChosenId(id)}
              />
              <span className="row">
                <strong>{title[language]}</strong>
                {kind === "example" && <Badge>{t("example")}</Badge>}
              </span>
              <span className="muted">{description[language]}</span>
            </label>
          ))}
        </fieldset>
      )}
      <TextField label={t("name")} value={name} onChange={setTypedName} maxLength={100} isRequired />
    </Dialog>
  );
}
