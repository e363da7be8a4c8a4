import type { Mistake } from "@howdah/protocol/board";
import type { Advice } from "@howdah/protocol/diagnoses/advice";
import { explain } from "@howdah/protocol/diagnoses/explain";
import { language } from "../../i18n/language.ts";
import { checkMistakes } from "./board-strings.ts";

export function wordsOf(mistake: Pick<Mistake, "id" | "details">): { found: string; advice?: string } {
  const found = checkMistakes.lookUp(mistake.id);
  return found ? { found } : explain(mistake as Advice, language);
}
