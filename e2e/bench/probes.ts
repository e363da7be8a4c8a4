import { setTimeout } from "node:timers/promises";
import { listFiles } from "@howdah/protocol/files";
import { HOME } from "../browser/support/hdfs.ts";
import type { HowdahProcess } from "../browser/support/howdah-process.ts";
import { millisecondsOf } from "./timing.ts";

const PROBE_PAUSE_MS = 10;

/** Times `work`, and adds to `waits` the times of the listings asked for meanwhile. */
export async function timedWithProbes(
  { api }: HowdahProcess,
  waits: number[],
  work: () => Promise<unknown>,
): Promise<number> {
  let isDone = false;
  async function probe(): Promise<void> {
    for (; !isDone; await setTimeout(PROBE_PAUSE_MS)) {
      waits.push(await millisecondsOf(() => api.call(listFiles, { query: { path: HOME } })));
    }
  }
  const working = millisecondsOf(work).finally(() => {
    isDone = true;
  });
  return (await Promise.all([working, probe()]))[0];
}
