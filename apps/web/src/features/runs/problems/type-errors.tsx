import type { RunSummary } from "@howdah/protocol/runs";
import type { ReactNode } from "react";
import { create } from "zustand";
import { Notice } from "../../../ui/feedback.tsx";
import { currentProjectId } from "../../../workbench/documents.ts";
import { useProjectFiles } from "../../editor/project-files.ts";
import { type CodeProblem, typeErrors, useCodeProblems } from "../../editor/type-errors.ts";
import { SourceLink } from "./source-link.tsx";
import { t } from "./strings.ts";

const MOST_SHOWN = 20;

/** Of the run that this page started last. */
const useTypeErrors = create((): { runId?: number; errors: CodeProblem[] } => ({ errors: [] }));
let stopNoting = (): void => {};

/** A run does not wait for the type check, so its findings are taken until the code changes again. */
export function noteTypeErrors({ id, projectId }: RunSummary): void {
  stopNoting();
  if (projectId !== currentProjectId()) return;
  const note = (): void => useTypeErrors.setState({ runId: id, errors: typeErrors() });
  note();
  const stops = [
    useCodeProblems.subscribe(note),
    useProjectFiles.subscribe(({ files }, before) => {
      const drafts = [...(files?.drafts ?? [])];
      const isEdited = drafts.some(([path, { text }]) => text !== before.files?.drafts.get(path)?.text);
      if (isEdited || projectId !== currentProjectId()) stopNoting();
    }),
  ];
  stopNoting = () => {
    for (const stop of stops) stop();
  };
}

export function TypeErrors({ run }: { run: RunSummary }): ReactNode {
  const { runId, errors } = useTypeErrors();
  if (runId !== run.id || errors.length === 0) return null;
  return (
    <Notice tone="warning">
      <div className="problem">
        <strong>{t("typeErrors", { count: errors.length })}</strong>
        {errors.slice(0, MOST_SHOWN).map((error) => (
          <p key={JSON.stringify(error)}>
            <SourceLink projectId={run.projectId} place={error} /> {error.message}
          </p>
        ))}
      </div>
    </Notice>
  );
}
