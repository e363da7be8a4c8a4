import type { CommandError } from "./command.ts";

const INTERRUPTED = 130;

/** Only once, so that a second Ctrl-C ends the process without waiting for it to clear up. */
export function onInterrupt(stop: () => void): void {
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, stop);
}

/** Gives the exit code of `work`, or a shell's for Ctrl-C. Any other failure becomes what `explain` makes of it. */
export async function untilInterrupted(
  work: (signal: AbortSignal) => Promise<number>,
  explain: (error: Error) => CommandError,
): Promise<number> {
  const stop = new AbortController();
  onInterrupt(() => stop.abort());
  try {
    return await work(stop.signal);
  } catch (error) {
    if (stop.signal.aborted) return INTERRUPTED;
    throw explain(error as Error);
  }
}
