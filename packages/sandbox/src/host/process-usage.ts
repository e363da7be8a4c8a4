import { readFileSync } from "node:fs";

export interface Usage {
  readonly cpuMs: number;
  /** Resident. */
  readonly megabytes: number;
}

/** Linux counts a process's times in hundredths of a second, whatever the kernel's own clock. */
const TICK_MS = 10;

/** Leaves out the processes that have just ended. */
export async function usageOf(processIds: readonly number[]): Promise<Map<number, Usage>> {
  // On Linux pidusage keeps a file open for every process that it has seen, and never closes some.
  if (process.platform === "linux") return new Map(processIds.flatMap(readProc));
  const { default: pidusage } = await import("pidusage");
  // It rejects when all of them have ended.
  const stats = await pidusage([...processIds]).catch(() => ({}));
  // Its history serves CPU percentages, which are not used here, and keeps a timer running.
  pidusage.clear();
  return new Map(
    Object.values(stats).flatMap((stat) =>
      stat ? [[stat.pid, { cpuMs: stat.ctime, megabytes: stat.memory / 2 ** 20 }]] : [],
    ),
  );
}

/** For a process that is about to be killed. Only Linux tells without a wait, and elsewhere this is 0. */
export function cpuMsNow(processId: number): number {
  return process.platform === "linux" ? (readProc(processId)[0]?.[1].cpuMs ?? 0) : 0;
}

function readProc(processId: number): [number, Usage][] {
  try {
    const stat = readFileSync(`/proc/${processId}/stat`, "utf8");
    const kibibytes = /^VmRSS:\s+(\d+)/m.exec(readFileSync(`/proc/${processId}/status`, "utf8"))?.[1] ?? 0;
    // proc(5): utime and stime are the 12th and 13th fields after the name.
    const [user, system] = stat
      .slice(stat.lastIndexOf(")") + 2)
      .split(" ")
      .slice(11);
    const cpuMs = (Number(user) + Number(system)) * TICK_MS;
    return [[processId, { cpuMs, megabytes: Number(kibibytes) / 1024 }]];
  } catch {
    return [];
  }
}
