import { realpathSync } from "node:fs";

/** Deno opens nothing below these for a process that lacks any permission, be it through a link. */
const GUARDED_FOLDERS = /^\/(dev|proc|sys)\//;

/** Deno's flags cannot spell a path with a comma. On Windows, a lock on a file would keep its other readers out. */
export function canBeLent(path: string): boolean {
  return process.platform !== "win32" && !path.includes(",") && !GUARDED_FOLDERS.test(realpathSync(path));
}
