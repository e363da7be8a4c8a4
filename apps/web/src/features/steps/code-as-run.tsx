import { FileClock } from "lucide-react";
import type { ReactNode } from "react";
import { EmptyState } from "../../ui/feedback.tsx";
import type { DocumentProps } from "../../workbench/feature.ts";
import { route } from "../../workbench/route.ts";
import { monacoComponent } from "../editor/load-monaco.tsx";
import { useStepping } from "./stepping.ts";
import { t } from "./strings.ts";

export const asRunRoute = route("/steps/*path");

const CopyEditor = monacoComponent("CopyEditor");

/** Stands in for a file that has changed since the call ran. */
export function CodeAsRun(props: DocumentProps<"path">): ReactNode {
  const text = useStepping(({ session }) => session?.call?.sources[props.params.path]);
  if (text !== undefined) return <CopyEditor {...props} text={text} />;
  return <EmptyState icon={FileClock} title={t("noSession")} />;
}
