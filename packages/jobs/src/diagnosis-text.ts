import type { Advice } from "@howdah/protocol/diagnoses/advice";
import { explain, isNote, type Language } from "@howdah/protocol/diagnoses/explain";
import type { SourcePlace } from "@howdah/protocol/problem";

const LABELS = {
  en: { warning: "Coach", note: "Note" },
  "zh-TW": { warning: "教練", note: "附註" },
};

export function placeText({ file, line, column }: SourcePlace): string {
  return `${file}:${line}:${column}`;
}

/** A diagnosis as a terminal shows it: its id, what was found, where, any evidence, and what to try. */
export function diagnosisText(
  diagnosis: Advice,
  language: Language,
  evidence: readonly string[] = [],
): string {
  const { id, place, path } = diagnosis;
  const { found, advice } = explain(diagnosis, language);
  const label = LABELS[language][isNote(diagnosis) ? "note" : "warning"];
  const where = [place && placeText(place), path].flatMap((text) => (text ? `at ${text}` : []));
  // The details quote the user's data, which must not reach a terminal as control characters.
  const lines = [`${label} [${id}]: ${found}`, ...where, ...evidence, advice];
  return `${lines.map((line) => line.replace(/\p{Cc}/gu, " ")).join("\n\t")}\n`;
}
