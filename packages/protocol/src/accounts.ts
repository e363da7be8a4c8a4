import { z } from "zod";
import { FirstPassword, FullName, Membership, Person, UserName } from "./classes.ts";
import { route } from "./route.ts";
import { topic } from "./socket.ts";

export interface User {
  id: number;
  /** Also the user's name in HDFS, whose home is `/user/NAME`. */
  name: string;
  /** During a visit: the member of staff who is looking at this student's work. */
  visitor?: User;
}

/** Whoever is really at the keyboard. Limits on work in progress count against them. */
export function actorOf(user: User): User {
  return user.visitor ?? user;
}

export const Account = Person.extend({
  isOwner: z.boolean(),
  /** Whether they may make classes. */
  isTeacher: z.boolean(),
  /** A first password is one that staff have handed out. */
  password: z.enum(["none", "first", "own"]),
  classes: z.array(Membership),
});
export type Account = z.infer<typeof Account>;

/** A sign-in link is `/sign-in#TOKEN`. The token follows `#` so that no log or link preview sees it. */
export const signInPagePath = "/sign-in";

/** A class's link is `/join#CODE`. */
export const joinPagePath = "/join";

export const minPasswordLength = 8;
const TypedPassword = z.string().max(200);
const NewPassword = TypedPassword.min(minPasswordLength);
const TypedName = z.string().trim().max(200);
const Code = z.string().max(100);

export const getMe = route({
  method: "GET",
  path: "/me",
  summary: "The signed-in user or, during a visit, the student",
  access: "workspace",
  allowsFirstPassword: true,
  response: Account,
});

/** At once, and whenever the user's classes change. */
export const accountTopic = topic({
  name: "account",
  access: "signed-in",
  params: z.object({}),
  event: Account,
});

export const getSignInOptions = route({
  method: "GET",
  path: "/sign-in-options",
  summary: "Whether anyone here has a password, and whether any class has a code",
  access: "anyone",
  response: z.object({ hasPasswords: z.boolean(), hasClassCodes: z.boolean() }),
});

/** Errors: `sign-in-link-invalid`. */
export const signIn = route({
  method: "POST",
  path: "/session",
  summary: "Trade the token of a one-time link for a session cookie",
  access: "anyone",
  body: z.object({ token: z.string().max(200) }),
  response: Account,
});

/** Errors: `wrong-password`, `too-many-attempts` (details: minutes), `no-class`. */
export const signInWithPassword = route({
  method: "POST",
  path: "/password-session",
  summary: "Trade a name and a password for a session cookie, which ends with the browser unless it stays",
  access: "anyone",
  body: z.object({ name: TypedName, password: TypedPassword, stays: z.boolean().default(false) }),
  response: Account,
});

/** Errors: those of `joinClass`, `id-has-account`, `password-is-id`, `too-many-attempts`. */
export const signUp = route({
  method: "POST",
  path: "/sign-ups",
  summary: "Join a class by its code and sign in, with a new account or with an existing one's password",
  access: "anyone",
  body: z.object({ code: Code, name: UserName, fullName: FullName, password: NewPassword }),
  response: Account,
});

/** Errors: `wrong-class-code`, `staff-cannot-join`, `removed-from-class`, `class-full`. */
export const joinClass = route({
  method: "POST",
  path: "/me/classes",
  summary: "Join one more class by its code",
  access: "signed-in",
  body: z.object({ code: Code }),
  response: Membership,
});

export const signOut = route({
  method: "DELETE",
  path: "/session",
  summary: "End this session",
  access: "signed-in",
  allowsFirstPassword: true,
});

export const signOutElsewhere = route({
  method: "DELETE",
  path: "/other-sessions",
  summary: "End the user's sessions in every other browser",
  access: "signed-in",
});

/** Errors: `wrong-current-password`, `password-is-id`, `password-unchanged`, `too-many-attempts`. */
export const changePassword = route({
  method: "PUT",
  path: "/me/password",
  summary: "Choose a password, and end all other sessions. The current one is needed if the user chose it",
  access: "signed-in",
  allowsFirstPassword: true,
  body: z.object({ current: TypedPassword.default(""), password: NewPassword }),
  response: Account,
});

export const listTeachers = route({
  method: "GET",
  path: "/teachers",
  summary: "Those who may make classes, besides the owner",
  access: "owner",
  response: z.array(Person),
});

/** Errors: `id-conflict` (details: name), if that is a student. */
export const addTeacher = route({
  method: "POST",
  path: "/teachers",
  summary: "Let someone make classes. Gives a first password if the account is new",
  access: "owner",
  body: z.object({ name: UserName, fullName: FullName }),
  response: z.array(FirstPassword),
});

export const removeTeacher = route({
  method: "DELETE",
  path: "/teachers/:userId",
  summary: "Stop someone from making classes. They keep those that they have",
  access: "owner",
  params: z.object({ userId: z.coerce.number().int() }),
});

/** Errors: `no-such-account` (details: name). */
export const resetAnyPassword = route({
  method: "POST",
  path: "/password-resets",
  summary: "Give any other account a new first password, and end its sessions",
  access: "owner",
  body: z.object({ name: TypedName }),
  response: z.array(FirstPassword),
});
