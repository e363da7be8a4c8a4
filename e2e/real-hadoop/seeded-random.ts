/** Whole numbers below a bound, the same on every machine: the Park-Miller generator. */
export function seededRandom(seed: number): (bound: number) => number {
  const modulus = 2 ** 31 - 1;
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % modulus;
    return Math.floor((state / modulus) * bound);
  };
}
