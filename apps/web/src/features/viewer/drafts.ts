import { uploadFile, type Written } from "@howdah/protocol/files";
import { viewerLimits } from "@howdah/protocol/viewer";
import { create } from "zustand";
import { call } from "../../api/client.ts";
import { hasCode } from "../../api/errors.ts";
import { formatBytes } from "../../i18n/format.ts";
import { confirm } from "../../ui/ask.tsx";
import { offerUndo } from "../hdfs/operations.ts";
import { nameOf } from "../hdfs/paths.ts";
import { type EditableText, fromEditable, toEditable } from "./editable-text.ts";
import { readSmallFile } from "./small-file.ts";
import { t } from "./strings.ts";

export interface Draft extends EditableText {
  savedText: string;
  modifiedAtMs: number;
}

/** By path. A draft outlives its tab, and is there again when the file is next opened. */
export const useDrafts = create((): Record<string, Draft> => ({}));

export function isUnsaved(draft: Draft | undefined): boolean {
  return draft !== undefined && draft.text !== draft.savedText;
}

export function guardDrafts(): void {
  addEventListener("beforeunload", (event) => {
    if (Object.values(useDrafts.getState()).some(isUnsaved)) event.preventDefault();
  });
}

export async function startEditing(path: string): Promise<void> {
  if (path in useDrafts.getState()) return;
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
  useDrafts.setState({ [path]: { ...editable, savedText: editable.text, modifiedAtMs: file.modifiedAtMs } });
}

export function setDraftText(path: string, text: string): void {
  useDrafts.setState((drafts) => ({ [path]: { ...drafts[path]!, text } }));
}

function drop(path: string): void {
  useDrafts.setState(({ [path]: _dropped, ...others }) => others, true);
}

export async function stopEditing(path: string): Promise<void> {
  const question = { title: t("discardTitle"), message: t("discardQuestion", { name: nameOf(path) }) };
  const mustAsk = isUnsaved(useDrafts.getState()[path]);
  if (!mustAsk || (await confirm({ ...question, confirmLabel: t("discard"), isDanger: true }))) drop(path);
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
  drop(path);
  offerUndo(t("saved", { name }), written);
}
