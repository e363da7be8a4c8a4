import type { editor, IPosition } from "monaco-editor/editor";
import { create } from "zustand";

/** The visible editor that was used last: the one that commands act on. */
export const useActiveEditor = create(
  (): { view?: editor.IStandaloneCodeEditor; position?: IPosition | null } => ({}),
);
