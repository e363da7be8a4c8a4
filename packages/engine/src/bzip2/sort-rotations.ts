/**
 * The starts of a block's rotations, in sorted order: the Burrows-Wheeler transform. Each round doubles
 * the length of the prefixes that are ranked, so a repetitive block takes at most 17 rounds.
 */
export function sortRotations(block: Uint8Array): Int32Array {
  const { length } = block;
  let ranks = Int32Array.from(block);
  let rankCount = 256;
  let order = sortByRank(
    ranks.map((_, start) => start),
    ranks,
    rankCount,
  );
  for (let span = 1; span < length; span *= 2) {
    // Stepping each start back puts them in the order of their second halves.
    order = sortByRank(
      order.map((start) => (start + length - span) % length),
      ranks,
      rankCount,
    );
    const next = new Int32Array(length);
    rankCount = 1;
    for (let index = 1; index < length; index++) {
      const start = order[index]!;
      const before = order[index - 1]!;
      if (
        ranks[start] !== ranks[before] ||
        ranks[(start + span) % length] !== ranks[(before + span) % length]
      ) {
        rankCount++;
      }
      next[start] = rankCount - 1;
    }
    ranks = next;
    if (rankCount === length) break;
  }
  return order;
}

/** A stable counting sort. */
function sortByRank(starts: Int32Array, ranks: Int32Array, rankCount: number): Int32Array {
  const places = new Int32Array(rankCount + 1);
  for (const rank of ranks) places[rank + 1]!++;
  for (let rank = 1; rank < rankCount; rank++) places[rank]! += places[rank - 1]!;
  const sorted = new Int32Array(starts.length);
  for (const start of starts) sorted[places[ranks[start]!]!++] = start;
  return sorted;
}
