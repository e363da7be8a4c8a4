import { declarations } from "virtual:hadoop-api";
import { type editor, languages, Range, type Uri } from "monaco-editor/editor";
import * as grammar from "monaco-editor/languages/definitions/typescript/typescript";
import { typescriptDefaults } from "monaco-editor/languages/features/typescript/register";
import * as mode from "monaco-editor/languages/features/typescript/tsMode";
import { API_ROOT, COMPILER_OPTIONS, CONSOLE_DECLARATION } from "../language/program-settings.ts";
import type { ProgramWorker } from "../language/program-worker.ts";
import { codeModels } from "./models.ts";

const manager = new mode.WorkerManager<ProgramWorker>("typescript", typescriptDefaults);

/** The worker, once it has the latest text of every source file, and of `others`. */
export function languageService(...others: Uri[]): Promise<ProgramWorker> {
  return manager.getLanguageServiceWorker(...codeModels().map(({ uri }) => uri), ...others);
}

export function configureTypeScript(): void {
  languages.register({ id: "typescript" });
  languages.setLanguageConfiguration("typescript", grammar.conf);
  languages.setMonarchTokensProvider("typescript", grammar.language);
  typescriptDefaults.setCompilerOptions(
    COMPILER_OPTIONS as object as Parameters<typeof typescriptDefaults.setCompilerOptions>[0],
  );
  typescriptDefaults.setExtraLibs(
    Object.entries({ ...declarations, "console.d.ts": CONSOLE_DECLARATION }).map(([path, content]) => ({
      filePath: API_ROOT + path,
      content,
    })),
  );
  const libraries = new mode.LibFiles(languageService);
  // Not the texts of a diff, which would join the program.
  const files = { language: "typescript", scheme: "file" };
  languages.registerHoverProvider(files, new mode.QuickInfoAdapter(languageService));
  languages.registerSignatureHelpProvider(files, new mode.SignatureHelpAdapter(languageService));
  languages.registerDocumentHighlightProvider(files, new mode.DocumentHighlightAdapter(languageService));
  languages.registerDocumentSymbolProvider(files, new mode.OutlineAdapter(languageService));
  languages.registerDefinitionProvider(files, new mode.DefinitionAdapter(libraries, languageService));
  languages.registerReferenceProvider(files, new mode.ReferenceAdapter(libraries, languageService));
  languages.registerDocumentRangeFormattingEditProvider(files, new mode.FormatAdapter(languageService));
  languages.registerCodeActionProvider(files, new mode.CodeActionAdaptor(languageService));
}

export function rangeOf(
  model: editor.ITextModel,
  { start, length }: { start: number; length: number },
): Range {
  return Range.fromPositions(model.getPositionAt(start), model.getPositionAt(start + length));
}
