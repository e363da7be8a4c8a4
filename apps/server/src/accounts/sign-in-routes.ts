import * as routes from "@howdah/protocol/accounts";
import type { FastifyReply } from "fastify";
import { classOfCode, joinAsStudent } from "../classes/joining.ts";
import type { FeatureContext } from "../feature.ts";
import { accountOf, hasPlace } from "./account.ts";
import type { Credentials } from "./credentials.ts";
import { refusals } from "./errors.ts";
import type { Sessions } from "./sessions.ts";
import { Tokens } from "./tokens.ts";
import { findPerson, insertUser, isReserved } from "./users.ts";

export function signInRoutes(context: FeatureContext, sessions: Sessions, credentials: Credentials): void {
  const { api, hub, folder, classes } = context;
  const links = new Tokens(folder, "link");

  function accountAfterPassword(user: routes.User, hash: string, reply: FastifyReply): routes.Account {
    const account = accountOf(context, user);
    if (account.password === "own") sessions.giveProof(reply, hash);
    return account;
  }

  api.handle(routes.getSignInOptions, () => ({
    hasPasswords: folder.sql("SELECT 1 FROM users WHERE password_hash IS NOT NULL").get() !== undefined,
    hasClassCodes: folder.sql("SELECT 1 FROM classes WHERE join_code IS NOT NULL").get() !== undefined,
  }));

  api.handle(routes.signIn, async ({ body, reply }) => {
    const user = await links.spend(body.token);
    if (!user) throw refusals.linkInvalid();
    await sessions.start(user, reply, { stays: true });
    return accountOf(context, user);
  });

  api.handle(routes.signInWithPassword, async ({ body, request, reply }) => {
    // An input method for Chinese may type an id in full-width letters.
    const user = findPerson(folder, body.name.normalize("NFKC"));
    const hash =
      user && (await credentials.check(user, body.password, request.ip, sessions.proofsOf(request)));
    if (!user || !hash) throw refusals.wrongPassword();
    await sessions.start(user, reply, {
      stays: body.stays,
      first() {
        if (!credentials.isCurrent(user, hash)) throw refusals.wrongPassword();
        if (!hasPlace(accountOf(context, user))) throw refusals.noClass();
      },
    });
    return accountAfterPassword(user, hash, reply);
  });

  api.handle(routes.signUp, async ({ body: { code, name, fullName, password }, request, reply }) => {
    const classId = classOfCode(folder, code);
    if (isReserved(name)) throw refusals.idConflict(name);
    const known = findPerson(folder, name);
    const hash = await (known
      ? credentials.check(known, password, request.ip, sessions.proofsOf(request))
      : credentials.hashForSignUp(classId, name, password));
    if (!hash) throw refusals.idHasAccount();
    const user = await classes.edit(classId, () => {
      if (!known && findPerson(folder, name)) throw refusals.idHasAccount();
      const student = known ?? insertUser(folder, name, fullName);
      if (!known) credentials.setOwn(student, hash);
      else if (!credentials.isCurrent(known, hash)) throw refusals.idHasAccount();
      joinAsStudent(context, student, code);
      return student;
    });
    await sessions.start(user, reply, { stays: false });
    return accountAfterPassword(user, hash, reply);
  });

  api.handle(routes.signOut, async ({ user, request, reply }) => {
    await sessions.end(request, reply);
    hub.dropEndedSessions(user);
  });
}
