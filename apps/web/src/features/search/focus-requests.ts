import { create } from "zustand";

/** Counts the times that the user has asked for the search field. */
export const useFocusRequests = create(() => 0);
