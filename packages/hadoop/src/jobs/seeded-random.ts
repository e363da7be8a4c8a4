/** Numbers from 0 up to 1, like Math.random, that are the same for the same `seed`. */
export function seededRandom(seed: string): () => number {
  // A Weyl sequence through MurmurHash3's finaliser; two streams give all 53 bits.
  let high = 0;
  let low = 1;
  for (let index = 0; index < seed.length; index++) {
    high = scramble(high + seed.charCodeAt(index));
    low = scramble(low ^ high);
  }
  return () => {
    low = (low + 0x9e3779b9) | 0;
    const upper = scramble(low ^ high);
    if (upper === 0) high++;
    return ((upper >>> 5) * 2 ** 26 + (scramble(upper + high) >>> 6)) / 2 ** 53;
  };
}

function scramble(input: number): number {
  let bits = Math.imul(input ^ (input >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
