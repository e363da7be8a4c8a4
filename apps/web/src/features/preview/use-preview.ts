import { createPreview, type Preview } from "@howdah/protocol/preview";
import type { RunConfiguration } from "@howdah/protocol/run-configurations";
import type { RunRequest } from "@howdah/protocol/runs";
import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useEffect, useState, useSyncExternalStore } from "react";
import { call } from "../../api/client.ts";
import { currentProjectId } from "../../workbench/documents.ts";
import { useIsPanelShown } from "../../workbench/panels.ts";
import { useProjectFiles } from "../editor/project-files.ts";
import { type Files, textAt } from "../editor/saving/files.ts";
import { hdfsQuery } from "../hdfs/queries.ts";
import { checkedArguments } from "../runs/launch/launch.ts";
import { sourcesToSend } from "../runs/launch/unsaved-sources.ts";

export const PANEL_ID = "preview";
/** About the time between the keys of one word. */
const PAUSE_MS = 120;

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

function useIsShown(): boolean {
  const isPageHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  return useIsPanelShown(PANEL_ID) && !isPageHidden;
}

function hasSameTexts(now: Files | undefined, before: Files | undefined): boolean {
  if (!now || !before || now.entries.size !== before.entries.size) return false;
  return [...now.entries.keys()].every(
    (path) => before.entries.has(path) && textAt(now, path) === textAt(before, path),
  );
}

/** Grows with each edit. A save counts only if what it saved could not travel with the request. */
let version = 0;
let isWaitingForSave = false;

function onEdit(listener: () => void): () => void {
  return useProjectFiles.subscribe(({ files }, before) => {
    if (!isWaitingForSave && hasSameTexts(files, before.files)) return;
    version++;
    listener();
  });
}

/** Follows `value` once it has stood still for a moment. */
function useAfterPause(value: string): string {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

/** Asked again after an edit and when HDFS changes, but only while the panel can be seen. */
export function usePreview(
  configuration: RunConfiguration,
): UseQueryResult<Preview & { request: RunRequest }> {
  const projectId = currentProjectId()!;
  const latest = JSON.stringify([projectId, configuration, useSyncExternalStore(onEdit, () => version)]);
  const settled = useAfterPause(latest);
  const isShown = useIsShown();
  return useQuery({
    ...hdfsQuery(["preview", settled], async (signal) => {
      const unsavedSources = sourcesToSend();
      isWaitingForSave = !unsavedSources;
      const { program: entry, location } = configuration;
      const request = { projectId, entry, args: checkedArguments(configuration), location };
      return { ...(await call(createPreview, { body: { ...request, unsavedSources }, signal })), request };
    }),
    enabled: isShown && settled === latest,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}
