import { editor, languages, Uri } from "monaco-editor/editor";
import { t } from "../strings.ts";
import { languageService, rangeOf } from "./language-service.ts";
import { pathOf } from "./models.ts";

export function provideRename(): void {
  languages.registerRenameProvider("typescript", {
    async provideRenameEdits(model, position, newName) {
      const { info, places } = await (await languageService()).planRename(
        model.uri.toString(),
        model.getOffsetAt(position),
      );
      if (!info.canRename) return { edits: [], rejectReason: info.localizedErrorMessage };
      const edits: languages.IWorkspaceTextEdit[] = [];
      for (const { fileName, textSpan, prefixText = "", suffixText = "" } of places) {
        const resource = Uri.parse(fileName);
        if (pathOf(resource) === undefined) return { edits: [], rejectReason: t("cannotRenameApi") };
        const range = rangeOf(editor.getModel(resource)!, textSpan);
        edits.push({
          resource,
          versionId: undefined,
          textEdit: { range, text: prefixText + newName + suffixText },
        });
      }
      return { edits };
    },
  });
}
