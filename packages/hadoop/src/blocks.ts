/** A huge array is slow to grow and to collect, so it is filled in blocks of this length. */
export const BLOCK_ITEMS = 8192;

export function joinBlocks<Item>(full: readonly Item[][], last: Item[]): Item[] {
  return full.length === 0 ? last : ([] as Item[]).concat(...full, last);
}
