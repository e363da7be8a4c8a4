export { builtInLocation } from "./built-in/built-in-location.ts";
export type { Location } from "./location.ts";
export { executeRun, type RunOutcome, type RunRequest } from "./run/execute-run.ts";
export type { RunLimits } from "./run/limits.ts";
