import { createContext, Script } from "node:vm";

let timed: { script: Script; context: { work?: () => unknown } } | undefined;

/** `vm` is the only way to interrupt synchronous work. It runs our own code, never the student's. */
function withTimeout<Result>(milliseconds: number, work: () => Result): Result {
  timed ??= { script: new Script("work()"), context: createContext({}) };
  timed.context.work = work;
  return timed.script.runInContext(timed.context, { timeout: Math.max(1, Math.ceil(milliseconds)) });
}

export function isTimeout(error: unknown): boolean {
  return (error as { code?: string } | undefined)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
}

/** Gives the way to ask how many milliseconds this thread has worked since. Time spent waiting for a core is left out. */
export function startWorkClock(): () => number {
  const [startedAt, usage] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(usage);
    // The CPU time is that of all threads, so the time that has passed is a bound too.
    return Math.min((user + system) / 1000, performance.now() - startedAt);
  };
}

/** Stops work that takes too long. A busy machine is not held against it, so it may be started again. */
export function withWorkLimit<Result>(milliseconds: number, work: () => Result): Result {
  const worked = startWorkClock();
  // Each turn is longer by the clock, or work that gets a small share of a core would never fit into one.
  for (let stretch = 1; ; stretch *= 2) {
    try {
      return withTimeout((milliseconds - worked()) * stretch, work);
    } catch (error) {
      if (!isTimeout(error) || worked() >= milliseconds) throw error;
    }
  }
}
