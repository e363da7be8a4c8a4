import { CloudAlert, CloudCheck, CloudUpload, Dot } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../../ui/button.tsx";
import { runCommand } from "../../../workbench/commands.ts";
import { openProject } from "../../../workbench/documents.ts";
import { useProjectFiles } from "../project-files.ts";
import { t } from "../strings.ts";
import { isInConflict } from "./files.ts";

export function SaveStatus(): ReactNode {
  const state = useProjectFiles(({ files, unsavedProjectIds }) => {
    if (!files) return undefined;
    if ([...files.drafts.keys()].some((path) => isInConflict(files, path))) return "conflict";
    if ([...files.drafts.values()].some(({ error }) => error)) return "notSaved";
    if (files.drafts.size > 0) return "saving";
    return unsavedProjectIds.length > 0 ? "otherProjectUnsaved" : "saved";
  });
  function tryAgain(): void {
    if (state === "otherProjectUnsaved") openProject(useProjectFiles.getState().unsavedProjectIds[0]);
    runCommand("editor.save");
  }
  if (!state) return null;
  if (state === "saved" || state === "saving") {
    return (
      <span className="status-item">
        {state === "saved" ? <CloudCheck /> : <CloudUpload />}
        {t(state)}
      </span>
    );
  }
  return (
    <Button variant="quiet" className="text-danger" icon={CloudAlert} onPress={tryAgain}>
      {t(state)}
    </Button>
  );
}

export function UnsavedMark({ params }: { params: { path: string } }): ReactNode {
  const hasDraft = useProjectFiles(({ files }) => files?.drafts.has(params.path));
  return hasDraft && <Dot className="unsaved-mark" role="img" aria-label={t("notSaved")} />;
}
