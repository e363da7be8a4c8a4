import type { RunEvent, RunEventOf } from "@howdah/protocol/run-event";

type Untimed<Event> = Event extends unknown ? Omit<Event, "atMs"> : never;
type Output = RunEventOf<"output">;

const MAX_OUTPUT_EVENT_CHARS = 64 * 1024;

/** Stamps a run's events with the time, and joins printed lines that arrive together. */
export class RunEvents {
  private pending: Output | undefined;

  constructor(private readonly onEvent: (event: RunEvent) => void) {}

  emit(event: Untimed<RunEvent>, atMs = Date.now()): void {
    this.flush();
    this.onEvent({ ...event, atMs });
  }

  print(stream: Output["stream"], text: string, attemptId?: string): void {
    const { pending } = this;
    if (
      pending?.stream === stream &&
      pending.attemptId === attemptId &&
      pending.text.length < MAX_OUTPUT_EVENT_CHARS
    ) {
      pending.text += text;
      return;
    }
    this.flush();
    this.pending = { type: "output", atMs: Date.now(), stream, text, ...(attemptId && { attemptId }) };
    setImmediate(() => this.flush());
  }

  private flush(): void {
    const { pending } = this;
    this.pending = undefined;
    if (pending) this.onEvent(pending);
  }
}
