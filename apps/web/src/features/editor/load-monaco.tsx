import type { ComponentType, ReactNode } from "react";
import { create } from "zustand";
import { language } from "../../i18n/language.ts";
import { Loading } from "../../ui/feedback.tsx";

type Monaco = typeof import("./monaco/index.ts");

const useMonaco = create((): { monaco?: Monaco; error?: unknown } => ({}));

/** The only way into the `monaco` folder, whose modules read their Chinese strings as they load. */
export async function loadMonaco(): Promise<void> {
  try {
    if (language === "zh-TW") await import("monaco-editor/nls/lang/zh-tw");
    useMonaco.setState({ monaco: await import("./monaco/index.ts") });
  } catch (error) {
    useMonaco.setState({ error });
  }
}

/** Like `lazy`, but without the 300 ms for which React keeps a fallback on the screen. */
export function monacoComponent<Name extends keyof Monaco>(name: Name): Monaco[Name] {
  function MonacoComponent(props: object): ReactNode {
    const { monaco, error } = useMonaco();
    if (error) throw error;
    const Component = monaco?.[name] as ComponentType | undefined;
    return Component ? <Component {...props} /> : <Loading />;
  }
  return MonacoComponent as Monaco[Name];
}
