import { BookOpen, File, FileSearch, Redo2, Save, Search, Undo2, WandSparkles } from "lucide-react";
import { afterFocusReturns } from "../../ui/overlays.tsx";
import { currentProjectId, openDocument } from "../../workbench/documents.ts";
import type { Command } from "../../workbench/feature.ts";
import { quickPick } from "../../workbench/quick-pick.tsx";
import { sourceRoute } from "../../workbench/routes.ts";
import { useActiveEditor } from "./active-editor.ts";
import { saveAll, useProjectFiles } from "./project-files.ts";
import { referenceRoute } from "./routes.ts";
import { t } from "./strings.ts";

function goToFile(): Promise<void> {
  const projectId = currentProjectId()!;
  const files = [...useProjectFiles.getState().files!.entries.values()].filter(({ kind }) => kind === "file");
  return quickPick(
    t("fileSearch"),
    files.map(({ path }) => ({
      id: path,
      title: path,
      icon: File,
      run: () => openDocument(sourceRoute.url({ projectId, path })),
    })),
  );
}

/** One of Monaco's actions. Monaco listens for the keys itself, so that they act only in an editor. */
function editorAction(action: string, command: Omit<Command, "id" | "run">): Command {
  return {
    id: action,
    category: t("editor"),
    menus: ["edit"],
    hasOwnKeyHandler: true,
    when: () => useActiveEditor.getState().view !== undefined,
    run() {
      const view = useActiveEditor.getState().view!;
      afterFocusReturns(() => {
        view.focus();
        view.trigger("command", action, undefined);
      });
    },
    ...command,
  };
}

export const commands: Command[] = [
  {
    id: "editor.go-to-file",
    title: t("goToFile"),
    icon: FileSearch,
    shortcut: "Mod+P",
    menus: ["file"],
    group: "editor",
    when: () => useProjectFiles.getState().files !== undefined,
    run: goToFile,
  },
  {
    id: "editor.save",
    title: t("save"),
    icon: Save,
    shortcut: "Mod+S",
    menus: ["file"],
    group: "editor",
    run: saveAll,
  },
  {
    id: "editor.api-reference",
    title: t("reference"),
    icon: BookOpen,
    menus: ["help"],
    run: () => openDocument(referenceRoute.url({})),
  },
  editorAction("undo", { title: t("undoEdit"), icon: Undo2, shortcut: "Mod+Z", group: "undo" }),
  editorAction("redo", { title: t("redoEdit"), icon: Redo2, shortcut: "Mod+Shift+Z", group: "undo" }),
  editorAction("actions.find", { title: t("find"), icon: Search, shortcut: "Mod+F", group: "find" }),
  editorAction("editor.action.startFindReplaceAction", { title: t("replace"), group: "find" }),
  editorAction("editor.action.triggerSuggest", { title: t("suggest"), shortcut: "Alt+/", group: "code" }),
  editorAction("editor.action.quickFix", {
    title: t("quickFix"),
    icon: WandSparkles,
    shortcut: "Mod+.",
    group: "code",
  }),
  editorAction("editor.action.rename", { title: t("rename"), shortcut: "F2", group: "code" }),
  editorAction("editor.action.formatDocument", {
    title: t("format"),
    shortcut: "Alt+Shift+F",
    group: "code",
  }),
  editorAction("editor.action.commentLine", { title: t("comment"), shortcut: "Mod+/", group: "code" }),
  editorAction("editor.action.revealDefinition", { title: t("definition"), shortcut: "F12", group: "go" }),
  editorAction("editor.action.goToReferences", {
    title: t("references"),
    shortcut: "Shift+F12",
    group: "go",
  }),
  editorAction("editor.action.quickOutline", {
    title: t("goToSymbol"),
    shortcut: "Mod+Shift+O",
    group: "go",
  }),
  editorAction("editor.action.gotoLine", { title: t("goToLine"), group: "go" }),
  editorAction("editor.action.marker.next", { title: t("nextProblem"), shortcut: "F8", group: "go" }),
  editorAction("editor.toggle-breakpoint", {
    title: t("toggleBreakpoint"),
    shortcut: "F9",
    menus: ["run"],
    group: "steps",
  }),
  editorAction("editor.clear-breakpoints", { title: t("clearBreakpoints"), menus: ["run"], group: "steps" }),
  editorAction("editor.action.toggleTabFocusMode", { title: t("tabMovesFocus"), menus: [] }),
];
