import type { User } from "@howdah/protocol/accounts";
import { type Access, accessRules } from "@howdah/protocol/route";
import { signedOut } from "./api-error.ts";

export interface Session {
  readonly user: User;
  /** False once the session has expired or been ended. */
  isLive(): boolean;
  /** Throws unless the rule lets the user in. */
  require(access: Access, classId: number | undefined): void;
}

export function requireRule(access: unknown, subject: string): void {
  if (!accessRules.includes(access as Access)) throw new Error(`${subject} states no access rule.`);
}

export function checkAccess(access: Access, session: Session | undefined, params: unknown): void {
  if (access === "anyone") return;
  if (!session) throw signedOut();
  const { classId } = (params ?? {}) as { classId?: unknown };
  session.require(access, classId === undefined ? undefined : Number(classId));
}
