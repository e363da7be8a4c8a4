const MAX_CODE_BITS = 17;

/** The length of each symbol's code. A symbol that never occurs gets one too, as the format demands. */
export function codeLengths(frequencies: readonly number[]): number[] {
  const lengths = frequencies.map(() => 0);
  const trees = frequencies.map((frequency, symbol) => ({ weight: frequency || 1, symbols: [symbol] }));
  while (trees.length > 1) {
    const [a, b] = trees.sort((x, y) => y.weight - x.weight).splice(-2);
    const symbols = [...a!.symbols, ...b!.symbols];
    for (const symbol of symbols) lengths[symbol]!++;
    trees.push({ weight: a!.weight + b!.weight, symbols });
  }
  // Halving evens the weights out, which makes the tree shallower.
  return Math.max(...lengths) <= MAX_CODE_BITS
    ? lengths
    : codeLengths(frequencies.map((count) => count >> 1));
}

/** Canonical codes: shorter ones first, and in symbol order within a length. */
export function codesOf(lengths: readonly number[]): number[] {
  const codes = lengths.map(() => 0);
  for (let length = 1, code = 0; length <= MAX_CODE_BITS; length++, code <<= 1) {
    for (const [symbol, own] of lengths.entries()) if (own === length) codes[symbol] = code++;
  }
  return codes;
}
