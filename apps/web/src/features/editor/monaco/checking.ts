import { editor, MarkerSeverity } from "monaco-editor/editor";
import { halfWidth } from "../language/full-width.ts";
import type { ProgramWorker } from "../language/program-worker.ts";
import { useProjectFiles } from "../project-files.ts";
import { t } from "../strings.ts";
import { type CodeProblem, useCodeProblems } from "../type-errors.ts";
import { languageService, rangeOf } from "./language-service.ts";
import { codeModels, pathOf } from "./models.ts";

const CHECK_DELAY_MS = 250;

export const FULL_WIDTH_OWNER = "full-width";

function mark(
  model: editor.ITextModel,
  { findings, fullWidth }: Awaited<ReturnType<ProgramWorker["check"]>>,
): void {
  const characters = fullWidth.map((start) => {
    const range = rangeOf(model, { start, length: 1 });
    const found = model.getValueInRange(range);
    return {
      ...range,
      severity: MarkerSeverity.Error,
      message: t("fullWidth", { found, wanted: halfWidth(found) }),
    };
  });
  const spoiledLines = new Set(characters.map(({ startLineNumber }) => startLineNumber));
  const others = findings.map(({ code, message, ...span }) => ({
    ...rangeOf(model, span),
    message,
    code: String(code),
    severity: MarkerSeverity.Error,
  }));
  editor.setModelMarkers(model, FULL_WIDTH_OWNER, characters);
  // On a line with a full-width character, TypeScript's own complaints only follow from it.
  editor.setModelMarkers(
    model,
    "typescript",
    others.filter(({ startLineNumber }) => !spoiledLines.has(startLineNumber)),
  );
}

function publishProblems(): void {
  const problems = codeModels()
    .flatMap(({ uri }) => editor.getModelMarkers({ resource: uri }))
    .filter(({ severity }) => severity === MarkerSeverity.Error)
    .map(
      ({ resource, startLineNumber, startColumn, message }): CodeProblem => ({
        file: pathOf(resource)!,
        line: startLineNumber,
        column: startColumn,
        message,
      }),
    )
    .sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column);
  useCodeProblems.setState({ problems });
}

/** Checks the whole project after each change, since an edit in one file can break another. */
export function checkContinually(): void {
  let round = 0;
  let timer: number | undefined;

  async function check(thisRound: number): Promise<void> {
    const models = codeModels().sort(
      (a, b) => Number(b.isAttachedToEditor()) - Number(a.isAttachedToEditor()),
    );
    const service = await languageService();
    for (const model of models) {
      if (thisRound !== round) return;
      const result = await service.check(model.uri.toString());
      if (thisRound !== round) return;
      mark(model, result);
    }
    if (useProjectFiles.getState().files) publishProblems();
  }

  function checkSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(check, CHECK_DELAY_MS, ++round);
  }

  function watch(model: editor.ITextModel): void {
    if (pathOf(model.uri) === undefined) return;
    model.onDidChangeContent(checkSoon);
    model.onWillDispose(checkSoon);
    checkSoon();
  }

  editor.getModels().forEach(watch);
  editor.onDidCreateModel(watch);
  useProjectFiles.subscribe(({ files }, previous) => {
    if (!files) useCodeProblems.setState({ problems: undefined });
    if (!previous.files) checkSoon();
  });
  checkSoon();
}
