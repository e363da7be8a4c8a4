import { RemoteError } from "@howdah/hdfs/cluster/cluster-error";
import type { RunEvents } from "../run/run-events.ts";
import type { Application } from "./application.ts";
import { Patience } from "./patience.ts";

const KILL_PATIENCE_MS = 30_000;

/** Never rejects. It tells the user if the application may still be running. */
export async function killApplication(application: Application, events: RunEvents): Promise<void> {
  const signal = AbortSignal.timeout(KILL_PATIENCE_MS);
  try {
    await new Patience(events, signal).insist(() => application.kill(signal));
  } catch (error) {
    const isUnknown = error instanceof RemoteError && error.status === 404;
    const notice = `${application.id} could not be killed, and may still be running. Its output will not be used.\n`;
    if (!isUnknown) events.print("stderr", notice);
  }
}
