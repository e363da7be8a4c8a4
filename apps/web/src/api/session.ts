import type { User } from "@howdah/protocol/accounts";
import { create } from "zustand";

export const useSession = create((): { user?: User; isSignedOut: boolean; signInError?: string } => ({
  isSignedOut: false,
}));

/** Features start only once someone is signed in. */
export function currentUser(): User {
  return useSession.getState().user!;
}
