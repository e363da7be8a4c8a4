import type { ScoutProbe, ScoutReport } from "@howdah/engine/observe/scout";
import type { TallyReport } from "@howdah/engine/observe/tally";
import type { TraceProbe, TraceReport } from "@howdah/engine/observe/trace-report";
import { z } from "zod";
import type { Task } from "../built-in/task.ts";
import { ReplayError } from "../replay/job-record.ts";
import type { Replay, ReplayedTask } from "../replay/replay.ts";
import { ProblemError } from "../run/problems.ts";

// Observers share a realm with the program, so what they report is checked like any other frame.

const count = z.int().nonnegative();
const text = z.string().max(1000);
const file = z.string().max(8000).optional();
const list = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).max(100_000);
const pair = { key: text, value: text };
const mark = z.object({ keyId: text, partition: count, occurrence: count }).optional();

const Scouted: z.ZodType<ScoutReport> = z.object({ indexes: list(count), keyIds: list(text) });

const Tallied: z.ZodType<TallyReport> = list(z.tuple([text, z.array(count)]));

const Traced: z.ZodType<TraceReport> = z.object({
  calls: list(
    z.object({
      stage: z.enum(["map", "combine", "reduce"]),
      method: z.enum(["setup", "call", "cleanup"]),
      number: count,
      input: z.object({ ...pair, index: count, offset: count }).optional(),
      key: text.optional(),
      values: list(z.object({ ...pair, position: count, mark })),
      unwatchedKeyIds: list(text),
      valueCount: count,
      readCount: count,
      readBeforeSought: count.optional(),
      writes: list(
        z.object({
          ...pair,
          serial: count,
          partition: count.optional(),
          mark,
          output: z.object({ file, line: count }).optional(),
          isSought: z.boolean(),
          place: z.object({ line: count, column: count }).optional(),
        }),
      ),
      writeCount: count,
    }),
  ),
  counts: list(z.object({ keyId: text, partition: count, count })),
  sent: list(z.object({ partition: count, records: count, bytes: count })),
  written: list(z.object({ file, records: count })),
  fingerprint: count,
});

export interface TaskTrace extends Omit<ReplayedTask, "report">, TraceReport {
  readonly kind: Task["kind"];
  readonly index: number;
}

export type MapCounts = Pick<TraceReport, "counts">;

const WATCH_NOTHING: TraceProbe = {
  kind: "trace",
  keyIds: [],
  inputs: [],
  isSample: false,
  marks: [],
  firstWrites: 0,
  writesPerCall: 0,
  room: 4000,
  values: { from: 0, count: 0 },
  measures: false,
};

export function checked<Report>(
  schema: z.ZodType<Report>,
  { report, problem }: Pick<ReplayedTask, "report" | "problem">,
): Report {
  if (problem) throw new ProblemError(problem);
  const parsed = schema.safeParse(report);
  if (parsed.success) return parsed.data;
  throw new ReplayError(
    "replay-unreadable",
    "The program changed JavaScript's built-ins, so its records cannot be watched.",
  );
}

export async function trace(
  replay: Replay,
  kind: Task["kind"],
  index: number,
  probe: Partial<TraceProbe>,
): Promise<TaskTrace> {
  const replayed = await replay[kind](index, { probe: { ...WATCH_NOTHING, ...probe } });
  return { ...checked(Traced, replayed), kind, index, counters: replayed.counters, files: replayed.files };
}

/**
 * Under a comparator, a call is known to matter only once a marked value arrives, when it may already
 * have written. The reducer then runs again, watching for the key that such a call begins with.
 */
export async function traceReducer(
  replay: Replay,
  index: number,
  probe: Partial<TraceProbe> & Pick<TraceProbe, "keyIds">,
): Promise<TaskTrace> {
  const traced = await trace(replay, "reduce", index, probe);
  const { keyIds, writesPerCall = 0 } = probe;
  const late = traced.calls
    .filter(({ writes, writeCount }) => writes.length < Math.min(writeCount, writesPerCall))
    .flatMap(({ unwatchedKeyIds }) => unwatchedKeyIds.slice(0, 1));
  if (keyIds === "all" || late.length === 0) return traced;
  return trace(replay, "reduce", index, { ...probe, keyIds: [...keyIds, ...late] });
}

/** What each map sent of some keys to some reducers, read from the shelved map output. */
export async function tally(
  replay: Replay,
  partitions: readonly number[],
  keyIds: readonly string[],
): Promise<MapCounts[]> {
  const maps = replay.plan.splits.map((): MapCounts => ({ counts: [] }));
  await Promise.all(
    partitions.map(async (partition) => {
      const replayed = await replay.reduce(partition, { probe: { kind: "tally", keyIds }, isPartial: true });
      const { segmentMaps } = replay.shelved![partition]!;
      for (const [keyId, counts] of checked(Tallied, replayed)) {
        for (const [segment, map] of segmentMaps.entries())
          if (counts[segment]) maps[map]!.counts.push({ keyId, partition, count: counts[segment] });
      }
    }),
  );
  return maps;
}

export async function scout(
  replay: Replay,
  index: number,
  probe: Omit<ScoutProbe, "kind">,
): Promise<ScoutReport> {
  const replayed = await replay.map(index, { probe: { kind: "scout", ...probe }, isPartial: true });
  // A program may object to being cut short. The whole run that follows is the one that counts.
  return checked(Scouted, replayed.report ? { ...replayed, problem: undefined } : replayed);
}
