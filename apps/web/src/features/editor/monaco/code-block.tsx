import { editor } from "monaco-editor/editor";
import { type ReactNode, useEffect, useRef } from "react";
import { useTheme } from "../../../settings.ts";
import { useMonacoTheme } from "./use-options.ts";

/** Code to read, coloured as in the editor. */
export function CodeBlock({ code, language = "typescript" }: { code: string; language?: string }): ReactNode {
  const element = useRef<HTMLPreElement>(null);
  const theme = useTheme();
  useMonacoTheme();
  useEffect(() => {
    const block = element.current!;
    block.textContent = code;
    void editor.colorizeElement(block, { theme, mimeType: language }).then(() => {
      // Monaco writes no-break spaces, which would neither wrap nor run when copied.
      const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
      while (texts.nextNode())
        texts.currentNode.nodeValue = texts.currentNode.nodeValue!.replaceAll("\u00a0", " ");
    });
  }, [code, language, theme]);
  return <pre ref={element} className="code-block" />;
}
