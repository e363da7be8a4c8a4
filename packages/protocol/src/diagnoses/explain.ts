import type { Advice } from "./advice.ts";
import { chineseAdvice } from "./advice-chinese.ts";
import { englishAdvice } from "./advice-english.ts";
import { chineseProblems } from "./problems-chinese.ts";
import { englishProblems } from "./problems-english.ts";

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
  return { found: fill(found), advice: fill(advice) };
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
