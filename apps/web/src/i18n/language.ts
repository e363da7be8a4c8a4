import { type Language, useSettings } from "../settings.ts";

function browserLanguage(): Language {
  return navigator.languages.find((tag) => /^(en|zh)\b/.test(tag))?.startsWith("zh") ? "zh-TW" : "en";
}

/** Fixed for the life of the page, because Monaco takes its own strings once, as it loads. */
export const language: Language = useSettings.getState().language ?? browserLanguage();

export function switchLanguage(next: Language): void {
  useSettings.setState({ language: next });
  location.reload();
}
