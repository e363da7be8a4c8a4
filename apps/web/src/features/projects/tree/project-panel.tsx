import { FilePlus, FolderKanban } from "lucide-react";
import { type ReactNode, useEffect, useMemo } from "react";
import { isVisit } from "../../../api/visit.ts";
import { Button } from "../../../ui/button.tsx";
import { EmptyState, Loading } from "../../../ui/feedback.tsx";
import { attempt } from "../../../ui/toast.tsx";
import { Tree } from "../../../ui/tree.tsx";
import { CommandScope } from "../../../workbench/command-scope.tsx";
import { runCommand } from "../../../workbench/commands.ts";
import { activeSourcePath, useDocuments, useProjectId } from "../../../workbench/documents.ts";
import { useProjectEntries } from "../../editor/project-files.ts";
import { droppedItems } from "../../hdfs/uploads/local-files.ts";
import { useProjectList } from "../project-list.ts";
import { t } from "../strings.ts";
import { addItems, moveInto, openFile } from "./entry-actions.ts";
import { nodesByFolder } from "./tree-nodes.ts";
import { reveal, useTreeState } from "./tree-state.ts";

export function ProjectPanel(): ReactNode {
  const hasNoProject = useProjectList(({ projects }) => projects?.length === 0);
  const projectId = useProjectId();
  const entries = useProjectEntries();
  const activePath = useDocuments(activeSourcePath);
  const { expanded, selected } = useTreeState();
  const folders = useMemo(() => nodesByFolder(entries ?? []), [entries]);
  const items = useMemo(
    () => [...folders.values()].flat().filter(({ id }) => selected.has(id)),
    [folders, selected],
  );

  useEffect(() => () => useTreeState.setState(useTreeState.getInitialState()), [projectId]);
  useEffect(() => (activePath === undefined ? undefined : reveal(activePath)), [activePath, projectId]);

  if (hasNoProject && isVisit()) return <EmptyState icon={FolderKanban} title={t("noProject")} />;
  if (hasNoProject) {
    const action = (
      <Button variant="primary" onPress={() => runCommand("project.new")}>
        {t("newProject")}
      </Button>
    );
    return (
      <EmptyState icon={FolderKanban} title={t("noProject")} actions={action}>
        {t("noProjectHint")}
      </EmptyState>
    );
  }
  if (!entries) return <Loading />;
  if (entries.length === 0 && !isVisit()) {
    const action = <Button onPress={() => runCommand("entry.new-driver")}>{t("newDriver")}</Button>;
    return (
      <EmptyState icon={FilePlus} title={t("noFiles")} actions={action}>
        {t("noFilesHint")}
      </EmptyState>
    );
  }
  return (
    <CommandScope scope="project" items={items}>
      <Tree
        label={t("projectFiles")}
        roots={folders.get("") ?? []}
        childrenOf={({ id }) => folders.get(id) ?? []}
        expanded={expanded}
        onExpandedChange={(ids) => useTreeState.setState({ expanded: ids })}
        selected={selected}
        onSelectedChange={(ids) => useTreeState.setState({ selected: ids })}
        onOpen={({ id }) => openFile(id, false)}
        onMove={(nodes, folder) => attempt(() => moveInto(folder?.id ?? "", nodes))}
        onDropFiles={(transfer, folder) =>
          attempt(async () => addItems(folder?.id ?? "", await droppedItems(transfer)))
        }
      />
    </CommandScope>
  );
}
