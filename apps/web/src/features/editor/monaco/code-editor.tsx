import { useQuery } from "@tanstack/react-query";
import { editor, Uri } from "monaco-editor/editor";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { isVisit } from "../../../api/visit.ts";
import { ErrorState, Loading } from "../../../ui/feedback.tsx";
import type { DocumentProps } from "../../../workbench/feature.ts";
import { useActiveEditor } from "../active-editor.ts";
import { type CurrentCode, useCurrentCode } from "../code-marks.ts";
import { useProjectFiles } from "../project-files.ts";
import { textAt } from "../saving/files.ts";
import { t } from "../strings.ts";
import { offerBreakpoints } from "./breakpoints.ts";
import { languageService } from "./language-service.ts";
import { modelOf, setIndentation } from "./models.ts";
import { useCurrentMark } from "./use-current-mark.ts";
import { useOptions } from "./use-options.ts";

type Props = DocumentProps<"path">;

/** Where each file was left, for when its tab is opened again or moved. */
const viewStates = new WeakMap<editor.ITextModel, editor.ICodeEditorViewState | null>();

let isFirstEditor = true;

/** The first editor arrives after a download. By then the user may be in a field or a tree, and must be left there. */
function mayTakeFocus(): boolean {
  const isInterruption = isFirstEditor && document.activeElement?.matches("input, textarea, [role=tree]");
  isFirstEditor = false;
  return !isInterruption;
}

function CodeEditor({
  model,
  readOnly,
  current,
  params,
  query,
  takesFocus,
  isVisible,
}: Props & { model: editor.ITextModel; readOnly: boolean; current?: CurrentCode | undefined }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<editor.IStandaloneCodeEditor>();
  const options = useOptions();

  useEffect(() => {
    const isCode = model.getLanguageId() === "typescript";
    const created = editor.create(host.current!, {
      ...options,
      model,
      readOnly,
      glyphMargin: isCode,
      ariaLabel: t("editorOf", { path: params.path }),
    });
    setIndentation(model);
    const activate = (): void =>
      useActiveEditor.setState({ view: created, position: created.getPosition() }, true);
    created.restoreViewState(viewStates.get(model) ?? null);
    created.onDidFocusEditorText(activate);
    created.onDidChangeCursorPosition(() => useActiveEditor.getState().view === created && activate());
    if (isCode && !readOnly) offerBreakpoints(created);
    setView(created);
    return () => {
      viewStates.set(model, created.saveViewState());
      created.dispose();
    };
  }, [model]);

  useEffect(() => view?.updateOptions(options), [view, options]);

  useEffect(() => {
    if (!view || !isVisible) return;
    useActiveEditor.setState({ view, position: view.getPosition() }, true);
    return () => void (useActiveEditor.getState().view === view && useActiveEditor.setState({}, true));
  }, [view, isVisible]);

  useEffect(() => {
    if (!view) return;
    if (Number(query.line) > 0) {
      view.layout();
      view.setPosition({ lineNumber: Number(query.line), column: Number(query.column) || 1 });
      view.revealLineInCenterIfOutsideViewport(Number(query.line));
    }
    if (mayTakeFocus() && takesFocus) view.focus();
  }, [view, query, takesFocus]);

  useCurrentMark(view, current);

  return <div ref={host} className="monaco-host" />;
}

export function SourceEditor(props: Props): ReactNode {
  const { path } = props.params;
  const current = useCurrentCode(({ code }) => (code?.path === path ? code : undefined));
  const isAsRun = useProjectFiles(({ files }) => current && files && textAt(files, path) === current.text);
  return (
    <CodeEditor
      {...props}
      model={modelOf(path)}
      readOnly={isVisit()}
      current={isAsRun ? current : undefined}
    />
  );
}

/** Shows a text that a file once had. */
export function CopyEditor({ text, ...props }: Props & { text: string }): ReactNode {
  const [model, setModel] = useState<editor.ITextModel>();
  const current = useCurrentCode(({ code }) => (code?.text === text ? code : undefined));
  useEffect(() => {
    const created = editor.createModel(text, "typescript");
    setModel(created);
    return () => created.dispose();
  }, [text]);
  return model && <CodeEditor {...props} model={model} readOnly current={current} />;
}

async function declarationModel(path: string): Promise<editor.ITextModel> {
  const uri = Uri.file(path);
  const service = await languageService();
  const text = (await service.getScriptText(uri.toString())) ?? (await service.getScriptText(path));
  if (text === undefined) throw new Error(t("fileMissing"));
  return editor.getModel(uri) ?? editor.createModel(text, "typescript", uri);
}

export function DeclarationEditor(props: Props): ReactNode {
  const { path } = props.params;
  const { data, error } = useQuery({
    queryKey: ["declaration", path],
    queryFn: () => declarationModel(path),
  });
  if (error) return <ErrorState error={error} />;
  return data ? <CodeEditor {...props} model={data} readOnly /> : <Loading />;
}
