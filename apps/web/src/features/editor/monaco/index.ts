import "monaco-editor/features/register.all";
import "monaco-editor/languages/definitions/typescript/register";
import { editor, KeyCode, KeyMod } from "monaco-editor/editor";
import EditorWorker from "monaco-editor/editor/editor.worker?worker";
import { language } from "../../../i18n/language.ts";
import TypeScriptWorker from "../language/worker-main.ts?worker";
import { adviseContinually } from "./advice.ts";
import { checkContinually } from "./checking.ts";
import { provideCompletions } from "./completions.ts";
import { provideFullWidthFixes } from "./full-width-fixes.ts";
import { configureTypeScript } from "./language-service.ts";
import { mirrorProjectFiles, openInWorkbench } from "./models.ts";
import { provideRename } from "./rename.ts";

export { CodeBlock } from "./code-block.tsx";
export { DeclarationEditor, SourceEditor } from "./code-editor.tsx";
export { DiffEditor } from "./diff-editor.tsx";

/** Typing needs no worker, so the largest download of all waits until the editor is on the screen. */
const editorShown = new Promise((resolve) => {
  editor.onDidCreateEditor(() => requestAnimationFrame(() => setTimeout(resolve)));
  // With no file open, the problems list still wants its check.
  setTimeout(resolve, 2000);
});

self.MonacoEnvironment = {
  async getWorker(_id, label) {
    await editorShown;
    return label === "typescript" ? new TypeScriptWorker({ name: language }) : new EditorWorker();
  },
};

// Ctrl+Space switches input methods. Alt+/ is what Eclipse's users in Taiwan press instead.
editor.addKeybindingRules([
  { keybinding: KeyMod.CtrlCmd | KeyCode.Space, command: null },
  { keybinding: KeyMod.WinCtrl | KeyCode.Space, command: null },
  { keybinding: KeyMod.Alt | KeyCode.Slash, command: "editor.action.triggerSuggest" },
  // On Linux, Monaco has another key for this.
  { keybinding: KeyMod.Alt | KeyMod.Shift | KeyCode.KeyF, command: "editor.action.formatDocument" },
]);
editor.registerEditorOpener({ openCodeEditor: (_source, uri, place) => openInWorkbench(uri, place) });
void document.fonts.load('1em "JetBrains Mono Variable"').then(editor.remeasureFonts);

configureTypeScript();
mirrorProjectFiles();
checkContinually();
adviseContinually();
provideCompletions();
provideRename();
provideFullWidthFixes();
