import { MAX_REVIEWED_CHARACTERS, reviewFile } from "@howdah/protocol/coach";
import type { Advice } from "@howdah/protocol/diagnoses/advice";
import { explain, isNote } from "@howdah/protocol/diagnoses/explain";
import { editor, MarkerSeverity } from "monaco-editor/editor";
import { call } from "../../../api/client.ts";
import { language } from "../../../i18n/language.ts";
import { useCodeAdvice } from "../type-errors.ts";
import { pathOf } from "./models.ts";

/** Longer than the type check's: half-written code often looks like a mistake. */
const REVIEW_DELAY_MS = 700;

function markerOf(advice: Advice, model: editor.ITextModel): editor.IMarkerData {
  const { line, column, length } = advice.place!;
  const words = explain(advice, language);
  return {
    startLineNumber: line,
    startColumn: column,
    endLineNumber: line,
    endColumn: length === undefined ? model.getLineMaxColumn(line) : column + length,
    severity: isNote(advice) ? MarkerSeverity.Info : MarkerSeverity.Warning,
    message: `${words.found}\n${words.advice}`,
    code: advice.id,
  };
}

function publish(path: string, found: readonly Advice[]): void {
  useCodeAdvice.setState(({ advice }) => ({
    advice: [...advice.filter(({ place }) => place!.file !== path), ...found],
  }));
}

function watch(model: editor.ITextModel): void {
  const path = pathOf(model.uri)!;
  if (path === undefined || model.getLanguageId() !== "typescript") return;
  let timer: number | undefined;
  let reviewedVersion: number | undefined;

  async function review(): Promise<void> {
    // An editor lets go of a model while it is being disposed, which asks for one more review.
    if (model.isDisposed()) return;
    const version = model.getVersionId();
    if (version === reviewedVersion) return;
    const text = model.getValue();
    // Without a connection there is no advice, and the workbench already says why.
    const found =
      text.length > MAX_REVIEWED_CHARACTERS
        ? []
        : await call(reviewFile, { body: { path, text } }).catch(() => undefined);
    if (model.isDisposed() || model.getVersionId() !== version) return;
    if (found) reviewedVersion = version;
    editor.setModelMarkers(model, "coach", found?.map((advice) => markerOf(advice, model)) ?? []);
    publish(path, found ?? []);
  }

  function reviewSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(review, REVIEW_DELAY_MS);
  }

  model.onDidChangeAttached(reviewSoon);
  model.onDidChangeContent(reviewSoon);
  model.onWillDispose(() => {
    clearTimeout(timer);
    publish(path, []);
  });
}

/** Has the server's coach look at each source file that is shown or changed. */
export function adviseContinually(): void {
  editor.getModels().forEach(watch);
  editor.onDidCreateModel(watch);
}
