import type { HdfsStatus } from "./file-system.ts";
import { FileSystemError } from "./file-system-error.ts";
import { permissionText } from "./permission-text.ts";

export const ACCESS_BITS = { EXECUTE: 1, WRITE: 2, READ: 4, READ_EXECUTE: 5, ALL: 7 } as const;
export type Access = keyof typeof ACCESS_BITS;

/** What a user may read of others' files is not a matter of modes: see `UserView`. */
export function isGranted(
  user: string,
  entry: { owner: string; permission: number },
  access: Access,
): boolean {
  const granted = entry.owner === user ? entry.permission >> 6 : entry.permission | ACCESS_BITS.READ_EXECUTE;
  return (granted & ACCESS_BITS[access]) === ACCESS_BITS[access];
}

export function accessDenied(user: string, status: HdfsStatus, access: Access): FileSystemError {
  const { owner, group, path } = status;
  const mode = (status.isDirectory ? "d" : "-") + permissionText(status.permission);
  return new FileSystemError(
    "AccessControlException",
    `Permission denied: user=${user}, access=${access}, inode="${path}":${owner}:${group}:${mode}`,
    path,
  );
}

export function notOwner(user: string, path: string): FileSystemError {
  const message = `Permission denied. user=${user} is not the owner of inode=${path}`;
  return new FileSystemError("AccessControlException", message, path);
}
