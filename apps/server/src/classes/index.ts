import type { Credentials } from "../accounts/credentials.ts";
import type { FeatureContext } from "../feature.ts";
import { classRoutes } from "./class-routes.ts";
import { dataSetRoutes } from "./data-set-routes.ts";
import { memberRoutes } from "./member-routes.ts";
import { rosterRoutes } from "./roster/roster-routes.ts";

export function classesFeature(context: FeatureContext, credentials: Credentials): void {
  classRoutes(context, credentials);
  memberRoutes(context, credentials);
  rosterRoutes(context, credentials);
  dataSetRoutes(context);
}
