import type { FeatureContext } from "../feature.ts";
import type { Credentials } from "./credentials.ts";
import { ownAccountRoutes } from "./own-account-routes.ts";
import { ownerRoutes } from "./owner-routes.ts";
import type { Sessions } from "./sessions.ts";
import { signInRoutes } from "./sign-in-routes.ts";

export function accountsFeature(context: FeatureContext, sessions: Sessions, credentials: Credentials): void {
  signInRoutes(context, sessions, credentials);
  ownAccountRoutes(context, sessions, credentials);
  ownerRoutes(context, credentials);
}
