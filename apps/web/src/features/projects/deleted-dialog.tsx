import { listDeletions, restoreDeletions } from "@howdah/protocol/project-tree";
import { listDeletedProjects, projectLimits, restoreProject } from "@howdah/protocol/projects";
import { useQuery } from "@tanstack/react-query";
import { ArchiveRestore } from "lucide-react";
import type { ReactNode } from "react";
import { call } from "../../api/client.ts";
import { formatTime } from "../../i18n/format.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Badge, EmptyState, ErrorState, Loading } from "../../ui/feedback.tsx";
import { attempt, toast } from "../../ui/toast.tsx";
import { useProjectId } from "../../workbench/documents.ts";
import { t } from "./strings.ts";

interface Deleted {
  key: string;
  name: string;
  isProject: boolean;
  deletedAtMs: number;
  /** Gives the name under which it is back. */
  restore(): Promise<string>;
}

async function deletedProjects(): Promise<Deleted[]> {
  return (await call(listDeletedProjects, {})).map(({ id, name, deletedAtMs }) => ({
    ...{ key: `project-${id}`, name, isProject: true, deletedAtMs },
    restore: async () => (await call(restoreProject, { params: { projectId: id } })).name,
  }));
}

async function deletedEntries(projectId: number): Promise<Deleted[]> {
  const params = { projectId };
  return (await call(listDeletions, { params })).map(({ id, path, deletedAtMs }) => ({
    ...{ key: `entry-${id}`, name: path, isProject: false, deletedAtMs },
    restore: async () => (await call(restoreDeletions, { params, body: { deletionIds: [id] } })).paths[0]!,
  }));
}

/** The user's deleted projects, and what was deleted from the current one. */
export function DeletedDialog({ close }: { close(): void }): ReactNode {
  const projectId = useProjectId();
  const { data, error, refetch } = useQuery({
    queryKey: ["deleted", projectId],
    gcTime: 0,
    async queryFn() {
      const lists = await Promise.all([deletedProjects(), projectId ? deletedEntries(projectId) : []]);
      return lists.flat().sort((a, b) => b.deletedAtMs - a.deletedAtMs);
    },
  });
  const hint = t("deletedHint", { days: projectLimits.keptDeletedDays });

  async function restore(item: Deleted): Promise<void> {
    toast(t("restored", { name: await item.restore() }), { tone: "success" });
    await refetch();
  }

  function content(): ReactNode {
    if (error) return <ErrorState error={error} onRetry={refetch} />;
    if (!data) return <Loading />;
    if (data.length === 0) {
      return (
        <EmptyState icon={ArchiveRestore} title={t("nothingDeleted")}>
          {hint}
        </EmptyState>
      );
    }
    return (
      <>
        <p className="muted">{hint}</p>
        <table className="table deleted-items">
          <thead>
            <tr>
              <th>{t("name")}</th>
              <th>{t("deletedAt")}</th>
              <th>
                <span className="visually-hidden">{t("action")}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {data.map((item) => (
              <tr key={item.key}>
                <td>
                  {item.name} {item.isProject && <Badge>{t("project")}</Badge>}
                </td>
                <td className="muted">{formatTime(item.deletedAtMs)}</td>
                <td>
                  <Button
                    aria-label={t("restoreNamed", { name: item.name })}
                    onPress={() => attempt(() => restore(item))}
                  >
                    {t("restore")}
                  </Button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </>
    );
  }

  return (
    <Dialog title={t("recentlyDeleted")} size="medium" onClose={close}>
      {content()}
    </Dialog>
  );
}
