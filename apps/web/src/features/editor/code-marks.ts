import type { IRange } from "monaco-editor/editor";
import { create } from "zustand";

/** The lines of the current project's breakpoints, by path. The editor keeps them in step with edits. */
export const useBreakpoints = create((): Record<string, readonly number[]> => ({}));

export interface CurrentCode {
  readonly path: string;
  /** The file as it ran. An editor that holds another text marks nothing. */
  readonly text: string;
  readonly range: IRange;
  readonly hasFailed: boolean;
}

/** Where a call that is being stepped through stands. */
export const useCurrentCode = create((): { code?: CurrentCode } => ({}));
