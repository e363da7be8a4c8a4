import { editor, languages, Range } from "monaco-editor/editor";
import { halfWidth } from "../language/full-width.ts";
import { t } from "../strings.ts";
import { FULL_WIDTH_OWNER } from "./checking.ts";

function fix(model: editor.ITextModel, title: string, markers: editor.IMarker[]): languages.CodeAction {
  const edits = markers.map((range) => ({
    resource: model.uri,
    versionId: model.getVersionId(),
    textEdit: { range, text: halfWidth(model.getValueInRange(range)) },
  }));
  return { title, kind: "quickfix", diagnostics: markers, isPreferred: true, edit: { edits } };
}

export function provideFullWidthFixes(): void {
  languages.registerCodeActionProvider("typescript", {
    provideCodeActions(model, range) {
      const all = editor.getModelMarkers({ resource: model.uri, owner: FULL_WIDTH_OWNER });
      const onLine = all.filter(({ startLineNumber }) => startLineNumber === range.startLineNumber);
      const here = onLine.find((marker) => Range.areIntersectingOrTouching(marker, range)) ?? onLine[0];
      const actions = here
        ? [fix(model, t("fullWidthFix", { wanted: halfWidth(model.getValueInRange(here)) }), [here])]
        : [];
      if (here && all.length > 1) actions.unshift(fix(model, t("fullWidthFixAll"), all));
      return { actions, dispose() {} };
    },
  });
}
