import type { KeyComparator } from "@howdah/hadoop/jobs/job-classes";
import { seededRandom } from "@howdah/hadoop/jobs/seeded-random";
import type { Values } from "@howdah/hadoop/tasks/context";
import { GroupReader } from "../reduce/group-reader.ts";
import type { Merger } from "../runs/merger.ts";
import type { RecordLayout } from "../task/record-layout.ts";
import type { TaskVariation } from "./task-variation.ts";

/** Values are reordered this many at a time, so a large group still need not fit in memory. */
const WINDOW_VALUES = 4096;

type Pair = readonly [key: unknown, value: unknown];

export function openGroups(
  merger: Merger,
  layout: RecordLayout,
  grouping: KeyComparator | undefined,
  { valueOrder }: TaskVariation,
): GroupReader {
  return valueOrder
    ? new ReorderedGroups(merger, layout, grouping, valueOrder === "shuffled")
    : new GroupReader(merger, layout, grouping);
}

class ReorderedGroups extends GroupReader {
  /** Handed out from its end. */
  private window: Pair[] = [];
  /** The first record of the next window. */
  private ahead: Pair | undefined;
  private readonly sortOrder: KeyComparator | undefined;
  private readonly random = seededRandom("values");

  constructor(
    merger: Merger,
    layout: RecordLayout,
    grouping: KeyComparator | undefined,
    private readonly shuffles: boolean,
  ) {
    super(merger, layout, grouping);
    this.copiesTexts = false;
    // A secondary sort is a promise of Hadoop's, so a window never spans keys that sort apart.
    this.sortOrder = grouping && (layout.compare ?? ((a, b) => layout.keyType.compare(a, b)));
  }

  override get waitingCount(): number {
    return super.waitingCount + this.heldCount;
  }

  private get heldCount(): number {
    return this.window.length + (this.ahead ? 1 : 0);
  }

  override nextGroup(): Values<unknown> | undefined {
    this.skippedCount += this.heldCount;
    this.window = [];
    this.ahead = undefined;
    return super.nextGroup();
  }

  override hasValue(): boolean {
    if (this.window.length === 0) this.fill();
    return this.window.length > 0;
  }

  override readValue(): unknown {
    const [key, value] = this.window.pop()!;
    this.valueKey = key;
    return value;
  }

  private fill(): void {
    const { window, valueKey, sortOrder } = this;
    let next = this.ahead ?? this.readPair();
    for (; next && window.length < WINDOW_VALUES; next = this.readPair()) {
      if (sortOrder && window[0] && sortOrder(window[0][0], next[0]) !== 0) break;
      const place = this.shuffles ? Math.floor(this.random() * (window.length + 1)) : window.length;
      window.push(window[place] ?? next);
      window[place] = next;
    }
    this.ahead = next;
    this.valueKey = valueKey;
  }

  private readPair(): Pair | undefined {
    if (!super.hasValue()) return undefined;
    const value = super.readValue();
    return [this.currentKey, value];
  }
}
