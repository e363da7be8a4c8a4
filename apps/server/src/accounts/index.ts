import { getMe, signIn, signOut } from "@howdah/protocol/accounts";
import type { FeatureContext } from "../feature.ts";
import { ApiError } from "../http/api-error.ts";
import { accountOf } from "./account.ts";
import type { Sessions } from "./sessions.ts";
import { Tokens } from "./tokens.ts";

export function accountsFeature(context: FeatureContext, sessions: Sessions): void {
  const { api, hub, folder } = context;
  const links = new Tokens(folder, "link");

  api.handle(getMe, ({ user }) => accountOf(context, user));

  api.handle(signIn, async ({ body, reply }) => {
    const user = await links.spend(body.token);
    if (!user) {
      const message = "This link has been used or has expired. Run `howdah login-link` for a new one.";
      throw new ApiError(403, "sign-in-link-invalid", message);
    }
    await sessions.start(user, reply);
    return accountOf(context, user);
  });

  api.handle(signOut, async ({ user, request, reply }) => {
    await sessions.end(request, reply);
    hub.dropEndedSessions(user);
  });
}
