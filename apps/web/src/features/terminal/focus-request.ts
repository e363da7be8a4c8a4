import { create } from "zustand";

/** Whether the terminal should take the keyboard as soon as it has loaded and is shown. */
export const useFocusRequest = create(() => false);
