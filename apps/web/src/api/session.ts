import type { Account } from "@howdah/protocol/accounts";
import { create } from "zustand";

export const useSession = create((): { user?: Account; isSignedOut: boolean; signInError?: string } => ({
  isSignedOut: false,
}));

/** Features start only once someone is signed in. */
export function currentUser(): Account {
  return useSession.getState().user!;
}
