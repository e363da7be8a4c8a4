import { IllegalStateException } from "@howdah/hadoop/errors";
import { stepHooks } from "./step/step-hooks.ts";

const { now } = Date;

/** What an instrumented program calls. An ordinary build has no such calls. */
export const watch = Object.freeze({
  ...stepHooks,
  now,

  checkLoop(sinceMs: number, seconds: number): void {
    if (now() - sinceMs <= seconds * 1000) return;
    throw new IllegalStateException(`A loop was stopped after ${seconds} s.`).diagnosed("no-progress", {
      seconds,
    });
  },
});
