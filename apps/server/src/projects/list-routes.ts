import type { Course } from "@howdah/course";
import {
  createProject,
  deleteProject,
  listDeletedProjects,
  listProjects,
  listProjectTemplates,
  renameProject,
  restoreProject,
} from "@howdah/protocol/projects";
import type { FeatureContext } from "../feature.ts";
import type { Templates } from "./templates.ts";

export function listRoutes({ api, projects }: FeatureContext, course: Course, templates: Templates): void {
  api.handle(listProjects, async ({ user }) => {
    await templates.welcome(user);
    return projects.listOf(user).all();
  });

  api.handle(listProjectTemplates, () => course.projects);

  api.handle(createProject, ({ user, body }) => templates.create(user, body.name, body.templateId));

  api.handle(renameProject, ({ user, params, body }) =>
    projects.editList(user, (list) => list.rename(params.projectId, body.name)),
  );

  api.handle(deleteProject, ({ user, params }) =>
    projects.editList(user, (list) => list.delete(params.projectId)),
  );

  api.handle(listDeletedProjects, ({ user }) => projects.listOf(user).deleted());

  api.handle(restoreProject, ({ user, params }) =>
    projects.editList(user, (list) => list.restore(params.projectId)),
  );
}
