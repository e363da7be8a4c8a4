import { setImmediate } from "node:timers/promises";

let lastTurn: Promise<unknown> = Promise.resolve();

/**
 * Waits for a turn of the event loop that no other reader of files has. However many scans are under way,
 * other requests then wait for one short step at most.
 */
export async function takeTurn(signal: AbortSignal): Promise<void> {
  lastTurn = lastTurn.then(() => setImmediate());
  await lastTurn;
  signal.throwIfAborted();
}
