import { declarations } from "virtual:hadoop-api";
import { type editor, Range } from "monaco-editor/editor";
import {
  getTypeScriptWorker,
  typescriptDefaults,
} from "monaco-editor/languages/features/typescript/register";
import { API_ROOT, COMPILER_OPTIONS, CONSOLE_DECLARATION } from "../language/program-settings.ts";
import type { ProgramWorker } from "../language/program-worker.ts";
import { codeModels } from "./models.ts";

export function configureTypeScript(): void {
  typescriptDefaults.setCompilerOptions(
    COMPILER_OPTIONS as object as Parameters<typeof typescriptDefaults.setCompilerOptions>[0],
  );
  typescriptDefaults.setExtraLibs(
    Object.entries({ ...declarations, "console.d.ts": CONSOLE_DECLARATION }).map(([path, content]) => ({
      filePath: API_ROOT + path,
      content,
    })),
  );
  // Those turned off have better providers in this folder, or none is wanted.
  typescriptDefaults.setModeConfiguration({
    ...typescriptDefaults.modeConfiguration,
    completionItems: false,
    diagnostics: false,
    rename: false,
    inlayHints: false,
  });
}

/** The worker, once it has the latest text of every source file. */
export async function languageService(): Promise<ProgramWorker> {
  const workerFor = await getTypeScriptWorker();
  return (await workerFor(...codeModels().map(({ uri }) => uri))) as object as ProgramWorker;
}

export function rangeOf(
  model: editor.ITextModel,
  { start, length }: { start: number; length: number },
): Range {
  return Range.fromPositions(model.getPositionAt(start), model.getPositionAt(start + length));
}
