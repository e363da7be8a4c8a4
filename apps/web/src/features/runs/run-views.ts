import { runEventsTopic } from "@howdah/protocol/runs";
import { useCallback, useSyncExternalStore } from "react";
import { subscribe } from "../../api/socket.ts";
import { applyBatch, emptyRunView, type RunView } from "./state/run-view.ts";

interface Watched {
  view: RunView;
  readonly listeners: Set<(view: RunView) => void>;
  close(): void;
}

/** One subscription for each run, however many panels show it. */
const watched = new Map<number, Watched>();

function startWatching(runId: number): Watched {
  const run: Watched = { view: emptyRunView, listeners: new Set(), close: () => subscription.close() };
  const subscription = subscribe(runEventsTopic, {
    params: () => ({ runId, after: run.view.lastNumber }),
    onEvent(batch) {
      run.view = applyBatch(run.view, batch);
      for (const listener of [...run.listeners]) listener(run.view);
    },
  });
  watched.set(runId, run);
  return run;
}

/** Gives the way to stop. */
export function watchRun(runId: number, listener: (view: RunView) => void): () => void {
  const run = watched.get(runId) ?? startWatching(runId);
  run.listeners.add(listener);
  return () => {
    if (!run.listeners.delete(listener) || run.listeners.size > 0) return;
    run.close();
    watched.delete(runId);
  };
}

export function useRunView(runId: number): RunView {
  return useSyncExternalStore(
    useCallback((onChange) => watchRun(runId, onChange), [runId]),
    () => watched.get(runId)?.view ?? emptyRunView,
  );
}
