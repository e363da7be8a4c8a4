import type { InputSplit } from "@howdah/engine/input/open-split";
import type { Probe } from "@howdah/engine/observe/probe";
import { SYNC_INTERVAL_BYTES } from "@howdah/engine/sequence-file/header";
import type { TaskVariation } from "@howdah/engine/variation/task-variation";
import type { Configuration } from "@howdah/hadoop/conf/configuration";
import { Property } from "@howdah/hadoop/conf/properties";
import type { JobCode } from "@howdah/hadoop/jobs/job-description";
import type { FileReader } from "@howdah/hdfs/file-system";
import type { Task } from "../built-in/task.ts";
import type { Run } from "../run/run.ts";
import type { Heads } from "./heads.ts";
import { inputBytesOf } from "./input-bytes.ts";

/** How the host makes every job of a run differ from what its program asked for. */
export interface Variation {
  readonly tasks?: TaskVariation;
  /** Cuts the splits further, into about this many of uneven sizes, and each at least in two. */
  readonly splitCount?: number;
  readonly heads?: Heads;
  /** Watches every attempt. */
  readonly probe?: Probe;
  /** What the probe saw, when an attempt has ended. It comes from the sandbox: check it before use. */
  onReport?(task: Task, report: unknown): void;
  /** Never asked for a job without reducers. */
  reducers?(asked: number, code: JobCode): number;
  /** The bytes of a job's map output, as the host holds them. Unlike a counter, a program cannot forge it. */
  onShuffle?(bytes: number): void;
  /** Called before `main` opens, downloads or renames a path of HDFS. It may throw a refusal. */
  beforeMainReads?(path: string): void;
  /** Called before the output folder is checked. The paths are absolute, and an input may be a glob. */
  beforeJob?(outputPath: string, inputPaths: readonly string[]): Promise<void>;
}

/** How far to look for the end of a record. */
const SEARCH_BYTES = 64 * 1024;

/** How many pieces each split is to be cut into, for a `splitCount`. */
export function shareOut(count: number, splits: readonly InputSplit[]): number[] {
  const totalBytes = inputBytesOf(splits);
  return splits.map(({ length }) => Math.max(2, Math.round((count * length) / totalBytes)));
}

export async function cutFurther(
  splits: InputSplit[],
  conf: Configuration,
  { fileSystem, limits, variation }: Run,
): Promise<InputSplit[]> {
  const count = variation?.splitCount;
  if (count === undefined || 2 * splits.length + count > limits.tasksPerJob) return splits;
  const pieceCounts = shareOut(count, splits);
  const pieces: InputSplit[] = [];
  for (const [index, split] of splits.entries()) {
    const { start, length, format } = split;
    const cuts = new Set([start]);
    if (!split.isCompressed && format !== "wholeFile" && format !== "nLine" && length > 0) {
      const delimiter = (format === "text" && conf.get(Property.recordDelimiter)) || "\n";
      const pieceCount = pieceCounts[index]!;
      const reader = await fileSystem.open(split.path);
      try {
        for (let piece = 1, last = start; piece < pieceCount; piece++) {
          // Uneven, since an average of the averages of equal parts would be right by luck.
          const aim = Math.max(last + 1, start + Math.floor(length * (piece / pieceCount) ** 1.5));
          const cut =
            format === "sequenceFile"
              ? Math.max(aim, last + SYNC_INTERVAL_BYTES)
              : await nextDelimiter(reader, aim, Buffer.from(delimiter));
          const leastBytesAfter =
            format === "sequenceFile" ? SYNC_INTERVAL_BYTES : Buffer.byteLength(delimiter);
          if (cut === undefined || cut + leastBytesAfter >= start + length) continue;
          cuts.add(cut);
          last = cut;
        }
      } finally {
        await reader.close();
      }
    }
    const edges = [...cuts, start + length];
    for (const [index, cut] of [...cuts].entries())
      pieces.push({ ...split, start: cut, length: edges[index + 1]! - cut });
  }
  return pieces;
}

/** Cutting there gives every piece a record, as splits of a real size have. */
async function nextDelimiter(
  reader: FileReader,
  from: number,
  delimiter: Buffer,
): Promise<number | undefined> {
  const buffer = Buffer.allocUnsafe(Math.min(SEARCH_BYTES, reader.lengthBytes));
  const bytes = buffer.subarray(0, await reader.read(buffer, from - 1));
  let found = bytes.indexOf(delimiter, 1);
  // In a run of blank lines, a longer delimiter could be read from either of two places.
  while (found > 0 && delimiter.length > 1 && delimiter.includes(bytes[found - 1]!))
    found = bytes.indexOf(delimiter, found + 1);
  return found < 0 ? undefined : from - 1 + found;
}
