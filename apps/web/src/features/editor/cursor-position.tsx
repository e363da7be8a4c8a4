import type { ReactNode } from "react";
import { useActiveEditor } from "./active-editor.ts";
import { t } from "./strings.ts";

export function CursorPosition(): ReactNode {
  const { position } = useActiveEditor();
  return (
    position && (
      <span className="status-item numeric">
        {t("position", { line: position.lineNumber, column: position.column })}
      </span>
    )
  );
}
