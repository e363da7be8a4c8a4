import type { KeyComparator } from "@howdah/hadoop/jobs/job-classes";

const SAMPLED_PAIRS = 64;

/**
 * Sorts keys by dealing them onto rising piles, and merging the piles. Keys that are a few sorted sequences
 * shuffled together, forwards or backwards, need only a few comparisons each. It is not stable.
 */
export class PatienceSort {
  /** The keys' indexes, in sorted order. */
  readonly indexes: Int32Array;
  /** Whether any keys are equal. No sort can order neighbours without comparing them. */
  hasTies = false;
  /** Pile p lies from `pileStarts[p]` to `pileStarts[p + 1]`. */
  private readonly pileStarts: number[] = [0];

  constructor(
    private readonly keys: readonly unknown[],
    private readonly compare: KeyComparator,
  ) {
    const isBackwards = this.mostlyFalls();
    this.indexes = this.stack(this.deal(isBackwards), isBackwards);
    const pileCount = this.pileStarts.length - 1;
    if (pileCount > 1) this.mergeInto(this.indexes, this.indexes.slice(), 0, pileCount);
  }

  /** Judged by keys half the list apart, since neighbours may well belong to different sequences. */
  private mostlyFalls(): boolean {
    const { keys, compare } = this;
    const half = keys.length >> 1;
    let balance = 0;
    for (let index = 0; index < half; index += Math.ceil(half / SAMPLED_PAIRS))
      balance += Math.sign(compare(keys[index], keys[index + half]));
    return balance > 0;
  }

  /** Puts each key on the first pile whose top is not after it. Gives each key's pile, and counts the piles' keys. */
  private deal(isBackwards: boolean): Int32Array {
    const { keys, compare, pileStarts } = this;
    const piles = new Int32Array(keys.length);
    const tops: unknown[] = [];
    for (let step = 0; step < keys.length; step++) {
      const index = isBackwards ? keys.length - 1 - step : step;
      const key = keys[index];
      let low = 0;
      for (let high = tops.length; low < high; ) {
        const middle = (low + high) >> 1;
        const order = compare(tops[middle], key);
        if (order === 0) this.hasTies = true;
        if (order > 0) low = middle + 1;
        else high = middle;
      }
      if (low === tops.length) pileStarts.push(0);
      tops[low] = key;
      piles[index] = low;
      pileStarts[low + 1]!++;
    }
    return piles;
  }

  /** Lays the piles end to end. */
  private stack(piles: Int32Array, isBackwards: boolean): Int32Array {
    const { pileStarts } = this;
    for (let pile = 1; pile < pileStarts.length; pile++) pileStarts[pile]! += pileStarts[pile - 1]!;
    const next = pileStarts.slice();
    const indexes = new Int32Array(piles.length);
    for (let step = 0; step < piles.length; step++) {
      const index = isBackwards ? piles.length - 1 - step : step;
      indexes[next[piles[index]!]!++] = index;
    }
    return indexes;
  }

  /** Both arrays start with the same piles. */
  private mergeInto(target: Int32Array, spare: Int32Array, firstPile: number, endPile: number): void {
    const { keys, compare, pileStarts } = this;
    const middlePile = (firstPile + endPile) >> 1;
    if (middlePile - firstPile > 1) this.mergeInto(spare, target, firstPile, middlePile);
    if (endPile - middlePile > 1) this.mergeInto(spare, target, middlePile, endPile);
    const middle = pileStarts[middlePile]!;
    const end = pileStarts[endPile]!;
    let left = pileStarts[firstPile]!;
    let right = middle;
    let to = left;
    while (left < middle && right < end) {
      const order = compare(keys[spare[left]!], keys[spare[right]!]);
      if (order === 0) this.hasTies = true;
      target[to++] = order > 0 ? spare[right++]! : spare[left++]!;
    }
    target.set(left < middle ? spare.subarray(left, middle) : spare.subarray(right, end), to);
  }
}
