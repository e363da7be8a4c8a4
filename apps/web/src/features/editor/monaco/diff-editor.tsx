import { editor } from "monaco-editor/editor";
import { type ReactNode, useEffect, useRef } from "react";
import { t } from "../strings.ts";
import { languageOf } from "./models.ts";
import { useOptions } from "./use-options.ts";

/** A diff editor wipes the labels of its halves whenever it adjusts their options. */
function keepLabel(half: editor.ICodeEditor, ariaLabel: string): void {
  half.updateOptions({ ariaLabel });
  half.onDidChangeConfiguration(() => half.updateOptions({ ariaLabel }));
}

export function DiffEditor({
  path,
  original,
  modified,
}: {
  path: string;
  original: string;
  modified: string;
}): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const options = useOptions();
  useEffect(() => {
    const language = languageOf(path);
    const models = {
      original: editor.createModel(original, language),
      modified: editor.createModel(modified, language),
    };
    const diff = editor.createDiffEditor(host.current!, {
      ...options,
      readOnly: true,
      // Room for the + and − that tell the changes apart without colour.
      lineDecorationsWidth: 18,
      renderSideBySide: false,
      renderOverviewRuler: false,
      renderGutterMenu: false,
      ignoreTrimWhitespace: false,
    });
    // One that Monaco makes itself is never disposed, so it would throw if its texts went while it compared them.
    const comparison = diff.createViewModel(models);
    diff.setModel(comparison);
    keepLabel(diff.getOriginalEditor(), t("diffOriginal"));
    keepLabel(diff.getModifiedEditor(), t("diffModified"));
    diff.revealFirstDiff();
    return () => {
      diff.dispose();
      comparison.dispose();
      models.original.dispose();
      models.modified.dispose();
    };
  }, [path, original, modified, options]);
  return <div ref={host} className="monaco-host" />;
}
