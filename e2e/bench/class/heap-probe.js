// Loaded into the server that is soaked. Resident memory follows the collector's moods; what survives it does not.
import { writeFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  process.on("SIGUSR2", async () => {
    await globalThis.gc({ type: "major", execution: "async", flavor: "last-resort" });
    const { heapUsed, external } = process.memoryUsage();
    writeFileSync(process.env.HOWDAH_HEAP_FILE, String(heapUsed + external));
  });
}
