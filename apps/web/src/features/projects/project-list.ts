import { type Project, projectListTopic } from "@howdah/protocol/projects";
import { create } from "zustand";
import { subscribe } from "../../api/socket.ts";
import { workbenchPath } from "../../api/visit.ts";
import { toastError } from "../../ui/toast.tsx";
import {
  activeUrl,
  currentProjectId,
  openDocument,
  openProject,
  showDocument,
  useProjectId,
} from "../../workbench/documents.ts";
import { sourceRoute } from "../../workbench/routes.ts";

/** `projects` is undefined until the server has answered. */
export const useProjectList = create((): { projects?: Project[] } => ({}));

export function useCurrentProject(): Project | undefined {
  const projectId = useProjectId();
  return useProjectList(({ projects }) => projects?.find(({ id }) => id === projectId));
}

export function currentProject(): Project | undefined {
  return useProjectList.getState().projects?.find(({ id }) => id === currentProjectId());
}

/** The `params` of a route of the current project. */
export function projectParams(): { projectId: number } {
  return { projectId: currentProjectId()! };
}

export function switchTo(project: Project | undefined, focus = true): void {
  if (project?.id === currentProjectId()) return;
  openProject(project?.id);
  if (project?.mainFile) {
    openDocument(sourceRoute.url({ projectId: project.id, path: project.mainFile }), { focus });
  }
}

/** Keeps the list current, and keeps the workbench on a project that exists. */
export function followProjectList(): void {
  subscribe(projectListTopic, {
    params: () => ({}),
    onEvent(projects) {
      useProjectList.setState({ projects });
      if (currentProject()) return;
      // A page that was opened on a class, a job or an HDFS file keeps that in front.
      const opened = currentProjectId() === undefined ? activeUrl() : undefined;
      switchTo(projects[0], workbenchPath() === "/");
      if (opened) showDocument(opened);
    },
    onError: toastError,
  });
}
