import type { Membership } from "@howdah/protocol/classes";
import { useSession } from "../../api/session.ts";

/** The user's classes, the newest first. Empty for a person learning alone. */
export function useClasses(): Membership[] {
  return useSession((session) => session.user!.classes);
}
