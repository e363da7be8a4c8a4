/** The modules of Node's that a script may import, with or without `node:`. */
export const SCRIPT_MODULES = ["fs", "os", "process", "readline", "readline/promises"] as const;
