import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { uploadFile } from "@howdah/protocol/files";
import type { ProblemId } from "@howdah/protocol/problem";
import { stopRun } from "@howdah/protocol/runs";
import { textFolder } from "../workloads.ts";
import type { Seat } from "./seat.ts";

interface Hog {
  /** Without one, it is an honest WordCount of 40 MB. */
  readonly source?: (seat: Seat) => string;
  readonly endsAs?: ProblemId;
}

const loop: Hog = { source: (seat) => seat.withMap("for (;;);"), endsAs: "no-progress" };
const flood: Hog = {
  source: () => 'export function main() { for (let n = 0; ; n++) console.log("line number", n); }',
  endsAs: "log-limit",
};
const eatMemory: Hog = {
  source: (seat) => seat.withMap("for (const kept = []; ; ) kept.push(new Array(1000).fill(0.5));"),
  endsAs: "memory-limit",
};
const largeJob: Hog = {};
const HOGS = [loop, loop, loop, flood, flood, eatMemory, eatMemory, largeJob, largeJob, largeJob];

export const HOG_COUNT = HOGS.length;

/** Each seat runs its program again as soon as it has ended. Gives the way to stop them. */
export async function startHogs(seats: readonly Seat[]): Promise<() => Promise<void>> {
  const text = readFileSync(join(textFolder(40), "text.txt"));
  for (const [index, seat] of seats.entries()) {
    const { source } = HOGS[index]!;
    if (source) await seat.save(source(seat));
    else await seat.call(uploadFile, { query: { path: `${seat.home}/text/text.txt` }, body: text });
  }

  const stopping = new AbortController();
  async function keepRunning(seat: Seat, { source, endsAs }: Hog): Promise<void> {
    const { signal } = stopping;
    let runId = 0;
    const stop = (): void => void (signal.aborted && seat.call(stopRun, { params: { runId } }));
    signal.addEventListener("abort", stop);
    while (!signal.aborted) {
      const events = await seat.run([source ? "words" : "text", "output"], (id) => {
        runId = id;
        stop();
      });
      const problems = events.flatMap((event) => (event.type === "problem" ? event.problem.id : []));
      if (!signal.aborted) assert.deepEqual(problems, endsAs ? [endsAs] : []);
      await seat.clearOutput();
    }
  }
  const running = Promise.all(seats.map((seat, index) => keepRunning(seat, HOGS[index]!)));
  running.catch(() => stopping.abort());
  return async () => {
    stopping.abort();
    await running;
  };
}
