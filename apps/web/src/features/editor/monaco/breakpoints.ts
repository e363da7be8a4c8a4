import { editor, KeyCode, Range } from "monaco-editor/editor";
import { useBreakpoints } from "../code-marks.ts";
import { t } from "../strings.ts";
import { codeModels, pathOf } from "./models.ts";

const CLASS_NAME = "breakpoint";
const NO_CODE = /^\s*($|\/[/*]|\*)/;

function linesOf(model: editor.ITextModel): number[] {
  return [...new Set(marksOf(model).map(({ range }) => range.startLineNumber))];
}

function marksOf(model: editor.ITextModel): editor.IModelDecoration[] {
  return model.getAllMarginDecorations().filter(({ options }) => options.glyphMarginClassName === CLASS_NAME);
}

function publish(): void {
  const all = codeModels().map((model) => [pathOf(model.uri)!, linesOf(model)] as const);
  useBreakpoints.setState(Object.fromEntries(all.filter(([, lines]) => lines.length > 0)), true);
}

function setLines(model: editor.ITextModel, lines: readonly number[]): void {
  model.deltaDecorations(
    marksOf(model).map(({ id }) => id),
    lines.map((line) => ({
      // Over the line's code, so that it goes with that when a line break is typed before it.
      range: new Range(
        line,
        model.getLineFirstNonWhitespaceColumn(line),
        line,
        model.getLineFirstNonWhitespaceColumn(line) + 1,
      ),
      options: {
        glyphMarginClassName: CLASS_NAME,
        glyphMarginHoverMessage: { value: t("breakpointHint") },
        stickiness: editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges,
      },
    })),
  );
  publish();
}

/** A blank line or a comment stands for the next line that has code. */
function toggle(model: editor.ITextModel | null, asked: number): void {
  if (!model || !codeModels().includes(model)) return;
  const lines = linesOf(model);
  let line = asked;
  while (!lines.includes(line) && line < model.getLineCount() && NO_CODE.test(model.getLineContent(line)))
    line++;
  setLines(model, lines.includes(line) ? lines.filter((each) => each !== line) : [...lines, line]);
}

/** Lets a click in the gutter set or remove a breakpoint, and shows where it would. */
export function offerBreakpoints(view: editor.ICodeEditor): void {
  const offered = view.createDecorationsCollection();
  const lineAt = ({ target }: editor.IEditorMouseEvent): number | undefined =>
    target.type === editor.MouseTargetType.GUTTER_GLYPH_MARGIN && !target.detail.isAfterLines
      ? target.position.lineNumber
      : undefined;
  view.onMouseDown((event) => {
    const line = lineAt(event);
    if (!line || !event.event.leftButton) return;
    offered.clear();
    toggle(view.getModel(), line);
  });
  view.onMouseMove((event) => {
    const line = lineAt(event);
    if (!line || linesOf(view.getModel()!).includes(line)) offered.clear();
    else
      offered.set([
        { range: new Range(line, 1, line, 1), options: { glyphMarginClassName: "breakpoint-offer" } },
      ]);
  });
  view.onMouseLeave(() => offered.clear());
}

export function provideBreakpoints(): void {
  editor.addEditorAction({
    id: "editor.toggle-breakpoint",
    label: t("toggleBreakpoint"),
    keybindings: [KeyCode.F9],
    run: (view) => toggle(view.getModel(), view.getPosition()!.lineNumber),
  });
  editor.addEditorAction({
    id: "editor.clear-breakpoints",
    label: t("clearBreakpoints"),
    run() {
      for (const model of codeModels()) setLines(model, []);
    },
  });
  editor.onWillDisposeModel(() => queueMicrotask(publish));
  editor.onDidCreateModel((model) => model.onDidChangeContent(() => marksOf(model).length > 0 && publish()));
}
