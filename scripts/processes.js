// The .js scripts are plain JavaScript because they must run before anything is installed.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Runs a command in the checkout, on this terminal, and tells whether it succeeded. */
export function attempt(command, args, options = {}) {
  return spawnSync(command, args, { cwd: root, stdio: "inherit", ...options }).status === 0;
}

/** Runs a script of an installed package. Its link in `.bin` would need a shell on Windows. */
export function attemptTool(script, args, options) {
  return attempt(process.execPath, [join(root, "node_modules", script), ...args], options);
}

export function attemptNpm(args, options) {
  const npm = process.env.npm_execpath;
  return npm ? attempt(process.execPath, [npm, ...args], options) : attempt("npm", args, options);
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
