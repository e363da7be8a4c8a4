import { getRevision, listRevisions, type Revision, restoreRevision } from "@howdah/protocol/project-tree";
import type { ProjectFile } from "@howdah/protocol/projects";
import { useQuery } from "@tanstack/react-query";
import { History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ListBox, ListBoxItem } from "react-aria-components";
import { call } from "../../../api/client.ts";
import { formatBytes, formatTime } from "../../../i18n/format.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { EmptyState, ErrorState, Loading } from "../../../ui/feedback.tsx";
import { toast } from "../../../ui/toast.tsx";
import { DiffView } from "../../editor/diff-view.tsx";
import { useText } from "../../editor/project-files.ts";
import { t } from "../strings.ts";

interface HistoryDialogProps {
  projectId: number;
  file: ProjectFile;
  close(): void;
}

function Changes({
  projectId,
  path,
  revision,
}: {
  projectId: number;
  path: string;
  revision: number;
}): ReactNode {
  const currentText = useText(path) ?? "";
  const { data, error, refetch } = useQuery({
    queryKey: ["revision", revision],
    queryFn: () => call(getRevision, { params: { projectId, revision } }),
    staleTime: Infinity,
  });
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) return <Loading />;
  return (
    <>
      <p className="muted small">{data.text === currentText ? t("sameAsCurrent") : t("diffHint")}</p>
      <div className="fill history-diff">
        <DiffView path={path} original={data.text} modified={currentText} />
      </div>
    </>
  );
}

export function HistoryDialog({ projectId, file, close }: HistoryDialogProps): ReactNode {
  const isText = useText(file.path) !== undefined;
  const { data, error, refetch } = useQuery({
    queryKey: ["revisions", file.id],
    queryFn: () => call(listRevisions, { params: { projectId, fileId: file.id } }),
    gcTime: 0,
  });
  // The newest version is the file as it is, unless something that is not text has replaced it.
  const earlier = data?.slice(isText ? 1 : 0);
  const [chosenRevision, setChosenRevision] = useState<number>();
  const chosen = earlier?.find(({ revision }) => revision === chosenRevision) ?? earlier?.[0];

  async function restore({ revision, savedAtMs }: Revision): Promise<void> {
    await call(restoreRevision, { params: { projectId, revision } });
    close();
    toast(t("versionRestored", { time: formatTime(savedAtMs) }), { tone: "success" });
  }

  function content(): ReactNode {
    if (error) return <ErrorState error={error} onRetry={refetch} />;
    if (!earlier) return <Loading />;
    if (!chosen) {
      return (
        <EmptyState icon={History} title={t("noHistory")}>
          {t("noHistoryHint")}
        </EmptyState>
      );
    }
    return (
      <div className="history">
        <ListBox
          className="scroll"
          aria-label={t("versions")}
          autoFocus
          selectionMode="single"
          selectionBehavior="replace"
          disallowEmptySelection
          escapeKeyBehavior="none"
          selectedKeys={[chosen.revision]}
          onSelectionChange={([revision]) => setChosenRevision(revision as number)}
        >
          {earlier.map(({ revision, savedAtMs, sizeBytes }) => (
            <ListBoxItem key={revision} id={revision} className="option" textValue={formatTime(savedAtMs)}>
              <span className="grow">{formatTime(savedAtMs)}</span>
              <span className="muted small">{formatBytes(sizeBytes)}</span>
            </ListBoxItem>
          ))}
        </ListBox>
        <div className="fill">
          <Changes projectId={projectId} path={file.path} revision={chosen.revision} />
        </div>
      </div>
    );
  }

  return (
    <Dialog
      title={t("historyOf", { path: file.path })}
      size="large"
      submitLabel={t("restoreVersion")}
      onClose={close}
      onSubmit={chosen && (() => restore(chosen))}
    >
      {content()}
    </Dialog>
  );
}
