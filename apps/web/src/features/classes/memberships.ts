import type { Membership } from "@howdah/protocol/classes";
import { currentUser, useSession } from "../../api/session.ts";

/** The user's classes, the newest first. Empty for a person learning alone. */
export function useClasses(): Membership[] {
  return useSession((session) => session.user!.classes);
}

export function taughtClasses(): Membership[] {
  return currentUser().classes.filter(({ role }) => role === "teacher");
}
