import { on } from "node:events";
import { Worker } from "node:worker_threads";
import type { FileReader } from "@howdah/hdfs/file-system";
import { textFormat } from "@howdah/hdfs/read-as-text";
import type { Comparison } from "@howdah/protocol/comparison";
import type { TemporaryFolder } from "@howdah/storage";
import { MemoryReader } from "@howdah/storage/blobs/blob-reader";
import { type CompareOrder, compareFiles } from "./compare-files.ts";
import type { LineRules } from "./compare-lines.ts";
import type { Rounding } from "./likeness.ts";
import type { SortSpace } from "./line-sorter.ts";

const CHUNK_BYTES = 1 << 20;
/** Four sorters are in use at a time. The heap's limit is for single lines of enormous length. */
const SORTER_CHARS = 12 << 20;
const HEAP_MEGABYTES = 512;
/** Results of up to this size, both together, are compared sooner than a thread starts. */
const SMALL_BYTES = 16 << 10;
const IN_MEMORY: SortSpace = { folder: "", memoryChars: Number.POSITIVE_INFINITY };

/** One file of a result. Compressed files and SequenceFiles are compared by their text. */
export interface ResultFile {
  /** Relative to the output folder. */
  readonly name: string;
  readonly lengthBytes: number;
  open(): Promise<FileReader>;
}

export interface CompareOptions extends Pick<LineRules, "countsKinds" | "keepsInnerOrder" | "lists"> {
  /** What `buildCompareWorker` wrote. */
  readonly workerPath: string;
  readonly makeScratchFolder: () => Promise<TemporaryFolder>;
  /** What ends a key; a tab by default. */
  readonly separator?: string | undefined;
  /** Without it, numbers must be equal. */
  readonly rounding?: Rounding | undefined;
  /** How many changed keys to give; 20 by default. */
  readonly mostChanges?: number;
  /** Compares line N with line N. Each line of a difference then starts with N and a tab. */
  readonly byPosition?: boolean;
  /** Files for which it gives the same are compared as one. By default, those that differ by a task's number. */
  readonly outputOf?: ((name: string) => string) | undefined;
  readonly signal?: AbortSignal | undefined;
}

export type WorkerMessage = { comparison: Comparison } | { file: number; position: number; length: number };

/** The results have lines that are too long to be held. */
export class TooLargeToCompare extends Error {}

/** Compares two results by key. Unless they are small or alike, that runs in a thread, spilling to the disk. */
export async function compareResults(
  left: readonly ResultFile[],
  right: readonly ResultFile[],
  options: CompareOptions,
): Promise<Comparison> {
  options.signal?.throwIfAborted();
  const sides = [left, right].map((files) => files.filter((file) => file.lengthBytes > 0));
  if (await haveSameBytes(sides[0]!, sides[1]!, options.signal)) {
    const same = { changedKeys: 0, changes: [], roundedLines: 0, reorderedLines: 0 };
    return areAlike(left, right) ? { ...same, isIdentical: true } : same;
  }
  const { separator = "\t", rounding, mostChanges = 20, countsKinds, keepsInnerOrder, lists } = options;
  const { byPosition = false, outputOf = withoutTaskNumber } = options;
  const order = {
    files: sides.flatMap((files, side) =>
      files.map(({ name, lengthBytes }) => ({
        side: side as 0 | 1,
        name,
        output: outputOf(name),
        lengthBytes,
      })),
    ),
    rules: { separator, rounding, mostChanges, countsKinds, keepsInnerOrder, lists, byPosition },
  };
  const small = await readIfSmall(sides.flat());
  if (small) return compareFiles({ ...order, space: IN_MEMORY }, (index) => small[index]!);
  const folder = await options.makeScratchFolder();
  try {
    const space = { folder: folder.path, memoryChars: SORTER_CHARS };
    return await compareInThread({ ...order, space }, sides.flat(), options);
  } finally {
    await folder.remove();
  }
}

/** A packed file is never small: its text may be of any length. */
async function readIfSmall(files: readonly ResultFile[]): Promise<FileReader[] | undefined> {
  if (files.reduce((sum, file) => sum + file.lengthBytes, 0) > SMALL_BYTES) return undefined;
  const copies: FileReader[] = [];
  for (const { name, lengthBytes, open } of files) {
    const reader = await open();
    const copy = new MemoryReader(await readChunk(reader, 0, lengthBytes).finally(() => reader.close()));
    if ((await textFormat(name, copy)) !== "plain") return undefined;
    copies.push(copy);
  }
  return copies;
}

function withoutTaskNumber(name: string): string {
  return name.replace(/-([mr]-)?\d{5,}(\.\w+)?$/, "");
}

function areAlike(left: readonly ResultFile[], right: readonly ResultFile[]): boolean {
  const isAlike = (file: ResultFile, index: number): boolean =>
    file.lengthBytes === right[index]!.lengthBytes && file.name === right[index]!.name;
  return left.length === right.length && left.every(isAlike);
}

export async function haveSameBytes(
  left: readonly ResultFile[],
  right: readonly ResultFile[],
  signal?: AbortSignal,
): Promise<boolean> {
  if (!areAlike(left, right)) return false;
  for (const [index, file] of left.entries()) {
    const readers: FileReader[] = [];
    try {
      for (const each of [file, right[index]!]) readers.push(await each.open());
      for (let position = 0; position < file.lengthBytes; position += CHUNK_BYTES) {
        signal?.throwIfAborted();
        const length = Math.min(CHUNK_BYTES, file.lengthBytes - position);
        const [a, b] = await Promise.all(readers.map((reader) => readChunk(reader, position, length)));
        if (Buffer.compare(a!, b!) !== 0) return false;
      }
    } finally {
      await Promise.all(readers.map((reader) => reader.close()));
    }
  }
  return true;
}

async function readChunk(
  reader: FileReader,
  position: number,
  length: number,
): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(length);
  return bytes.subarray(0, await reader.read(bytes, position));
}

async function compareInThread(
  order: CompareOrder,
  files: ResultFile[],
  { workerPath, signal }: CompareOptions,
): Promise<Comparison> {
  const worker = new Worker(workerPath, {
    workerData: order,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  });
  let current: { file: number; reader: FileReader } | undefined;
  try {
    for await (const [message] of on(worker, "message", { signal }) as AsyncIterable<[WorkerMessage]>) {
      if ("comparison" in message) return message.comparison;
      if (current?.file !== message.file) {
        await current?.reader.close();
        current = { file: message.file, reader: await files[message.file]!.open() };
      }
      const bytes = await readChunk(current.reader, message.position, message.length);
      worker.postMessage(bytes, [bytes.buffer]);
    }
    throw new Error("The comparing thread ended without an answer.");
  } catch (error) {
    const isTooLarge =
      (error as { code?: string }).code === "ERR_WORKER_OUT_OF_MEMORY" || error instanceof RangeError;
    throw isTooLarge ? new TooLargeToCompare("The results have lines that are too long to compare.") : error;
  } finally {
    await Promise.all([worker.terminate(), current?.reader.close()]);
  }
}
