export type Counted = [word: string, count: number];

/** The `size` most frequent words. Ties go by the word, so that the result is the same on every run. */
export function mostFrequent(words: Iterable<Counted>, size: number): Counted[] {
  return [...words].sort(([a, countA], [b, countB]) => countB - countA || (a < b ? -1 : 1)).slice(0, size);
}
