import { isHostFault } from "@howdah/jobs/run/problems";
import type { Problem } from "@howdah/protocol/problem";
import type { RunEvent } from "@howdah/protocol/run-event";

const TRIES = 2;

/**
 * Gives the result of a try in which the host let no run down, and throws if there is none, since a mark
 * would then blame the student. `work` must pass its runs' events to `watch`.
 */
export async function withoutHostFault<Result>(
  work: (watch: (event: RunEvent) => void) => Promise<Result>,
  discard?: (result: Result) => Promise<void>,
): Promise<Result> {
  for (let tries = 1; ; tries++) {
    let fault: Problem | undefined;
    const result = await work((event) => {
      if (event.type === "problem" && isHostFault(event.problem)) fault ??= event.problem;
    });
    if (!fault) return result;
    await discard?.(result);
    if (tries === TRIES)
      throw new Error(`Marking was cut short by a fault of this machine. ${fault.message}`);
  }
}
