const BITS = 20;

/** Knows, without reading all of a key, most of those that it has not been given. A key has at least 8 bytes. */
export class KeyFilter {
  private readonly words = new Int32Array(1 << (BITS - 5));

  add(view: DataView, start: number, end: number): void {
    const bit = bitOf(view, start, end);
    this.words[bit >> 5]! |= 1 << bit;
  }

  /** 1 or 0, to count with: a branch on it would often be guessed wrong. */
  mayHave(view: DataView, start: number, end: number): number {
    const bit = bitOf(view, start, end);
    return (this.words[bit >> 5]! >> bit) & 1;
  }

  clear(): void {
    this.words.fill(0);
  }
}

function bitOf(view: DataView, start: number, end: number): number {
  const first = Math.imul(view.getInt32(start, true) ^ (end - start), 0x9e3779b1);
  const middle = Math.imul(view.getInt32((start + end) >> 1, true), 0x85ebca6b);
  const sum = first ^ middle ^ Math.imul(view.getInt32((end - 4) | 0, true), 0xc2b2ae35);
  return Math.imul(sum ^ (sum >>> 15), 0x2c1b3c6d) >>> (32 - BITS);
}
