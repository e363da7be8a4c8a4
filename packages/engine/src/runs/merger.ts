import type { KeyComparator } from "@howdah/hadoop/jobs/job-classes";
import { sharedPrefix, smaller } from "../bytes/bytes.ts";
import type { Codec } from "../codecs/codec.ts";
import type { RunCursor } from "./run-cursor.ts";

/** The chunks of several runs in key order. Of equal keys, those of an earlier run come first. */
export interface Merger {
  /** The cursor that stands at the next chunk, until the next call. */
  next(): RunCursor | undefined;
  /** True only if that chunk's key is the very same as the one before it. */
  readonly repeatsKey: boolean;
}

// A run plays in the tree as an entry: a code for its key, with the run's number in the low bits.
// The smaller entry wins. Only where two codes are equal must the keys be looked at.
const RUN_BITS = 9;
/** Far above Hadoop's 10: a pass costs a copy of the data, and a wide loser tree little. */
export const MAX_RUNS = 1 << RUN_BITS;
const RUN_MASK = MAX_RUNS - 1;
const SAME_KEY = 0;
/** Says only that the key is not the same. */
const UNKNOWN = 1;
const ENDED = 2 ** (31 - RUN_BITS) - 1;

/** A loser tree: each inner node holds the entry that lost there, so a new chunk replays one path. */
abstract class LoserTree implements Merger {
  repeatsKey = false;
  private readonly losers: Int32Array;
  protected winner = -1;

  constructor(protected readonly cursors: readonly RunCursor[]) {
    this.losers = new Int32Array(cursors.length);
  }

  /** The code of the chunk that a run has just moved to. */
  protected abstract codeOf(run: number): number;
  /** Compares two runs that both have `code`. Gives the new entry of the loser, which on a tie is `later`. */
  protected abstract loserOf(earlier: number, later: number, code: number): number;

  next(): RunCursor | undefined {
    const { losers, winner } = this;
    if (winner < 0) return this.start();
    let entry = this.advance(winner);
    for (let node = (winner + losers.length) >> 1; node > 0; node >>= 1) {
      entry = this.match(node, losers[node]!, entry);
    }
    this.repeatsKey = entry >> RUN_BITS === SAME_KEY;
    return this.announce(entry);
  }

  private start(): RunCursor | undefined {
    return this.cursors.length === 0 ? undefined : this.announce(this.play(1));
  }

  private play(node: number): number {
    const runs = this.cursors.length;
    if (node >= runs) return this.advance(node - runs);
    return this.match(node, this.play(2 * node), this.play(2 * node + 1));
  }

  private advance(run: number): number {
    return entryOf(this.cursors[run]!.advance() ? this.codeOf(run) : ENDED, run);
  }

  /** Leaves the loser at `node`, and gives the winner. Who wins is no branch, since it cannot be guessed. */
  private match(node: number, a: number, b: number): number {
    const low = smaller(a, b);
    const high = a ^ b ^ low;
    const code = low >> RUN_BITS;
    const isDecided = ((high >> RUN_BITS) ^ code) | ((code - UNKNOWN) >> 31);
    if (isDecided !== 0 || code === ENDED) {
      this.losers[node] = high;
      return low;
    }
    const loser = this.loserOf(low & RUN_MASK, high & RUN_MASK, code);
    this.losers[node] = loser;
    return entryOf(code, (a ^ b ^ loser) & RUN_MASK);
  }

  private announce(entry: number): RunCursor | undefined {
    this.winner = entry & RUN_MASK;
    return entry >> RUN_BITS === ENDED ? undefined : this.cursors[this.winner];
  }
}

function entryOf(code: number, run: number): number {
  return (code << RUN_BITS) | run;
}

/** A code has no room for a difference that lies further in. */
const MAX_OFFSET = (ENDED >> 8) - 1;

/**
 * Merges by key bytes with offset-value codes. A run's code says where its key first differs from the
 * key that last beat it, and by which byte. Along one path all codes refer to the same key, so most
 * matches are one comparison of numbers, however long a prefix the keys share.
 */
class ByteMerger extends LoserTree {
  protected codeOf(run: number): number {
    const cursor = this.cursors[run]!;
    return offsetValueCode(cursor, cursor.shared);
  }

  protected loserOf(earlier: number, later: number, code: number): number {
    const left = this.cursors[earlier]!;
    const right = this.cursors[later]!;
    const shared = sharedPrefix(
      left.reader.view,
      left.keyStart,
      right.reader.view,
      right.keyStart,
      MAX_OFFSET - (code >> 8),
      smaller(left.keyEnd - left.keyStart, right.keyEnd - right.keyStart),
    );
    return byteAt(left, shared) <= byteAt(right, shared)
      ? entryOf(offsetValueCode(right, shared), later)
      : entryOf(offsetValueCode(left, shared), earlier);
  }
}

/** -1 at the end of the key. */
function byteAt({ reader, keyStart, keyEnd }: RunCursor, offset: number): number {
  return reader.bytes[keyStart + offset]! | ((keyEnd - keyStart - offset - 1) >> 31);
}

/** Smaller for a key that is closer to the one with which it shares `shared` bytes. */
function offsetValueCode(cursor: RunCursor, shared: number): number {
  const byte = byteAt(cursor, shared);
  const code = shared < MAX_OFFSET ? ((MAX_OFFSET - shared) << 8) | byte : UNKNOWN;
  return code & ~(byte >> 31);
}

/**
 * Merges by a program's own comparator, which must see decoded keys. Here SAME_KEY stands for any key that
 * it calls equal, so a key that many runs have is compared about twice in each, however many runs there are.
 */
class ComparatorMerger extends LoserTree {
  private readonly keys: unknown[] = this.cursors.map(() => undefined);

  constructor(
    cursors: readonly RunCursor[],
    private readonly codec: Codec,
    private readonly compare: KeyComparator,
  ) {
    super(cursors);
  }

  override next(): RunCursor | undefined {
    const before = this.winner < 0 ? undefined : this.keys[this.winner];
    const cursor = super.next();
    this.repeatsKey &&= Object.is(this.keys[this.winner], before);
    return cursor;
  }

  protected codeOf(run: number): number {
    if (this.cursors.length === 1) return UNKNOWN;
    const before = this.keys[run];
    const key = this.cursors[run]!.readKey(this.codec);
    this.keys[run] = key;
    return before !== undefined && this.compare(before, key) === 0 ? SAME_KEY : UNKNOWN;
  }

  protected loserOf(earlier: number, later: number): number {
    const order = this.compare(this.keys[earlier], this.keys[later]);
    return entryOf(order === 0 ? SAME_KEY : UNKNOWN, order > 0 ? earlier : later);
  }
}

/** What a combiner reads, and the reducers of a job with one spill. */
class SingleRun implements Merger {
  repeatsKey = false;
  /** -1 before the first key. */
  private keyLength = -1;

  constructor(private readonly cursor: RunCursor) {}

  next(): RunCursor | undefined {
    const { cursor } = this;
    if (!cursor.advance()) return undefined;
    const keyLength = (cursor.keyEnd - cursor.keyStart) | 0;
    this.repeatsKey = ((cursor.shared ^ keyLength) | (keyLength ^ this.keyLength)) === 0;
    this.keyLength = keyLength;
    return cursor;
  }
}

/** Of at most MAX_RUNS runs. */
export function mergeRuns(
  cursors: readonly RunCursor[],
  codec: Codec,
  compare: KeyComparator | undefined,
): Merger {
  if (compare) return new ComparatorMerger(cursors, codec, compare);
  return cursors.length === 1 ? new SingleRun(cursors[0]!) : new ByteMerger(cursors);
}
