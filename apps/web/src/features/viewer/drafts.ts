import { uploadFile, type Written } from "@howdah/protocol/files";
import { findEditObstacle, viewerLimits } from "@howdah/protocol/viewer";
import { call } from "../../api/client.ts";
import { hasCode } from "../../api/errors.ts";
import { formatBytes } from "../../i18n/format.ts";
import { confirm } from "../../ui/ask.tsx";
import { offerUndo } from "../hdfs/operations.ts";
import { nameOf } from "../hdfs/paths.ts";
import { dropDraft, isUnsaved, useDrafts } from "./draft-store.ts";
import { type EditableText, fromEditable, toEditable } from "./editable-text.ts";
import { readSmallFile } from "./small-file.ts";
import { t } from "./strings.ts";

export async function startEditing(path: string): Promise<void> {
  if (path in useDrafts.getState()) return;
  const { obstacle } = await call(findEditObstacle, { query: { path } });
  if (obstacle) throw new Error(t(obstacle));
  const refusal = new Error(t("cannotEdit", { size: formatBytes(viewerLimits.editBytes) }));
  const file = await readSmallFile(path, viewerLimits.editBytes);
  if (!file) throw refusal;
  let editable: EditableText;
  try {
    editable = toEditable(file.bytes);
  } catch {
    throw refusal;
  }
  if (editable.text.includes("\0")) throw refusal;
  // A second request to edit may have been answered first, and typed in.
  if (path in useDrafts.getState()) return;
  useDrafts.setState({ [path]: { ...editable, savedText: editable.text, modifiedAtMs: file.modifiedAtMs } });
}

export function setDraftText(path: string, text: string): void {
  useDrafts.setState((drafts) => ({ [path]: { ...drafts[path]!, text } }));
}

export async function stopEditing(path: string): Promise<void> {
  const question = { title: t("discardTitle"), message: t("discardQuestion", { name: nameOf(path) }) };
  const mustAsk = isUnsaved(useDrafts.getState()[path]);
  if (!mustAsk || (await confirm({ ...question, confirmLabel: t("discard"), isDanger: true })))
    dropDraft(path);
}

export async function saveDraft(path: string): Promise<void> {
  const draft = useDrafts.getState()[path]!;
  const name = nameOf(path);
  const write = (ifModifiedAtMs?: number): Promise<Written> =>
    call(uploadFile, { query: { path, replace: true, ifModifiedAtMs }, body: fromEditable(draft) });
  const written = await write(draft.modifiedAtMs).catch(async (error) => {
    if (!hasCode(error, "file-changed")) throw error;
    const question = { title: t("changedTitle"), message: t("changedQuestion", { name }) };
    return (await confirm({ ...question, confirmLabel: t("saveMine") })) ? write() : undefined;
  });
  if (!written) return;
  dropDraft(path);
  offerUndo(t("saved", { name }), written);
}
