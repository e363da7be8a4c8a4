import { readdirSync, readlinkSync } from "node:fs";
import { readProc } from "../time-process.ts";

/** The process and all that it has started. Like the rest of this file, it needs Linux. */
export function processTree(pid: number): number[] {
  const children = readProc(`${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
  return [pid, ...children.flatMap((child) => processTree(Number(child)))];
}

/** Each process's own resident memory, and that of each program's files once, since its processes share it. */
export function treeMegabytes(pid: number): number {
  let ownKibibytes = 0;
  const sharedKibibytes = new Map<string, number>();
  for (const member of processTree(pid)) {
    const status = readProc(`${member}/status`);
    const field = (name: string): number =>
      Number(new RegExp(`^${name}:\\s+(\\d+)`, "m").exec(status)?.[1] ?? 0);
    const [program = ""] = status.split("\n", 1);
    ownKibibytes += field("RssAnon") + field("RssShmem");
    sharedKibibytes.set(program, Math.max(sharedKibibytes.get(program) ?? 0, field("RssFile")));
  }
  return ([...sharedKibibytes.values()].reduce((sum, shared) => sum + shared, ownKibibytes) * 1024) / 1e6;
}

/** What each of the process's descriptors is open on: files, sockets and pipes. */
export function openFiles(pid: number): string[] {
  return readdirSync(`/proc/${pid}/fd`).flatMap((descriptor) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${descriptor}`);
    } catch {
      return [];
    }
  });
}
