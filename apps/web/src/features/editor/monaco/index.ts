import "monaco-editor/features/register.all";
import { editor, KeyCode, KeyMod } from "monaco-editor/editor";
import { adviseContinually } from "./advice.ts";
import { provideBreakpoints } from "./breakpoints.ts";
import { checkContinually } from "./checking.ts";
import { provideCompletions } from "./completions.ts";
import { provideFullWidthFixes } from "./full-width-fixes.ts";
import { configureTypeScript } from "./language-service.ts";
import { mirrorProjectFiles, openInWorkbench } from "./models.ts";
import { provideRename } from "./rename.ts";
import { configureScriptLanguages } from "./script-languages.ts";
import { provideWorkers } from "./workers.ts";

export { CodeBlock } from "./code-block.tsx";
export { CopyEditor, DeclarationEditor, SourceEditor } from "./code-editor.tsx";
export { DiffEditor } from "./diff-editor.tsx";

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

provideWorkers();
configureTypeScript();
configureScriptLanguages();
provideBreakpoints();
mirrorProjectFiles();
checkContinually();
adviseContinually();
provideCompletions();
provideRename();
provideFullWidthFixes();
