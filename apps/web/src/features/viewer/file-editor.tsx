import { useMutation } from "@tanstack/react-query";
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/feedback.tsx";
import { toastError } from "../../ui/toast.tsx";
import { matchesShortcut } from "../../workbench/shortcuts.ts";
import { nameOf } from "../hdfs/paths.ts";
import { isUnsaved, useDrafts } from "./draft-store.ts";
import { saveDraft, setDraftText, stopEditing } from "./drafts.ts";
import { t } from "./strings.ts";

export function UnsavedMark({ params: { path } }: { params: { path: string } }): ReactNode {
  return (
    useDrafts((drafts) => isUnsaved(drafts[path])) && (
      <span role="img" aria-label={t("unsaved")}>
        ●
      </span>
    )
  );
}

/** Keys and values are divided by tabs, so Tab types one. Shift+Tab still leaves the field. */
function typeTab(event: KeyboardEvent): void {
  if (event.key !== "Tab" || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  // The one way to insert text that the browser's own undo knows of.
  document.execCommand("insertText", false, "\t");
}

export function FileEditor({ path, takesFocus }: { path: string; takesFocus: boolean }): ReactNode {
  const draft = useDrafts((drafts) => drafts[path]);
  const saving = useMutation({ mutationFn: () => saveDraft(path), onError: toastError });
  const field = useRef<HTMLTextAreaElement>(null);
  const canSave = isUnsaved(draft) && !saving.isPending;
  useEffect(() => {
    // On the window, because the workbench takes this shortcut there and lets it go no further.
    function onKeyDown(event: globalThis.KeyboardEvent): void {
      if (canSave && event.target === field.current && matchesShortcut(event, "Mod+S")) saving.mutate();
    }
    addEventListener("keydown", onKeyDown, { capture: true });
    return () => removeEventListener("keydown", onKeyDown, { capture: true });
  }, [canSave, saving.mutate]);
  if (!draft) return null;
  const label = t("editing", { name: nameOf(path) });
  return (
    <>
      <div className="toolbar">
        <span className="grow truncate">{label}</span>
        <Button onPress={() => stopEditing(path)}>{t("cancel")}</Button>
        <Button
          variant="primary"
          isDisabled={!isUnsaved(draft)}
          isPending={saving.isPending}
          onPress={() => saving.mutate()}
        >
          {t("save")}
        </Button>
      </div>
      {draft.hasMixedEndings && <Notice tone="warning">{t("mixedEndings")}</Notice>}
      <textarea
        ref={field}
        className="viewer-editor mono"
        aria-label={label}
        // biome-ignore lint/a11y/noAutofocus: the user has just asked to edit
        autoFocus={takesFocus}
        spellCheck={false}
        readOnly={saving.isPending}
        value={draft.text}
        onChange={({ target }) => setDraftText(path, target.value)}
        onKeyDown={typeTab}
      />
    </>
  );
}
