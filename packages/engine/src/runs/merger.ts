import type { KeyComparator } from "@howdah/hadoop/jobs/job-classes";
import { sharedPrefix } from "../bytes/bytes.ts";
import type { Codec } from "../codecs/codec.ts";
import type { RunCursor } from "./run-cursor.ts";

/** The chunks of several runs in key order. Of equal keys, those of an earlier run come first. */
export interface Merger {
  /** The cursor that stands at the next chunk, until the next call. */
  next(): RunCursor | undefined;
  /** True only if that chunk's key has the same bytes as the one before it. */
  readonly repeatsKey: boolean;
}

/** A loser tree: each inner node holds the run that lost there, so a new chunk replays one path. */
abstract class LoserTree implements Merger {
  repeatsKey = false;
  private readonly losers: Int32Array;
  private winner = -1;

  constructor(protected readonly cursors: readonly RunCursor[]) {
    this.losers = new Int32Array(cursors.length);
  }

  /** Moves a run to its next chunk. */
  protected abstract advance(run: number): void;
  /** Whether run `a` goes before run `b`. A run that has ended loses. */
  protected abstract beats(a: number, b: number): boolean;
  protected abstract announce(winner: number): RunCursor | undefined;

  next(): RunCursor | undefined {
    const { losers } = this;
    let { winner } = this;
    if (winner < 0) return this.start();
    this.advance(winner);
    for (let node = (winner + losers.length) >> 1; node > 0; node >>= 1) {
      const other = losers[node]!;
      if (this.beats(other, winner)) {
        losers[node] = winner;
        winner = other;
      }
    }
    this.winner = winner;
    return this.announce(winner);
  }

  private start(): RunCursor | undefined {
    if (this.cursors.length === 0) return undefined;
    this.winner = this.play(1);
    const first = this.announce(this.winner);
    this.repeatsKey = false;
    return first;
  }

  private play(node: number): number {
    const runs = this.cursors.length;
    if (node >= runs) {
      this.advance(node - runs);
      return node - runs;
    }
    const left = this.play(2 * node);
    const right = this.play(2 * node + 1);
    const leftWins = this.beats(left, right);
    this.losers[node] = leftWins ? right : left;
    return leftWins ? left : right;
  }
}

const SAME_KEY = 0;
const ENDED = Number.POSITIVE_INFINITY;
const MAX_KEY_BYTES = 2 ** 31;

/**
 * Merges by key bytes with offset-value codes. A run's code says where its key first differs from the
 * key that last beat it, and by which byte. Along one path all codes refer to the same key, so nearly
 * every match is one comparison of numbers, however long a prefix the keys share.
 */
class ByteMerger extends LoserTree {
  private readonly codes = new Float64Array(this.cursors.length);

  protected advance(run: number): void {
    const cursor = this.cursors[run]!;
    this.codes[run] = cursor.advance() ? codeOf(cursor, cursor.shared) : ENDED;
  }

  protected beats(a: number, b: number): boolean {
    const code = this.codes[a]!;
    const other = this.codes[b]!;
    if (code !== other) return code < other;
    return code === SAME_KEY || code === ENDED ? a < b : this.beatsByBytes(a, b, code);
  }

  protected announce(winner: number): RunCursor | undefined {
    const code = this.codes[winner]!;
    this.repeatsKey = code === SAME_KEY;
    return code === ENDED ? undefined : this.cursors[winner];
  }

  private beatsByBytes(a: number, b: number, code: number): boolean {
    const left = this.cursors[a]!;
    const right = this.cursors[b]!;
    const shorter = Math.min(left.keyEnd - left.keyStart, right.keyEnd - right.keyStart);
    const known = (MAX_KEY_BYTES - Math.floor(code / 256) + 1) | 0;
    const shared = sharedPrefix(
      left.reader.view,
      left.keyStart,
      right.reader.view,
      right.keyStart,
      known,
      shorter,
    );
    const leftCode = codeOf(left, shared);
    const rightCode = codeOf(right, shared);
    const leftWins = leftCode === rightCode ? a < b : leftCode < rightCode;
    this.codes[leftWins ? b : a] = leftWins ? rightCode : leftCode;
    return leftWins;
  }
}

/** Smaller for a key that is closer to the one with which it shares `shared` bytes. */
function codeOf(cursor: RunCursor, shared: number): number {
  const at = cursor.keyStart + shared;
  return at === cursor.keyEnd ? SAME_KEY : (MAX_KEY_BYTES - shared) * 256 + cursor.reader.bytes[at]!;
}

const NO_KEY = Symbol("ended");

/** Merges by a program's own comparator, which must see decoded keys. */
class ComparatorMerger extends LoserTree {
  private readonly keys: unknown[] = this.cursors.map(() => NO_KEY);

  constructor(
    cursors: readonly RunCursor[],
    private readonly codec: Codec,
    private readonly compare: KeyComparator,
  ) {
    super(cursors);
  }

  protected advance(run: number): void {
    const cursor = this.cursors[run]!;
    this.keys[run] = cursor.advance() ? cursor.readKey(this.codec) : NO_KEY;
  }

  protected beats(a: number, b: number): boolean {
    const left = this.keys[a];
    const right = this.keys[b];
    if (left === NO_KEY || right === NO_KEY) return right === NO_KEY;
    const order = this.compare(left, right);
    return order === 0 ? a < b : order < 0;
  }

  protected announce(winner: number): RunCursor | undefined {
    return this.keys[winner] === NO_KEY ? undefined : this.cursors[winner];
  }
}

export function mergeRuns(
  cursors: readonly RunCursor[],
  codec: Codec,
  compare: KeyComparator | undefined,
): Merger {
  return compare ? new ComparatorMerger(cursors, codec, compare) : new ByteMerger(cursors);
}
