import type { FastifyBaseLogger } from "fastify";

/** Work that fails on a full disk is tried again every second, and would fill the log too. */
const REPEAT_AFTER_MS = 60_000;

/** Sends what packages and Node itself report to the log, so that stderr holds JSON lines alone. */
export function logProcessEvents(log: FastifyBaseLogger): void {
  const recent = new Set<string>();
  process.removeAllListeners("warning").on("warning", ({ message }) => {
    if (recent.has(message)) return;
    recent.add(message);
    setTimeout(() => recent.delete(message), REPEAT_AFTER_MS).unref();
    log.warn(message);
  });
  process.on("uncaughtException", (error) => {
    log.fatal(error);
    process.exit(1);
  });
  console.error = (error) => log.error(error);
  // A log on a full disk, or one that nobody reads any more, must not take the server with it.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
}
