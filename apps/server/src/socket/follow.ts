import { setTimeout } from "node:timers/promises";

/** Starts to call `wake` after each change, and gives the way to stop. */
export type Watch = (wake: () => void) => () => void;

/** For what changes by time's passing, or with no word of it. */
export function every(intervalMs: number): Watch {
  return (wake) => {
    const timer = setInterval(wake, intervalMs);
    return () => clearInterval(timer);
  };
}

/** Calls `update` now and after changes, until `signal` aborts. Changes made while it is busy share its next call. */
export async function follow(
  signal: AbortSignal,
  watches: readonly Watch[],
  update: () => Promise<void>,
): Promise<void> {
  let wake = (): void => {};
  const stops = watches.map((watch) => watch(() => wake()));
  signal.addEventListener("abort", () => wake());
  try {
    while (!signal.aborted) {
      const changed = new Promise<void>((resolve) => {
        wake = resolve;
      });
      await update();
      await changed;
    }
  } finally {
    for (const stop of stops) stop();
  }
}

/** Sends what `read` gives, now and whenever a change makes it differ, but `pauseMs` apart at least. */
export function followValue<Value>(
  { signal, send }: { readonly signal: AbortSignal; send(value: Value): Promise<void> },
  watches: readonly Watch[],
  read: () => Value | Promise<Value>,
  pauseMs = 0,
): Promise<void> {
  let sent = "";
  return follow(signal, watches, async () => {
    const value = await read();
    const previous = sent;
    sent = JSON.stringify(value);
    if (sent === previous) return;
    await send(value);
    if (pauseMs > 0) await setTimeout(pauseMs);
  });
}
