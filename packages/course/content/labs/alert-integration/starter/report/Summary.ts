// Picks from the jobs' results the little that a person can read, however long the log was.
import { Counters, FileSystem, TaskCounter } from "hadoop";
import { Host, isSteppingStone, parseHost } from "../jobs/Correlate";
import { LogCounter } from "../jobs/Regulate";
import { parseRow, Rating, Row } from "../Row";

const SHOWN_ATTACKS = 16;
/** So many of them are chosen for their size alone, or a flood of priority 2 would never show. */
const LOUDEST_ATTACKS = 6;
/** Or one noisy rule could fill the picture. */
const ATTACKS_PER_SIGNATURE = 3;
const SHOWN_ROWS = 10;

export type Attack = Row & Rating;

export interface Summary {
  alertCount: number;
  unreadableCount: number;
  rowCount: number;
  attackCount: number;
  hostCount: number;
  steppingStoneCount: number;
  attacks: Attack[];
  steppingStones: Host[];
  /** Those at an end of one of `attacks`, which may be more than are listed. */
  steppingStoneAddresses: Set<string>;
  targets: Host[];
  unreadable: string[];
}

type Order<T> = (a: T, b: T) => number;

/** Puts an item into a sorted list that never grows past `size`. */
function keepBest<T>(best: T[], item: T, size: number, order: Order<T>) {
  const place = best.findIndex((other) => order(item, other) < 0);
  best.splice(place < 0 ? best.length : place, 0, item);
  best.splice(size);
}

function* linesOf(fs: FileSystem, pattern: string): Iterable<string> {
  for (const file of fs.globStatus(pattern)) yield* fs.readLines(file.getPath());
}

function chooseAttacks(lines: Iterable<string>): Attack[] {
  const byAlerts: Order<Attack> = (a, b) => b.alerts - a.alerts;
  const byPriority: Order<Attack> = (a, b) => a.priority - b.priority || byAlerts(a, b);
  const bySignature = new Map<string, Attack[]>();
  for (const line of lines) {
    const row = parseRow(line);
    if (!bySignature.has(row.signature)) bySignature.set(row.signature, []);
    keepBest(bySignature.get(row.signature)!, { ...row, ...row.rating! }, ATTACKS_PER_SIGNATURE, byPriority);
  }
  const worst = [...bySignature.values()].flat().sort(byPriority);
  const loudest = worst.toSorted(byAlerts).slice(0, LOUDEST_ATTACKS);
  return [...new Set([...loudest, ...worst])].slice(0, SHOWN_ATTACKS).sort(byPriority);
}

export function summarise(
  fs: FileSystem,
  paths: { regulated: string; merged: string; correlated: string },
  [regulate, integrate, merge, correlate]: Counters[],
): Summary {
  const written = (job: Counters) => job.findCounter(TaskCounter.REDUCE_OUTPUT_RECORDS).getValue();
  const summary: Summary = {
    alertCount: regulate.findCounter(LogCounter.ALERTS).getValue(),
    unreadableCount: regulate.findCounter(LogCounter.UNREADABLE_LINES).getValue(),
    rowCount: written(integrate),
    attackCount: written(merge),
    hostCount: written(correlate),
    steppingStoneCount: 0,
    attacks: chooseAttacks(linesOf(fs, `${paths.merged}/part-*`)),
    steppingStones: [],
    steppingStoneAddresses: new Set(),
    targets: [],
    unreadable: [],
  };
  const shown = new Set(summary.attacks.flatMap((attack) => [...attack.sources, ...attack.destinations]));
  for (const line of linesOf(fs, `${paths.correlated}/part-*`)) {
    const host = parseHost(line);
    if (host.received > 0) keepBest(summary.targets, host, SHOWN_ROWS, (a, b) => b.received - a.received);
    if (!isSteppingStone(host)) continue;
    summary.steppingStoneCount++;
    keepBest(summary.steppingStones, host, SHOWN_ROWS, (a, b) => b.sent - a.sent);
    if (shown.has(host.address)) summary.steppingStoneAddresses.add(host.address);
  }
  for (const line of linesOf(fs, `${paths.regulated}/unreadable-*`)) {
    if (summary.unreadable.push(line) === SHOWN_ROWS) break;
  }
  return summary;
}
