import { setImmediate } from "node:timers/promises";
import { isOutputClosed } from "@howdah/hdfs/fs-shell/output";
import { consolePrinter } from "@howdah/jobs/console-text";
import type { User } from "@howdah/protocol/accounts";
import type { Language } from "@howdah/protocol/diagnoses/explain";
import type { JobSummary, RunRequest } from "@howdah/protocol/runs";
import { CommandFailure, type Machine, type Streams } from "@howdah/shell";
import { ApiError } from "../http/api-error.ts";
import type { RunService } from "../runs/run-service.ts";
import { Interruption } from "./browser-terminal.ts";

/** The terminal's view of the user's runs. As on a cluster, a run outlives a lost connection. */
export function runControls(
  runs: RunService,
  user: User,
  where: Pick<RunRequest, "projectId" | "location">,
  language?: Language,
): Pick<Machine, "runProgram" | "listJobs" | "killJob"> {
  function start(entry: string, args: readonly string[]): number {
    try {
      return runs.start(user, { ...where, entry, args: [...args] }, "terminal").id;
    } catch (error) {
      throw error instanceof ApiError ? new CommandFailure(error.message) : error;
    }
  }

  /** Prints the run's events, and gives its exit code. */
  async function follow(runId: number, streams: Streams): Promise<number> {
    const print = consolePrinter(language);
    for await (const { events } of runs.follow(user, runId, 0, streams.signal)) {
      for (const event of events) {
        const printed = print(event);
        // A program runs to its end even if nobody reads on, as in `hadoop jar … | head`.
        await (printed && streams[printed.stream](Buffer.from(printed.text)))?.catch((error) => {
          if (!isOutputClosed(error)) throw error;
        });
        if (event.type === "ended") return event.exitCode;
      }
    }
    streams.signal.throwIfAborted();
    return 1;
  }

  return {
    async runProgram(entry, args, streams) {
      streams.signal.throwIfAborted();
      const runId = start(entry, args);
      try {
        return await follow(runId, streams);
      } finally {
        if (streams.signal.reason instanceof Interruption) runs.stop(user, runId);
      }
    },

    async listJobs(includesEnded) {
      const state = includesEnded ? undefined : "running";
      const jobs: JobSummary[] = [];
      for (;;) {
        const page = runs.listJobs(user, { state, after: jobs.at(-1)?.id });
        jobs.push(...page.jobs);
        if (!page.hasMore) return jobs;
        await setImmediate();
      }
    },

    killJob(id) {
      try {
        runs.killJob(user, id);
        return true;
      } catch (error) {
        if (error instanceof ApiError && error.code === "job-not-found") return false;
        throw error;
      }
    },
  };
}
