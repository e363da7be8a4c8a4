import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import type { RunEvent } from "@howdah/protocol/run-event";
import type { RunBatch, RunSummary } from "@howdah/protocol/runs";
import type { DataFolder } from "@howdah/storage";
import { appendBatch, eventsAfter } from "./run-store.ts";

/** Short enough to look live, and long enough that a small run is one batch. */
const BATCH_DELAY_MS = 50;
const MAX_BATCH_EVENTS = 500;
const MAX_BATCH_OUTPUT_LENGTH = 128 * 1024;

/** Numbers one run's events and stores them in batches. */
export class RunRecorder {
  private unsaved: RunEvent[] = [];
  private unsavedOutputLength = 0;
  private readonly runId: number;
  private lastNumber: number;
  private timer: NodeJS.Timeout | undefined;
  private readonly isOnCluster: boolean;
  private failing = false;
  private closed = false;

  constructor(
    private readonly folder: DataFolder,
    run: Pick<RunSummary, "id" | "lastNumber" | "location">,
    private readonly onBatch: () => void,
  ) {
    this.runId = run.id;
    this.lastNumber = run.lastNumber;
    this.isOnCluster = run.location !== BUILT_IN_LOCATION;
  }

  add(event: RunEvent): void {
    if (this.closed) return;
    this.unsaved.push(event);
    this.lastNumber++;
    if (event.type === "output") this.unsavedOutputLength += event.text.length;
    const isFull =
      this.unsaved.length >= MAX_BATCH_EVENTS || this.unsavedOutputLength >= MAX_BATCH_OUTPUT_LENGTH;
    // A restarted server must find a cluster's job on record before it is submitted, and its end before
    // its files there are removed.
    const isUrgent = isFull || (this.isOnCluster && /^job-(started|ended)$/.test(event.type));
    if (event.type === "ended") this.close();
    else if (isUrgent && !this.failing) this.save();
    else this.timer ??= setTimeout(() => this.save(), BATCH_DELAY_MS);
  }

  /** With a full disk, these are how the user still learns what became of the run. */
  unsavedAfter(after: number): RunBatch | undefined {
    return eventsAfter({ lastNumber: this.lastNumber, events: this.unsaved }, after);
  }

  /** Stores what it has, and ignores later events. */
  close(): void {
    this.closed = true;
    this.save();
  }

  private save(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.unsaved.length === 0) return;
    try {
      appendBatch(this.folder, this.runId, { lastNumber: this.lastNumber, events: this.unsaved });
      this.unsaved = [];
      this.unsavedOutputLength = 0;
      this.failing = false;
    } catch (error) {
      if (!this.failing)
        process.emitWarning(`Could not record run ${this.runId}: ${(error as Error).message}`);
      this.failing = true;
    }
    this.onBatch();
  }
}
