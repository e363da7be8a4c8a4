import { language } from "../../i18n/language.ts";

/** The only way into the `monaco` folder, whose modules read their Chinese strings as they load. */
export async function loadMonaco(): Promise<typeof import("./monaco/index.ts")> {
  if (language === "zh-TW") await import("monaco-editor/nls/lang/zh-tw");
  return import("./monaco/index.ts");
}
