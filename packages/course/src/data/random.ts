import { seededRandom as seededFractions } from "@howdah/hadoop/jobs/seeded-random";

export interface Random {
  /** A whole number from 0 to `bound - 1`. */
  below(bound: number): number;
  pick<T>(items: readonly T[]): T;
  /** The earlier an item, the more often it comes, as with words and web pages. */
  pickSkewed<T>(items: readonly T[]): T;
}

/** Draws the same on every machine. */
export function seededRandom(seed: string | number): Random {
  const fraction = seededFractions(String(seed));
  const below = (bound: number): number => Math.floor(fraction() * bound);
  return {
    below,
    pick: (items) => items[below(items.length)]!,
    pickSkewed: (items) => items[below(below(items.length) + 1)]!,
  };
}

/** A text file of `count` lines. */
export function lines(count: number, line: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");
}
