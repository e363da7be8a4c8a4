import { IllegalStateException } from "@howdah/hadoop/errors";

const { now } = Date;

/** What an instrumented program calls. An ordinary build has no such calls. */
export const watch = Object.freeze({
  now,

  checkLoop(sinceMs: number, seconds: number): void {
    if (now() - sinceMs <= seconds * 1000) return;
    throw new IllegalStateException(`A loop was stopped after ${seconds} s.`).diagnosed("no-progress", {
      seconds,
    });
  },
});
