import { runEventsTopic } from "@howdah/protocol/runs";
import { useCallback, useSyncExternalStore } from "react";
import { subscribe } from "../../api/socket.ts";
import { applyBatch, emptyRunView, type RunView } from "./state/run-view.ts";

const REDRAW_DELAY_MS = 100;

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

/** However fast batches come, the page is drawn at a pace that leaves time for typing and scrolling. */
function watchForDrawing(runId: number, redraw: () => void): () => void {
  let timer: number | undefined;
  function redrawNow(): void {
    clearTimeout(timer);
    timer = undefined;
    redraw();
  }
  const stopWatching = watchRun(runId, ({ endedAtMs }) => {
    if (endedAtMs === undefined) timer ??= setTimeout(redrawNow, REDRAW_DELAY_MS);
    else redrawNow();
  });
  return () => {
    clearTimeout(timer);
    stopWatching();
  };
}

export function useRunView(runId: number): RunView {
  return useSyncExternalStore(
    useCallback((redraw) => watchForDrawing(runId, redraw), [runId]),
    () => watched.get(runId)?.view ?? emptyRunView,
  );
}
