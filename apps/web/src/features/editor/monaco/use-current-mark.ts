import { editor } from "monaco-editor/editor";
import { useEffect } from "react";
import type { CurrentCode } from "../code-marks.ts";

/** Points at the code that a step stands at, and brings it into view. */
export function useCurrentMark(view: editor.ICodeEditor | undefined, code: CurrentCode | undefined): void {
  useEffect(() => {
    if (!view || !code) return;
    const { range, hasFailed } = code;
    const tone = hasFailed ? " current-failed" : "";
    const marks = view.createDecorationsCollection([
      { range, options: { className: `current-code${tone}` } },
      {
        range: { ...range, endLineNumber: range.startLineNumber, endColumn: range.startColumn },
        options: {
          isWholeLine: true,
          className: `current-line${tone}`,
          glyphMarginClassName: `current-arrow${tone}`,
        },
      },
    ]);
    view.layout();
    view.revealLineInCenterIfOutsideViewport(range.startLineNumber, editor.ScrollType.Immediate);
    return () => marks.clear();
  }, [view, code]);
}
