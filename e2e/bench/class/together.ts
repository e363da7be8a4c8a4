import { setTimeout } from "node:timers/promises";
import { getMe } from "@howdah/protocol/accounts";
import { listFiles } from "@howdah/protocol/files";
import { type Bench, type Figure, median } from "../figure.ts";
import { millisecondsOf, percentile95 } from "../timing.ts";
import { inClassroom } from "./classroom.ts";
import { HOG_COUNT, startHogs } from "./hogs.ts";
import { treeMegabytes } from "./process-tree.ts";
import type { Seat } from "./seat.ts";

const STUDENTS = 100;
const ROUNDS = 3;
const BYSTANDERS = 10;
const REQUEST_INTERVAL_MS = 40;
const MEMORY_INTERVAL_MS = 100;
/** So that the hogs are past the queue and at full strength when the class presses Run. */
const HOGS_HEAD_START_MS = 4000;

/** Times requests that leave at a steady pace, whether or not the earlier ones have been answered. */
function startRequests(bystanders: readonly Seat[]): () => Promise<number[]> {
  const kinds = [
    (seat: Seat) => seat.edit(),
    (seat: Seat) => seat.call(listFiles, { query: { path: seat.home } }),
    (seat: Seat) => seat.call(getMe, {}),
  ];
  const times: Promise<number>[] = [];
  const timer = setInterval(() => {
    const request = kinds[times.length % kinds.length]!;
    const time = millisecondsOf(() => request(bystanders[times.length % bystanders.length]!));
    // A failure is thrown when the times are collected.
    time.catch(() => {});
    times.push(time);
  }, REQUEST_INTERVAL_MS);
  return () => {
    clearInterval(timer);
    return Promise.all(times);
  };
}

async function pressRunTogether(
  students: Seat[],
  bystanders: Seat[],
): Promise<[runs: number, others: number]> {
  const runs: number[] = [];
  const others: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await Promise.all(students.map((seat) => seat.edit()));
    const stopRequests = startRequests(bystanders);
    const times = await Promise.all(students.map((seat) => millisecondsOf(() => seat.countWords()))).finally(
      async () => others.push(...(await stopRequests())),
    );
    runs.push(percentile95(times));
    await Promise.all(students.map((seat) => seat.clearOutput()));
  }
  return [median(runs), percentile95(others)];
}

/** A run that is lost or gives a wrong result fails the measurement. */
export async function measure(bench: Bench): Promise<Figure[]> {
  const hadoop = await bench.hadoopTwoLineMilliseconds();
  return inClassroom(bench, STUDENTS + BYSTANDERS + HOG_COUNT, async ({ howdah, seats }) => {
    const students = seats.slice(0, STUDENTS);
    const bystanders = seats.slice(STUDENTS, -HOG_COUNT);
    let peakMegabytes = 0;
    const sampler = setInterval(() => {
      peakMegabytes = Math.max(peakMegabytes, treeMegabytes(howdah.pid!));
    }, MEMORY_INTERVAL_MS).unref();

    async function figuresOf(scene: string): Promise<Figure[]> {
      const [runs, others] = await pressRunTogether(students, bystanders);
      return [
        { name: `${scene}: p95 of the runs, beside Hadoop's one`, value: runs, unit: "ms", hadoop },
        { name: `${scene}: p95 of other requests`, value: others, unit: "ms" },
        { name: `${scene}: peak memory of all processes`, value: peakMegabytes, unit: "MB" },
      ];
    }
    const alone = await figuresOf(`${STUDENTS} students press Run`);
    const stopHogs = await startHogs(seats.slice(-HOG_COUNT));
    await setTimeout(HOGS_HEAD_START_MS);
    const amongHogs = await figuresOf(`The same among ${HOG_COUNT} hogs`).finally(stopHogs);
    clearInterval(sampler);
    return [...alone, ...amongHogs];
  });
}
