import {
  importRoster,
  isImportable,
  previewRoster,
  type RosterChoices,
  type RosterPreview,
} from "@howdah/protocol/rosters";
import { keepPreviousData, queryOptions, useQuery } from "@tanstack/react-query";
import { FileSpreadsheet } from "lucide-react";
import { type DragEvent, type ReactNode, useState } from "react";
import { call, queryClient } from "../../../api/client.ts";
import { RequestError } from "../../../api/errors.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Notice } from "../../../ui/feedback.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { toast } from "../../../ui/toast.tsx";
import { chooseFiles } from "../../hdfs/uploads/local-files.ts";
import { showPasswords } from "../people/password-slips.tsx";
import { RosterChoiceFields, RosterRows } from "./roster-preview.tsx";
import { t } from "./strings.ts";

const NO_CHOICES: RosterChoices = { encoding: "utf-8" };

function refusalOf(roster: RosterPreview | undefined): RequestError | undefined {
  return roster?.refusal && new RequestError(400, roster.refusal);
}

export function RosterDialog({ classId, close }: { classId: number; close(): void }): ReactNode {
  const [source, setSource] = useState<string | File>("");
  const [choices, setChoices] = useState(NO_CHOICES);
  const isFile = source instanceof File;
  const params = { classId };
  const query = queryOptions({
    queryKey: ["roster", classId, isFile ? [source.name, source.lastModified] : source, choices],
    queryFn: ({ signal }) =>
      call(previewRoster, { params, query: choices, body: new Blob([source]), signal }),
    gcTime: 0,
  });
  const { data, error } = useQuery({ ...query, enabled: source !== "", placeholderData: keepPreviousData });
  const roster = source === "" ? undefined : data;
  const refusal = error ?? refusalOf(roster);
  const count = roster?.rows.filter(isImportable).length ?? 0;

  function take(next: string | File | undefined): void {
    if (next === undefined) return;
    if (isFile || next instanceof File || next === "") setChoices(NO_CHOICES);
    setSource(next);
  }
  function drop(event: DragEvent): void {
    take(event.dataTransfer.files[0]);
  }
  async function submit(): Promise<void> {
    // What is shown may still be the preview of the keystroke before.
    const latest = await queryClient.ensureQueryData(query);
    const students = latest.rows.filter(isImportable);
    if (students.length === 0) throw refusalOf(latest) ?? new Error(t("nobody"));
    const passwords = await call(importRoster, { params, body: { students } });
    close();
    if (passwords.length === 0) toast(t("noNewAccounts"), { tone: "success" });
    void showPasswords(passwords);
  }

  return (
    <Dialog
      title={t("title")}
      size="medium"
      submitLabel={count > 0 ? t("add", { count }) : t("title")}
      onClose={close}
      onSubmit={submit}
    >
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the button does the same for the keyboard */}
      <div className="stack" onDrop={drop}>
        {!isFile && (
          <TextField
            label={t("paste")}
            description={t("pasteHint")}
            rows={roster ? 3 : 7}
            value={source}
            onChange={take}
            isCode
            autoFocus
          />
        )}
        <div className="row">
          <Button icon={FileSpreadsheet} onPress={async () => take((await chooseFiles())[0])}>
            {t("chooseFile")}
          </Button>
          <span className="grow muted">{isFile ? source.name : t("fileHint")}</span>
          {isFile && (
            <Button variant="link" onPress={() => take("")}>
              {t("pasteInstead")}
            </Button>
          )}
        </div>
      </div>
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
      {roster && (
        <RosterChoiceFields roster={roster} isFile={isFile} choices={choices} onChange={setChoices} />
      )}
      {roster?.isReadable && !refusal && <RosterRows roster={roster} />}
    </Dialog>
  );
}
