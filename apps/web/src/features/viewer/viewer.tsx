import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { FileQuestion } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { hasCode } from "../../api/errors.ts";
import { EmptyState, ErrorState, Loading } from "../../ui/feedback.tsx";
import { attempt } from "../../ui/toast.tsx";
import type { DocumentProps } from "../../workbench/feature.ts";
import { pathIn } from "../hdfs/paths.ts";
import { dropDraft, isUnsaved, useDrafts } from "./draft-store.ts";
import { startEditing } from "./drafts.ts";
import { FileEditor } from "./file-editor.tsx";
import { FolderListing } from "./folder-listing.tsx";
import { pageQuery } from "./page-query.ts";
import { t } from "./strings.ts";
import { TextViewer } from "./text-viewer.tsx";
import { openingView, type ViewProps } from "./view-state.ts";
import "./viewer.css";

export function Viewer({ params, query, takesFocus, isVisible }: DocumentProps<"path">): ReactNode {
  const path = pathIn("/", params.path);
  const [view, setView] = useState(() => openingView(path, query));
  const [openedWith, setOpenedWith] = useState(query);
  if (openedWith !== query) {
    setOpenedWith(query);
    setView(openingView(path, query, view));
  }
  const isEditing = useDrafts((drafts) => path in drafts);
  // Typing that comes back by itself, as after a reload, must not take the keyboard from the code.
  const [isResumed, setIsResumed] = useState(isEditing);
  if (isResumed && !isEditing) setIsResumed(false);
  const root = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (takesFocus) root.current?.focus();
  }, [query, takesFocus]);

  useEffect(() => {
    // An editor that nothing was typed in would hide what a job has written to the file since.
    if (!isUnsaved(useDrafts.getState()[path])) dropDraft(path);
    if (query.edit) void attempt(() => startEditing(path));
  }, [query, path]);

  // The editor takes the focus with it when it closes.
  useEffect(() => {
    if (!isEditing) return;
    return () => {
      if (document.activeElement === document.body) root.current?.focus();
    };
  }, [isEditing]);

  const change: ViewProps["change"] = (changes) => setView((current) => ({ ...current, ...changes }));
  return (
    <div ref={root} className="fill viewer" tabIndex={-1}>
      {isEditing ? (
        <FileEditor path={path} takesFocus={!isResumed} />
      ) : (
        <Contents {...{ path, view, change, isVisible }} />
      )}
    </div>
  );
}

function Contents({ isVisible, ...props }: ViewProps & { isVisible: boolean }): ReactNode {
  const { path, view } = props;
  const { data, error, refetch, isPlaceholderData } = useQuery({
    ...pageQuery({ path, merge: view.folderAs === "merged", encoding: view.encoding, ...view.place }),
    placeholderData: keepPreviousData,
    enabled: isVisible,
  });
  if (hasCode(error, "FileNotFoundException")) {
    return (
      <EmptyState icon={FileQuestion} title={t("missingTitle")}>
        {t("missing", { path })}
      </EmptyState>
    );
  }
  if (view.folderAs === "listing") return <FolderListing {...props} />;
  // A page already on screen stays through a lost connection.
  if (error && !(data && hasCode(error, "unreachable"))) {
    const retry = (): unknown =>
      Object.keys(view.place).length > 0 ? props.change({ place: {} }) : refetch();
    return <ErrorState error={error} onRetry={retry} />;
  }
  if (!data) return <Loading />;
  return data.kind === "folder" ? (
    <FolderListing {...props} />
  ) : (
    <TextViewer {...props} page={data} isStale={isPlaceholderData} />
  );
}
