import type { SteppedCall } from "@howdah/protocol/steps";
import { useEffect } from "react";
import { closeDocuments, currentProjectId, openDocument } from "../../workbench/documents.ts";
import { useIsPanelShown } from "../../workbench/panels.ts";
import { sourceRoute } from "../../workbench/routes.ts";
import { useCurrentCode } from "../editor/code-marks.ts";
import { readText } from "../editor/project-files.ts";
import { asRunRoute } from "./code-as-run.tsx";
import { PANEL_ID } from "./stepping.ts";

/** Shows a step's code: in the project's own file or, if that has changed, in a copy. */
export function useFollowStep(call: SteppedCall, position: number): void {
  const isShown = useIsPanelShown(PANEL_ID);
  useEffect(() => {
    const step = call.steps[position];
    if (!step || !isShown) return;
    const { file: path, line, column, endLine, endColumn } = call.sites[step.site]!;
    const text = call.sources[path]!;
    const range = { startLineNumber: line, startColumn: column, endLineNumber: endLine, endColumn };
    const hasFailed = call.end === "failed" && position === call.steps.length - 1;
    useCurrentCode.setState({ code: { path, text, range, hasFailed } });
    const url =
      readText(path) === text
        ? sourceRoute.url({ projectId: currentProjectId()!, path })
        : asRunRoute.url({ path });
    openDocument(url, { focus: false });
    return () => useCurrentCode.setState({ code: undefined });
  }, [call, position, isShown]);
  useEffect(() => () => closeDocuments((url) => asRunRoute.match(url) !== undefined), []);
}
