import { API_MODULES } from "../api.ts";

export const API_ROOT = "file:///hadoop/";

/** As the compiler and the sandbox treat a program: ES2023 and no DOM, whose `Text` would hide a missing import. */
export const COMPILER_OPTIONS = {
  strict: true,
  target: 10, // ES2023
  module: 200, // Preserve
  lib: ["lib.es2023.d.ts"],
  moduleDetection: 3, // Every file is a module.
  allowJs: true,
  allowImportingTsExtensions: true,
  useDefineForClassFields: false,
  useUnknownInCatchVariables: false,
  noEmit: true,
  skipLibCheck: true,
  pathsBasePath: "file:///",
  paths: Object.fromEntries(
    Object.entries(API_MODULES).map(([module, file]) => [module, [`./hadoop/${file}`]]),
  ),
};

export const CONSOLE_DECLARATION = `interface Console {
  /** Prints a line: from \`main\` to the console, from a task to that task's log. */
  log(...data: any[]): void;
  /** Prints a line to standard error. */
  error(...data: any[]): void;
  /** The same as \`log\`. */
  info(...data: any[]): void;
  /** The same as \`error\`. */
  warn(...data: any[]): void;
}
declare var console: Console;
`;
