import type { Credentials } from "../accounts/credentials.ts";
import type { FeatureContext } from "../feature.ts";
import { classRoutes } from "./class-routes.ts";
import type { DailyQuotas } from "./daily-quotas.ts";
import { dataSetRoutes } from "./data-set-routes.ts";
import { memberRoutes } from "./member-routes.ts";
import { rosterRoutes } from "./roster/roster-routes.ts";

export function classesFeature(context: FeatureContext, credentials: Credentials, quotas: DailyQuotas): void {
  classRoutes(context, quotas);
  memberRoutes(context, credentials);
  rosterRoutes(context, credentials);
  dataSetRoutes(context);
}
