import { languageOfScript } from "@howdah/protocol/streaming";
import { editor, type IPosition, type IRange, Uri } from "monaco-editor/editor";
import { currentProjectId, openDocument } from "../../../workbench/documents.ts";
import { sourceRoute } from "../../../workbench/routes.ts";
import { useProjectFiles, writeText } from "../project-files.ts";
import { declarationRoute } from "../routes.ts";
import { type Files, noFiles, textAt } from "../saving/files.ts";

const BYTE_ORDER_MARK = "\ufeff";
const PYTHON_INDENT = 4;

/** By path. `text` is what model and project last agreed on; Monaco's own copy has uniform line endings. */
const mirrors = new Map<string, { model: editor.ITextModel; text: string }>();
let mirroredProjectId: number | undefined;
let isApplying = false;

export function languageOf(path: string): string {
  const language = languageOfScript(path) ?? "plaintext";
  return language === "javascript" ? "typescript" : language;
}

export function pathOf(uri: Uri): string | undefined {
  return /^\/projects\/\d+\/(.*)/s.exec(uri.path)?.[1];
}

export function codeModels(): editor.ITextModel[] {
  return [...mirrors.values()]
    .map(({ model }) => model)
    .filter((model) => model.getLanguageId() === "typescript");
}

/** Call it once the model has an editor, since the first editor resets every model's options. */
export function setIndentation(model: editor.ITextModel): void {
  const language = model.getLanguageId();
  // Python refuses a mix of tabs and spaces, so a script keeps what it came with.
  if (language === "python") model.detectIndentation(true, PYTHON_INDENT);
  // Tabs in data files are data.
  else model.updateOptions({ insertSpaces: language !== "plaintext" });
}

/** The model of a text file of the current project. It lasts as long as the file does. */
export function modelOf(path: string): editor.ITextModel {
  const existing = mirrors.get(path);
  if (existing) return existing.model;
  const text = textAt(useProjectFiles.getState().files!, path)!;
  const model = editor.createModel(
    text,
    languageOf(path),
    Uri.from({ scheme: "file", path: `/projects/${mirroredProjectId}/${path}` }),
  );
  const mirror = { model, text };
  mirrors.set(path, mirror);
  model.onDidChangeContent(() => {
    if (isApplying) return;
    mirror.text = (mirror.text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "") + model.getValue();
    writeText(path, mirror.text);
  });
  return model;
}

/** Replaces only what differs, as a step that can be undone, so that the cursor and the scrolling stay. */
function applyText(model: editor.ITextModel, fileText: string): void {
  const eol = fileText.includes("\r\n") ? editor.EndOfLineSequence.CRLF : editor.EndOfLineSequence.LF;
  isApplying = true;
  model.pushStackElement();
  model.pushEOL(eol);
  const before = model.getLinesContent();
  const after = fileText.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  // One line always stays in the edit, which spares the cases of an empty range of lines.
  const most = Math.min(before.length, after.length) - 1;
  let head = 0;
  while (head < most && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const endLineNumber = before.length - tail;
  const range = {
    startLineNumber: head + 1,
    startColumn: 1,
    endLineNumber,
    endColumn: model.getLineMaxColumn(endLineNumber),
  };
  model.pushEditOperations(
    null,
    [{ range, text: after.slice(head, after.length - tail).join("\n") }],
    () => null,
  );
  model.pushStackElement();
  isApplying = false;
}

function mirror(files: Files = noFiles): void {
  const isSameProject = mirroredProjectId === currentProjectId();
  mirroredProjectId = currentProjectId();
  for (const [path, mirrored] of mirrors) {
    const text = isSameProject ? textAt(files, path) : undefined;
    if (text === undefined) {
      mirrors.delete(path);
      mirrored.model.dispose();
    } else if (text !== mirrored.text) {
      mirrored.text = text;
      applyText(mirrored.model, text);
    }
  }
  // TypeScript needs every source file, open or not.
  for (const path of files.entries.keys()) {
    if (languageOf(path) === "typescript" && textAt(files, path) !== undefined) modelOf(path);
  }
}

export function mirrorProjectFiles(): void {
  mirror(useProjectFiles.getState().files);
  useProjectFiles.subscribe(({ files }) => mirror(files));
}

export function openInWorkbench(uri: Uri, place?: IRange | IPosition): boolean {
  const [line, column] =
    place && "startColumn" in place
      ? [place.startLineNumber, place.startColumn]
      : [place?.lineNumber ?? 1, place?.column ?? 1];
  const path = pathOf(uri);
  openDocument(
    path === undefined
      ? declarationRoute.url({ path: uri.path.slice(1) }, { line, column })
      : sourceRoute.url({ projectId: mirroredProjectId!, path }, { line, column }),
  );
  return true;
}
