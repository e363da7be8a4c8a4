import { type RunSummary, recentRunsTopic } from "@howdah/protocol/runs";
import { create } from "zustand";
import { subscribe } from "../../api/socket.ts";
import { refreshJobs } from "./queries.ts";

interface RecentRuns {
  /** Newest first, wherever they were started. Unset until the server has told. */
  runs?: RunSummary[];
  /** The run that the user chose for the console, until another is started here. */
  pickedId?: number;
}

export const useRecentRuns = create((): RecentRuns => ({}));

export function followRecentRuns(): void {
  subscribe(recentRunsTopic, {
    params: () => ({}),
    onEvent(told) {
      // A list may have been on its way when this page started a run.
      const newestId = told[0]?.id ?? 0;
      useRecentRuns.setState(({ runs = [] }) => ({
        runs: [...runs.filter(({ id }) => id > newestId), ...told],
      }));
      refreshJobs();
    },
  });
}

/** The server's list waits a moment after each change; a run started here need not wait for it. */
export function noteRun(run: RunSummary): void {
  useRecentRuns.setState(({ runs = [] }) => ({
    runs: [run, ...runs.filter(({ id }) => id !== run.id)].sort((a, b) => b.id - a.id),
  }));
}

export function isUnfinished({ state }: Pick<RunSummary, "state">): boolean {
  return state === "queued" || state === "running";
}

export function shownRun({ runs, pickedId }: RecentRuns = useRecentRuns.getState()): RunSummary | undefined {
  return runs?.find(({ id }) => id === pickedId) ?? runs?.[0];
}

/** The run in the console or, if that has ended, the newest one that has not. */
export function runToStop(recent: RecentRuns = useRecentRuns.getState()): RunSummary | undefined {
  const shown = shownRun(recent);
  return shown && isUnfinished(shown) ? shown : recent.runs?.find(isUnfinished);
}
