import * as routes from "@howdah/protocol/accounts";
import { classOfCode, joinAsStudent } from "../classes/joining.ts";
import type { FeatureContext } from "../feature.ts";
import { signedOut } from "../http/api-error.ts";
import { followValue } from "../socket/follow.ts";
import { accountOf } from "./account.ts";
import type { Credentials } from "./credentials.ts";
import { refusals } from "./errors.ts";
import type { Sessions } from "./sessions.ts";

export function ownAccountRoutes(
  context: FeatureContext,
  sessions: Sessions,
  credentials: Credentials,
): void {
  const { api, hub, folder, classes } = context;

  api.handle(routes.getMe, ({ user }) => accountOf(context, user));

  hub.serve(routes.accountTopic, (subscription) =>
    followValue(subscription, [classes.watch], () => accountOf(context, subscription.user)),
  );

  api.handle(routes.joinClass, async ({ user, body: { code } }) => {
    const classId = classOfCode(folder, code);
    await classes.edit(classId, () => joinAsStudent(context, user, code));
    return classes.requireMember(user, classId);
  });

  api.handle(routes.signOutElsewhere, async ({ user, request }) => {
    await folder.commit(() => sessions.endOthers(user, request));
    hub.dropEndedSessions(user);
  });

  api.handle(routes.changePassword, async ({ user, body, request, reply }) => {
    if (accountOf(context, user).password === "own") {
      if (!(await credentials.check(user, body.current, request.ip, sessions.proofsOf(request))))
        throw refusals.wrongCurrentPassword();
    } else if (await credentials.matches(user, body.password)) throw refusals.passwordUnchanged();
    const hash = await credentials.hashChosen(user, body.password);
    await folder.commit(() => {
      // A reset made while this was being hashed must stand.
      if (!request.session!.isLive()) throw signedOut();
      credentials.setOwn(user, hash);
      sessions.endOthers(user, request);
    });
    hub.dropEndedSessions(user);
    sessions.giveProof(reply, hash);
    return accountOf(context, user);
  });
}
