import { setTimeout } from "node:timers/promises";
import { getHealth } from "@howdah/protocol/health";
import { spareDiskBytes } from "@howdah/storage/disk-space";
import type { FeatureContext } from "../feature.ts";
import { ApiError } from "../http/api-error.ts";
import { cleanUp } from "./clean-up.ts";

/** Soon enough for a server that runs for one lesson at a time, and out of the way of its start. */
const FIRST_CLEAN_UP_MS = 60_000;
const CLEAN_UP_INTERVAL_MS = 60 * 60_000;

export function operatingFeature({ api, folder, log, onClose }: FeatureContext): void {
  api.handle(getHealth, () => {
    folder.sql("SELECT 1 FROM users").get();
    if (spareDiskBytes(folder.path) > 0) return { status: "ok" as const };
    throw new ApiError(503, "disk-full", "The disk that holds the data folder is full.");
  });

  const closing = new AbortController();
  const { signal } = closing;
  async function cleanUpOnSchedule(): Promise<void> {
    for (let delayMs = FIRST_CLEAN_UP_MS; !signal.aborted; delayMs = CLEAN_UP_INTERVAL_MS) {
      try {
        await setTimeout(delayMs, undefined, { signal, ref: false });
        log.info({ cleared: await cleanUp(folder, { signal }) }, "clean-up");
      } catch (error) {
        if (!signal.aborted) log.error(error, "The clean-up failed. The next one takes up what is left.");
      }
    }
  }
  const schedule = cleanUpOnSchedule();
  onClose(() => {
    closing.abort();
    return schedule;
  });
}
