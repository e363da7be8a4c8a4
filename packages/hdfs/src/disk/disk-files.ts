import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  type Stats,
  statSync,
  utimesSync,
} from "node:fs";
import { rm } from "node:fs/promises";
import { DiskReader, MemoryReader } from "@howdah/storage/blobs/blob-reader";
import { errorCode } from "@howdah/storage/errors";
import type { FileStatus, FileTree } from "../file-system.ts";
import { FileSystemError } from "../file-system-error.ts";
import { childPath, compareNames } from "../paths.ts";
import { DiskWriter, SMALL_BYTES } from "./disk-writer.ts";
import { diskError, onDisk, toHostPath, toTreePath } from "./host-paths.ts";

/** These lead to a file that is already open, whose holder would lose it if it were replaced. */
const OPEN_DESCRIPTOR = /^\/(dev\/(stdout|stderr)|(dev|proc\/[^/]+)\/fd\/\d+)$/;

/** The host's own disk, for the command line. Its quick steps block, so a server must not use it. */
export function diskFiles(workingDirectory: string): FileTree {
  return {
    workingDirectory: toTreePath(workingDirectory),

    stat: (path) =>
      onDisk(path, (hostPath) => {
        const stats = statIfThere(hostPath);
        return stats && toStatus(path, stats);
      }),

    list: (path) =>
      onDisk(path, (hostPath) => {
        const stats = statSync(hostPath);
        if (!stats.isDirectory()) return [toStatus(path, stats)];
        const paths = readdirSync(hostPath)
          .sort(compareNames)
          .map((name) => childPath(path, name));
        // A broken link is listed too, so that a copy reports it rather than leave it out in silence.
        return paths.map((child) => toStatus(child, statIfThere(toHostPath(child))));
      }),

    open: (path) =>
      onDisk(path, (hostPath) => {
        const stats = statSync(hostPath);
        if (stats.isDirectory()) throw diskError("EISDIR", path);
        if (!stats.isFile()) throw new FileSystemError("IOException", `${path} (Not a regular file)`, path);
        return stats.size <= SMALL_BYTES
          ? new MemoryReader(readFileSync(hostPath))
          : new DiskReader(hostPath, stats.size);
      }),

    create: (path, options) =>
      onDisk(path, (hostPath) => {
        if (!lstatSync(hostPath, { throwIfNoEntry: false })) return new DiskWriter(path, hostPath, "new");
        const stats = statIfThere(hostPath);
        if (!options?.overwrite || !stats || stats.isDirectory()) throw diskError("EEXIST", path);
        if (!stats.isFile() || OPEN_DESCRIPTOR.test(path)) return new DiskWriter(path, hostPath, "device");
        return new DiskWriter(path, realpathSync(hostPath), "replace");
      }),

    mkdirs: (path) => onDisk(path, (hostPath) => void mkdirSync(hostPath, { recursive: true })),

    setModifiedTime: (path, timeMs) =>
      onDisk(path, (hostPath) => utimesSync(hostPath, new Date(), new Date(timeMs))),

    delete: (path, recursive) =>
      onDisk(path, async (hostPath) => {
        const stats = statIfThere(hostPath, lstatSync);
        if (!stats) return false;
        if (stats.isDirectory() && !recursive) rmdirSync(hostPath);
        else await rm(hostPath, { recursive });
        return true;
      }),
  };
}

export function statIfThere(hostPath: string, stat = statSync): Stats | undefined {
  try {
    return stat(hostPath, { throwIfNoEntry: false });
  } catch (error) {
    if (errorCode(error) === "ENOTDIR" || errorCode(error) === "ELOOP") return undefined;
    throw error;
  }
}

function toStatus(path: string, stats: Stats | undefined): FileStatus {
  return {
    path,
    isDirectory: stats?.isDirectory() ?? false,
    lengthBytes: stats?.isFile() ? stats.size : 0,
    modifiedAtMs: Math.floor(stats?.mtimeMs ?? 0),
  };
}
