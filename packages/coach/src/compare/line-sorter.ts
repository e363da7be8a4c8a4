import { appendFileSync, closeSync, openSync, readSync, rmSync } from "node:fs";
import { join } from "node:path";
import { LineCutter } from "./line-cutter.ts";

/** What a string costs beyond its characters. */
const ENTRY_CHARS = 32;
const CHUNK_BYTES = 256 * 1024;

export interface SortSpace {
  readonly folder: string;
  /** For each sorter. Past it, a sorted run goes to the disk. */
  readonly memoryChars: number;
}

let runCount = 0;

/** Sorts lines by a form of each, in bounded memory. It blocks, so it belongs in a thread. */
export class LineSorter {
  count = 0;
  /** Each is a form, a line feed, and, unless the line is its own form, a space and the line. */
  private entries: string[] = [];
  private chars = 0;
  private readonly runs: string[] = [];

  constructor(
    private readonly space: SortSpace,
    private readonly formOf: (line: string) => string,
  ) {}

  add(line: string): void {
    const form = this.formOf(line);
    const entry = `${form}\n${form === line ? "" : ` ${line}`}`;
    this.count++;
    this.entries.push(entry);
    this.chars += entry.length + ENTRY_CHARS;
    if (this.chars < this.space.memoryChars) return;
    const path = join(this.space.folder, `run-${++runCount}`);
    appendFileSync(path, `${this.entries.sort().join("\n")}\n`);
    this.runs.push(path);
    this.entries = [];
    this.chars = 0;
  }

  /** Can be read once. A form keeps its line feed, so that forms compare as their entries do. */
  *sorted(): Generator<{ form: string; line: string }> {
    const runs = [this.entries.sort().values(), ...this.runs.map(readRun)];
    this.entries = [];
    for (const entry of mergeAll(runs)) {
      const cut = entry.indexOf("\n");
      const line = cut + 1 < entry.length ? entry.slice(cut + 2) : entry.slice(0, cut);
      yield { form: entry.slice(0, cut + 1), line };
    }
  }
}

function* readRun(path: string): Generator<string> {
  const descriptor = openSync(path, "r");
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const cutter = new LineCutter();
  let form: string | undefined;
  for (let bytes = readSync(descriptor, buffer); bytes > 0; bytes = readSync(descriptor, buffer)) {
    for (const text of cutter.cut(buffer.subarray(0, bytes))) {
      if (form !== undefined) yield `${form}\n${text}`;
      form = form === undefined ? text : undefined;
    }
  }
  closeSync(descriptor);
  rmSync(path);
}

function mergeAll(runs: IterableIterator<string>[]): IterableIterator<string> {
  const half = runs.length >> 1;
  return half === 0 ? runs[0]! : merge(mergeAll(runs.slice(0, half)), mergeAll(runs.slice(half)));
}

function* merge(left: IterableIterator<string>, right: IterableIterator<string>): Generator<string> {
  let waiting = right.next();
  for (const entry of left) {
    for (; !waiting.done && waiting.value < entry; waiting = right.next()) yield waiting.value;
    yield entry;
  }
  for (; !waiting.done; waiting = right.next()) yield waiting.value;
}
