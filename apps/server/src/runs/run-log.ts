import { setImmediate } from "node:timers/promises";
import { consolePrinter } from "@howdah/jobs/console-text";
import type { DataFolder } from "@howdah/storage";
import { readBatch } from "./run-store.ts";

/** What a terminal would have shown of a run so far, a batch at a time. */
export async function* runLog(folder: DataFolder, runId: number): AsyncGenerator<string> {
  const print = consolePrinter();
  for (let batch = readBatch(folder, runId, 0); batch; batch = readBatch(folder, runId, batch.lastNumber)) {
    yield batch.events.map((event) => print(event)?.text ?? "").join("");
    await setImmediate();
  }
}
