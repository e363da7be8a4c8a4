import { segment } from "hadoop";
import { STOP_WORDS } from "./StopWords";

/** One spelling for 臺 and 台, for full-width and plain letters, and for upper and lower case. */
export function normalised(text: string): string {
  return text.normalize("NFKC").replaceAll("臺", "台").toLowerCase();
}

/** A word of one character, such as 的 or 很, says too little. Neither does a number. */
function canBeKeyword(word: string): boolean {
  return [...word].length > 1 && /\p{L}/u.test(word);
}

/** The words that tell what a text is about, each once. */
export function keywords(text: string): string[] {
  const words = segment(normalised(text)).filter((word) => canBeKeyword(word) && !STOP_WORDS.has(word));
  return [...new Set(words)];
}
