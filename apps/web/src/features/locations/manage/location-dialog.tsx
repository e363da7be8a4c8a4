import type { LocationSettings } from "@howdah/protocol/location-settings";
import * as routes from "@howdah/protocol/locations";
import { useMutation } from "@tanstack/react-query";
import { FileCode, PlugZap } from "lucide-react";
import { type ReactNode, useState } from "react";
import { call } from "../../../api/client.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Notice } from "../../../ui/feedback.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { chooseFiles } from "../../hdfs/uploads/local-files.ts";
import { ConnectionReport } from "./connection-report.tsx";
import { type Draft, draftOf, type Field, settingsOf } from "./draft.ts";
import { t } from "./strings.ts";

const MAIN_FIELDS: Field[] = ["name", "queue", "webHdfs", "hdfsUri", "resourceManager", "historyServer"];
const USER_FIELDS: Field[] = ["userPrefix", "superuser"];
const LONG_FIELDS: Field[] = ["hostMap", "allowedHosts", "certificateAuthority", "jobSettings"];
const NEW_LOCATION: Draft = { queue: "default", userPrefix: "howdah-" };

function checked(draft: Draft): LocationSettings {
  const settings = settingsOf(draft);
  if (typeof settings !== "string") return settings;
  throw new Error(t("invalid", { field: t(settings), hint: t(`${settings}Hint`) }));
}

async function chooseSiteFiles(): Promise<Draft> {
  const chosen = await chooseFiles();
  if (chosen.length === 0) return {};
  const large = chosen.find(({ size }) => size > routes.siteFileLimits.characters);
  if (large) throw new Error(t("siteTooLarge", { file: large.name }));
  const files = await Promise.all(chosen.map(async (file) => ({ name: file.name, text: await file.text() })));
  const found = draftOf(await call(routes.readSiteFiles, { body: { files } }));
  if (Object.keys(found).length === 0) throw new Error(t("siteEmpty"));
  return found;
}

/** Without `saved`, it adds one. */
export function LocationDialog({ saved, close }: { saved?: LocationSettings; close(): void }): ReactNode {
  const [draft, setDraft] = useState(saved ? draftOf(saved) : NEW_LOCATION);
  const test = useMutation({
    mutationFn: async (tested: Draft) => call(routes.testLocation, { body: checked(tested) }),
  });
  const site = useMutation({ mutationFn: chooseSiteFiles, onSuccess: change });

  function change(fields: Draft): void {
    setDraft((current) => ({ ...current, ...fields }));
  }

  function allow(hosts: string[]): void {
    const allowedHosts = [draft.allowedHosts ?? [], hosts].flat().join("\n").trim();
    change({ allowedHosts });
    test.mutate({ ...draft, allowedHosts });
  }

  async function save(): Promise<void> {
    await call(saved ? routes.changeLocation : routes.addLocation, { body: checked(draft) });
    close();
  }

  const fieldOf = (field: Field): ReactNode => (
    <TextField
      key={field}
      label={t(field)}
      description={t(`${field}Hint`)}
      isCode={field !== "name"}
      rows={LONG_FIELDS.includes(field) ? 3 : undefined}
      // Run configurations and jobs know a location by its name.
      isDisabled={field === "name" && saved !== undefined}
      autoFocus={field === "name"}
      value={draft[field] ?? ""}
      onChange={(text) => change({ [field]: text })}
    />
  );
  return (
    <Dialog
      title={saved ? t("editOne", { name: saved.name }) : t("add")}
      size="large"
      submitLabel={t("save")}
      onClose={close}
      onSubmit={save}
      actions={
        <Button icon={PlugZap} isPending={test.isPending} onPress={() => test.mutate(draft)}>
          {t("test")}
        </Button>
      }
    >
      <div className="row">
        <Button icon={FileCode} onPress={() => site.mutate()}>
          {t("readSite")}
        </Button>
        <span className="muted small">{t("readSiteHint")}</span>
      </div>
      {site.error && <Notice tone="danger">{site.error.message}</Notice>}
      <div className="location-fields">{MAIN_FIELDS.map(fieldOf)}</div>
      <details className="location-more">
        <summary>{t("more")}</summary>
        <div className="location-fields">{[...USER_FIELDS, ...LONG_FIELDS].map(fieldOf)}</div>
      </details>
      {test.error && <Notice tone="danger">{test.error.message}</Notice>}
      {test.data && <ConnectionReport checks={test.data} onAllow={allow} />}
    </Dialog>
  );
}
