import type { LentFile } from "../lent-files.ts";
import { args, type OpenFile, openSync, permissions } from "./deno.ts";

function openAndGiveUpPermissions(files: readonly LentFile[]): OpenFile[] {
  const opened = files.map(({ path, access }) => openSync(path, { [access]: true }));
  for (const name of ["read", "write"] as const) permissions.revokeSync({ name });
  return opened;
}

/** The files that this worker was lent. If anything here throws, the worker ends before it has a program. */
export const openFiles = args[0] === undefined ? [] : openAndGiveUpPermissions(JSON.parse(args[0]));
