import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { setMyHand } from "@howdah/protocol/board";
import { checkLab, submitLab } from "@howdah/protocol/labs";
import { stopRun } from "@howdah/protocol/runs";
import { seededRandom } from "../../real-hadoop/seeded-random.ts";
import type { Bench, Figure } from "../figure.ts";
import { millisecondsOf, percentile95 } from "../timing.ts";
import { answerNumber, handIn } from "./class-lab.ts";
import { type Classroom, inClassroom } from "./classroom.ts";
import { openFiles, processTree, treeMegabytes } from "./process-tree.ts";
import type { Seat } from "./seat.ts";

const STUDENTS = 300;
const MINUTES = Number(process.env.HOWDAH_BENCH_SOAK_MINUTES ?? 10);
/** Before the first count, so that code is compiled and caches are full. */
const WARM_UP_SHARE = 0.2;
/** A student does something twice a minute, on average. */
const LONGEST_PAUSE_MS = 60_000;
/** For spares to be started again, and sockets and scratch folders to be closed. */
const SETTLING_MS = 5000;
const PROBE_INTERVAL_MS = 200;

type Deed = (seat: Seat, labId: number, number: number) => Promise<unknown>;

const DEEDS: Deed[] = [
  (seat, labId, number) => handIn(seat, checkLab, labId, answerNumber(number)),
  (seat, labId, number) => handIn(seat, submitLab, labId, answerNumber(number)),
  (seat, _, number) => seat.call(setMyHand, { body: { isRaised: number % 2 === 0 } }),
  (seat) => seat.disconnect().then(() => seat.connect()),
  (seat) => seat.save(seat.withMap("throw new Error(line);")).then(() => runUnchecked(seat)),
  (seat) =>
    seat
      .save(seat.withMap("for (;;);"))
      .then(() =>
        runUnchecked(seat, (runId) => setTimeout(100).then(() => seat.call(stopRun, { params: { runId } }))),
      ),
];

async function runUnchecked(seat: Seat, onCreated?: (runId: number) => void): Promise<void> {
  await seat.run(["words", "output"], onCreated);
  await seat.clearOutput();
}

/** Half of what students do is to edit and run. Gives the times of those runs. */
async function work({ seats, labId }: Classroom, minutes: number, seed: number): Promise<number[]> {
  const endsAt = performance.now() + minutes * 60_000;
  const times: number[] = [];
  await Promise.all(
    seats.map(async (seat, index) => {
      const random = seededRandom(seed * STUDENTS + index);
      for (;;) {
        const pauseMs = random(LONGEST_PAUSE_MS);
        if (performance.now() + pauseMs > endsAt) return;
        await setTimeout(pauseMs);
        const deed = DEEDS[random(2 * DEEDS.length)];
        if (deed) await deed(seat, labId, random(100));
        else {
          await seat.edit();
          times.push(await millisecondsOf(() => seat.countWords()));
          await seat.clearOutput();
        }
      }
    }),
  );
  return times;
}

interface Holdings {
  readonly counts: Record<"processes" | "openFiles" | "temporaryFiles", number>;
  readonly liveMegabytes: number;
  readonly residentMegabytes: number;
}

/** With every student connected and at rest. */
async function holdingsOf({ howdah, seats }: Classroom, heapFile: string): Promise<Holdings> {
  for (const seat of seats) seat.closeIdleConnections();
  await setTimeout(SETTLING_MS);
  const pid = howdah.pid!;
  writeFileSync(heapFile, "");
  process.kill(pid, "SIGUSR2");
  while (readFileSync(heapFile, "utf8") === "") await setTimeout(PROBE_INTERVAL_MS);
  return {
    counts: {
      processes: processTree(pid).length,
      openFiles: openFiles(pid).length,
      temporaryFiles: readdirSync(join(howdah.dataPath, "temporary"), { recursive: true }).length,
    },
    liveMegabytes: Number(readFileSync(heapFile, "utf8")) / 1e6,
    residentMegabytes: treeMegabytes(pid),
  };
}

/** A process, an open file or a temporary file that is left over fails the measurement, as does a wrong result. */
export function measure(bench: Bench): Promise<Figure[]> {
  const heapFile = join(bench.scratch, "heap");
  const probe = new URL("heap-probe.js", import.meta.url);
  const launcher = ["env", `NODE_OPTIONS=--expose-gc --import=${probe}`, `HOWDAH_HEAP_FILE=${heapFile}`];
  return inClassroom({ ...bench, launcher }, STUDENTS, async (room) => {
    await work(room, MINUTES * WARM_UP_SHARE, 1);
    const before = await holdingsOf(room, heapFile);
    const times = await work(room, MINUTES, 2);
    const after = await holdingsOf(room, heapFile);
    for (const name of ["processes", "openFiles", "temporaryFiles"] as const) {
      assert(
        after.counts[name] <= before.counts[name],
        `${name}: ${before.counts[name]}, then ${after.counts[name]}`,
      );
    }
    const scene = `A ${MINUTES}-minute soak with ${STUDENTS} students`;
    return [
      { name: `${scene}: p95 of the runs`, value: percentile95(times), unit: "ms" },
      { name: `${scene}: the server's live memory, before`, value: before.liveMegabytes, unit: "MB" },
      { name: `${scene}: the server's live memory, after`, value: after.liveMegabytes, unit: "MB" },
      { name: `${scene}: memory of all processes, before`, value: before.residentMegabytes, unit: "MB" },
      { name: `${scene}: memory of all processes, after`, value: after.residentMegabytes, unit: "MB" },
    ];
  });
}
