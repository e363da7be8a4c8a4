import type { ReactNode } from "react";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Notice } from "../../../ui/feedback.tsx";
import { showOverlay } from "../../../ui/overlays.tsx";
import { toast } from "../../../ui/toast.tsx";
import { currentProjectId } from "../../../workbench/documents.ts";
import { DiffView } from "../diff-view.tsx";
import { editFiles, readText, useProjectFiles, writeText } from "../project-files.ts";
import { t } from "../strings.ts";
import { fileAt, isInConflict, withDraft, withDraftKept } from "./files.ts";

function discard(path: string): void {
  const text = readText(path)!;
  const projectId = currentProjectId();
  editFiles((files) => withDraft(files, path, undefined));
  const undo = (): unknown => projectId === currentProjectId() && writeText(path, text);
  toast(t("discarded", { path }), { action: { label: t("undo"), run: undo } });
}

function compare(path: string, theirs: string): void {
  const mine = readText(path)!;
  void showOverlay((close) => (
    <Dialog title={t("compareTitle", { path })} size="large" onClose={close}>
      <div className="conflict-diff">
        <DiffView path={path} original={theirs} modified={mine} />
      </div>
    </Dialog>
  ));
}

/** Says why a file is not saved, and in a conflict lets the user choose a version. */
export function SaveNotice({ path }: { path: string }): ReactNode {
  const hasConflict = useProjectFiles(({ files }) => files && isInConflict(files, path));
  const error = useProjectFiles(({ files }) => files?.drafts.get(path)?.error);
  const theirs = useProjectFiles(({ files }) => files && fileAt(files, path));
  if (!hasConflict)
    return error && <Notice tone="warning">{t("couldNotSave", { path, reason: error })}</Notice>;
  const actions = (
    <>
      {theirs && <Button onPress={() => compare(path, theirs.text ?? "")}>{t("compare")}</Button>}
      <Button onPress={() => discard(path)}>{t(theirs ? "takeTheirs" : "discard")}</Button>
      <Button onPress={() => editFiles((files) => withDraftKept(files, path))}>{t("keepMine")}</Button>
    </>
  );
  return (
    <Notice tone="danger" actions={actions}>
      {t(theirs ? "changedElsewhere" : "deletedElsewhere")}
    </Notice>
  );
}
