import { editor } from "monaco-editor/editor";
import { useEffect, useMemo } from "react";
import { useRemPixels, useTheme } from "../../../settings.ts";
import { cssToken } from "../../../ui/css-token.ts";

const CODE_COLORS = {
  light: {
    comment: "556072",
    keyword: "8a2fb8",
    string: "146c38",
    number: "a34a00",
    regexp: "b82428",
    "type.identifier": "0b6285",
    delimiter: "4a5263",
  },
  dark: {
    comment: "9aa3b4",
    keyword: "cf9bf7",
    string: "8fd6a0",
    number: "f2b27a",
    regexp: "ff9090",
    "type.identifier": "6fc9ee",
    delimiter: "b4bbc9",
  },
};

export function useMonacoTheme(): void {
  const theme = useTheme();
  useEffect(() => {
    editor.defineTheme(theme, {
      base: theme === "dark" ? "vs-dark" : "vs",
      inherit: true,
      rules: Object.entries(CODE_COLORS[theme]).map(([token, foreground]) => ({ token, foreground })),
      colors: {
        "editor.background": cssToken("--surface"),
        "editor.foreground": cssToken("--text"),
        "editor.lineHighlightBackground": theme === "dark" ? "#ffffff08" : "#1b254008",
        "editorLineNumber.foreground": `#${CODE_COLORS[theme].comment}`,
        "editorLineNumber.activeForeground": cssToken("--text"),
        "editorIndentGuide.background1": cssToken("--hover"),
        "editor.wordHighlightBackground": cssToken("--hover"),
        "editor.wordHighlightStrongBackground": cssToken("--selected"),
        "editor.selectionHighlightBackground": cssToken("--hover"),
        "diffEditor.insertedLineBackground": "#2ea04318",
        "diffEditor.insertedTextBackground": "#2ea04314",
        "diffEditor.removedLineBackground": "#f8514916",
        "diffEditor.removedTextBackground": "#f8514912",
        "editorWidget.background": cssToken("--surface-raised"),
        "editorWidget.border": cssToken("--border-strong"),
        "input.background": cssToken("--surface"),
        "input.border": cssToken("--border-strong"),
        "menu.background": cssToken("--surface-raised"),
        ...Object.fromEntries(
          [1, 2, 3].map((depth) => [
            `editorBracketHighlight.foreground${depth}`,
            `#${CODE_COLORS[theme].delimiter}`,
          ]),
        ),
        focusBorder: cssToken("--accent"),
      },
    });
    editor.setTheme(theme);
  }, [theme]);
}

/** What every editor shares. It follows the theme and projector mode. */
export function useOptions(): editor.IStandaloneEditorConstructionOptions {
  useMonacoTheme();
  const fontSize = useRemPixels();
  return useMemo(
    () => ({
      fontSize,
      fontFamily: cssToken("--font-mono"),
      lineHeight: Math.round(fontSize * 1.55),
      automaticLayout: true,
      fixedOverflowWidgets: true,
      minimap: { enabled: false },
      stickyScroll: { enabled: false },
      padding: { top: 8, bottom: 8 },
      lineNumbersMinChars: 3,
      // Linux's default dims the last number until it cannot be read.
      renderFinalNewline: "on",
      lineDecorationsWidth: 4,
      scrollBeyondLastLine: false,
      overviewRulerBorder: false,
      hideCursorInOverviewRuler: true,
      scrollbar: { verticalScrollbarSize: 10, horizontalScrollbarSize: 10, useShadows: false },
      // Code shares the screen with results, and a beginner should see the end of each line.
      wordWrap: "on",
      wrappingIndent: "indent",
      wordBasedSuggestions: "off",

      detectIndentation: false,
      tabSize: 2,
      // Chinese in strings and comments is welcome; in code, full-width characters get an error of their own.
      unicodeHighlight: { ambiguousCharacters: false },
    }),
    [fontSize],
  );
}
