import { shakeWords } from "@howdah/protocol/diagnoses/shake-words";
import type { ReactNode } from "react";
import { language } from "../../../i18n/language.ts";

/** Quoted, so that tabs and trailing spaces can be seen. */
export function QuotedLines({ lines }: { lines: readonly string[] }): ReactNode {
  if (lines.length === 0) return shakeWords[language].noLine;
  return <code>{lines.map((line) => JSON.stringify(line)).join("\n")}</code>;
}
