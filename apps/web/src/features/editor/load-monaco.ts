import { type ComponentType, lazy } from "react";
import { language } from "../../i18n/language.ts";

type Monaco = typeof import("./monaco/index.ts");

/** The only way into the `monaco` folder, whose modules read their Chinese strings as they load. */
export async function loadMonaco(): Promise<Monaco> {
  if (language === "zh-TW") await import("monaco-editor/nls/lang/zh-tw");
  return import("./monaco/index.ts");
}

export function monacoComponent<Name extends keyof Monaco>(name: Name): Monaco[Name] {
  return lazy(async () => ({
    default: (await loadMonaco())[name] as ComponentType,
  })) as object as Monaco[Name];
}
