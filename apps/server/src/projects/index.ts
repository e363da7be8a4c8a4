import type { Course } from "@howdah/course";
import type { FeatureContext } from "../feature.ts";
import { listRoutes } from "./list-routes.ts";
import { Templates } from "./templates.ts";
import { projectTopics } from "./topics.ts";
import { transferRoutes } from "./transfer-routes.ts";
import { treeRoutes } from "./tree-routes.ts";

export function projectsFeature(context: FeatureContext, course: Course): void {
  const templates = new Templates(context, course);
  listRoutes(context, course, templates);
  treeRoutes(context, course);
  transferRoutes(context);
  projectTopics(context, templates);
}
