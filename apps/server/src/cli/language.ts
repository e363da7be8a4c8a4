import type { Language } from "@howdah/protocol/diagnoses/explain";

/** The language of diagnoses, from the variables that POSIX programs go by. */
export function terminalLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return (LC_ALL || LC_MESSAGES || LANG)?.startsWith("zh") ? "zh-TW" : "en";
}
