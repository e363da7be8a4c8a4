import type { Problem } from "@howdah/protocol/problem";
import { defineStrings } from "../../../i18n/define-strings.ts";
import { chinese } from "./chinese.ts";
import { type Explanations, english } from "./english.ts";

function toTable(explanations: Explanations): Record<string, string> {
  return Object.fromEntries(
    Object.entries(explanations).flatMap(([id, [found, advice]]) => [
      [`${id}.found`, found],
      [`${id}.advice`, advice],
    ]),
  );
}

const strings = defineStrings(toTable(english), toTable(chinese));

export function explain({ id, details }: Problem): { found?: string; advice?: string } {
  return { found: strings.lookUp(`${id}.found`, details), advice: strings.lookUp(`${id}.advice`, details) };
}
