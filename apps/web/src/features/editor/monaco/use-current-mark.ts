import { editor } from "monaco-editor/editor";
import { useEffect } from "react";
import type { CurrentCode } from "../code-marks.ts";

/** Points at the code that a step stands at, and brings it into view. */
export function useCurrentMark(view: editor.ICodeEditor | undefined, code: CurrentCode | undefined): void {
  useEffect(() => {
    if (!view || !code) return;
    const { range, hasFailed } = code;
    const tone = hasFailed ? " step-failed" : "";
    const start = { ...range, endLineNumber: range.startLineNumber, endColumn: range.startColumn };
    const marks = view.createDecorationsCollection([
      { range, options: { className: `step-code${tone}` } },
      { range: start, options: { isWholeLine: true, className: `step-line${tone}` } },
      // Apart from the line's mark, or a line that wraps would get an arrow on each row.
      { range: start, options: { glyphMarginClassName: `step-arrow${tone}` } },
    ]);
    view.layout();
    const line = range.startLineNumber;
    view.revealLinesInCenterIfOutsideViewport(Math.max(1, line - 1), line + 2, editor.ScrollType.Immediate);
    return () => marks.clear();
  }, [view, code]);
}
