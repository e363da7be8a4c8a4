import type { User } from "@howdah/protocol/accounts";
import { type Access, accessRules } from "@howdah/protocol/route";
import { signedOut } from "./api-error.ts";

export interface Session {
  readonly user: User;
  /** False once the session has expired or been ended. */
  isLive(): boolean;
}

export function requireRule(access: unknown, subject: string): void {
  if (!accessRules.includes(access as Access)) throw new Error(`${subject} states no access rule.`);
}

export function checkAccess(access: Access, session: Session | undefined): void {
  if (access !== "anyone" && !session) throw signedOut();
}
