import { logData } from "./logs.ts";

/** The labs' made-up inputs, by their paths in `content/labs`. They are committed, so that a lab is a plain folder. */
export const courseData: Record<string, string> = {
  ...logData,
};
