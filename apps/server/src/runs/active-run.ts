import type { RunOutcome } from "@howdah/jobs";
import { Faults } from "@howdah/jobs/run/faults";
import type { RunEvent } from "@howdah/protocol/run-event";
import type { RunBatch, RunSummary } from "@howdah/protocol/runs";
import type { DataFolder } from "@howdah/storage";
import { RunRecorder } from "./run-recorder.ts";
import { isStopRequested } from "./run-store.ts";

export interface ActiveRun {
  readonly summary: RunSummary;
  /** Never rejects. By then the run is recorded, and its processes and temporary files are gone. */
  readonly finished: Promise<RunOutcome>;
  readonly faults: Faults;
  stop(): void;
  /** Stops the run without recording an end, as this process's death would. A job on a cluster goes on. */
  abandon(): void;
  unsavedAfter(after: number): RunBatch | undefined;
}

export interface RunListeners {
  /** Each event, as it happens. */
  readonly onEvent?: (event: RunEvent) => void;
  /** More events can be read. */
  readonly onBatch?: () => void;
}

interface Controls {
  readonly faults: Faults;
  readonly signal: AbortSignal;
  /** Aborts just before `signal`, when the run is abandoned. */
  readonly leaving: AbortSignal;
  readonly onEvent: (event: RunEvent) => void;
}

/** Records what `execute` tells, so that any process on the data folder can follow the run and stop it. */
export function activeRun(
  folder: DataFolder,
  summary: RunSummary,
  { onEvent, onBatch = () => {} }: RunListeners,
  execute: (controls: Controls) => Promise<RunOutcome>,
): ActiveRun {
  const recorder = new RunRecorder(folder, summary, onBatch);
  const faults = new Faults();
  const stopping = new AbortController();
  const leaving = new AbortController();
  const obeyStopRequest = (): void => {
    if (isStopRequested(folder, summary.id)) stopping.abort();
  };
  obeyStopRequest();
  const stopWatching = folder.watch(obeyStopRequest);
  const finished = execute({
    faults,
    signal: stopping.signal,
    leaving: leaving.signal,
    onEvent(event) {
      recorder.add(event);
      onEvent?.(event);
    },
  }).finally(stopWatching);

  return {
    summary,
    finished,
    faults,
    stop: () => stopping.abort(),
    abandon() {
      recorder.close();
      leaving.abort();
      stopping.abort();
    },
    unsavedAfter: (after) => recorder.unsavedAfter(after),
  };
}
