import type { Problem } from "../problem.ts";
import type { Advice } from "./advice.ts";
import { chineseAdvice } from "./advice-chinese.ts";
import { englishAdvice } from "./advice-english.ts";
import { chineseProblems } from "./problems-chinese.ts";
import { englishProblems } from "./problems-english.ts";
import { STREAMING_ADVICE } from "./streaming-advice.ts";

const WORDS = {
  en: { ...englishProblems, ...englishAdvice },
  "zh-TW": { ...chineseProblems, ...chineseAdvice },
};

export type Language = keyof typeof WORDS;

export interface Explanation {
  readonly found: string;
  /** Why it matters, and what to try. */
  readonly advice: string;
}

/** The words of a problem or of advice, for every interface. */
export function explain({ id, details }: Pick<Advice, "id" | "details">, language: Language): Explanation {
  const fill = (text: string): string =>
    text.replace(/\{\{(\w+)\}\}/g, (_, name) => `${details[name] ?? "?"}`);
  const [found, advice] = WORDS[language][id];
  const ofStreaming = details.job === "streaming" ? STREAMING_ADVICE[id]?.[language] : undefined;
  return { found: fill(found), advice: ofStreaming ?? fill(advice) };
}

/** The mistake behind a problem, if one is known, or else the problem itself. */
export function diagnosisOf({ id, details, cause, stack }: Problem): Advice {
  return { ...(cause ?? { id, details }), place: stack[0] };
}

const BRIEF_DETAILS = 6;
const BRIEF_CHARACTERS = 80;

/** Small enough for a list of a whole class's, whatever a program has put in it. */
export function inBrief({ id, details, place }: Advice): Advice {
  const kept = Object.entries(details)
    .slice(0, BRIEF_DETAILS)
    .map(([name, value]) => [name, String(value).slice(0, BRIEF_CHARACTERS)]);
  return { id, details: Object.fromEntries(kept), place };
}

const NOTES = new Set<Advice["id"]>([
  "value-object-kept",
  "utf16-order",
  "parts-not-sorted",
  "numbers-sorted-as-text",
  "reducer-skew",
  "input-skipped",
  "depends-on-reducer-count",
  "order-inside-line",
]);

/** A note tells of something that the program's author may well have meant. */
export function isNote({ id }: Pick<Advice, "id">): boolean {
  return NOTES.has(id);
}
