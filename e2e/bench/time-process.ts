import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";

export interface Timing {
  seconds: number;
  /** Peak resident memory, of the process itself and of its largest sandbox. Known on Linux only. */
  peakMegabytes?: number;
  workerPeakMegabytes?: number;
}

const SAMPLE_MILLISECONDS = 25;

/** Times a whole process, from its start to its exit. Throws if it fails. */
export async function timeProcess(
  command: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
  cwd?: string,
): Promise<Timing> {
  const started = performance.now();
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let errors = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    errors = (errors + text).slice(-4000);
  });
  const timing: Timing = { seconds: 0 };
  const sampler = setInterval(() => sampleMemory(child.pid!, timing), SAMPLE_MILLISECONDS);
  const [code] = await once(child, "close").finally(() => clearInterval(sampler));
  if (code !== 0) throw new Error(`${command} ${args.join(" ")} ended with code ${code}:\n${errors}`);
  return { ...timing, seconds: (performance.now() - started) / 1000 };
}

function sampleMemory(pid: number, timing: Timing): void {
  timing.peakMegabytes = highWaterMark(readProc(`${pid}/status`)) ?? timing.peakMegabytes;
  for (const child of readProc(`${pid}/task/${pid}/children`).match(/\d+/g) ?? []) {
    const status = readProc(`${child}/status`);
    if (!status.startsWith("Name:\tdeno")) continue;
    timing.workerPeakMegabytes = Math.max(timing.workerPeakMegabytes ?? 0, highWaterMark(status) ?? 0);
  }
}

/** The kernel keeps the peak, so a spike between two samples is not missed. */
function highWaterMark(status: string): number | undefined {
  const kibibytes = /^VmHWM:\s+(\d+)/m.exec(status)?.[1];
  return kibibytes ? (Number(kibibytes) * 1024) / 1e6 : undefined;
}

/** Empty if the process has just ended, or the system has no /proc. */
export function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}
