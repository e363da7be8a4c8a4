import { z } from "zod";
import { Membership, Person } from "./classes.ts";
import { route } from "./route.ts";

/** `name` is also the user's name in HDFS, whose home is `/user/NAME`. */
export const User = z.object({ id: z.int(), name: z.string() });
export type User = z.infer<typeof User>;

export const Account = Person.extend({
  isOwner: z.boolean(),
  /** Whether they may make classes. */
  isTeacher: z.boolean(),
  classes: z.array(Membership),
});
export type Account = z.infer<typeof Account>;

/** A sign-in link is `/sign-in#TOKEN`. The token follows `#` so that no log or link preview sees it. */
export const signInPagePath = "/sign-in";

export const getMe = route({
  method: "GET",
  path: "/me",
  summary: "The signed-in user",
  access: "signed-in",
  response: Account,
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

export const signOut = route({
  method: "DELETE",
  path: "/session",
  summary: "End this session",
  access: "signed-in",
});
