import type { InputSplit } from "@howdah/engine/input/open-split";
import { SYNC_INTERVAL_BYTES } from "@howdah/engine/sequence-file/header";
import type { Configuration } from "@howdah/hadoop/conf/configuration";
import { Property } from "@howdah/hadoop/conf/properties";
import type { Api, InputDescription } from "@howdah/hadoop/jobs/job-description";
import { isCompressed } from "@howdah/hdfs/compression/decompress";
import type { HdfsStatus } from "@howdah/hdfs/file-system";
import { invalidJob } from "../run/refusal.ts";
import type { Run } from "../run/run.ts";
import { chooseHeads, type ListedFile } from "./heads.ts";
import { listInputFiles } from "./input-files.ts";
import { lineSplitStarts } from "./line-splits.ts";

/** The last split may be this much larger than the others, rather than leave a tiny one after it. */
const SPLIT_SLOP = 1.1;

type Cut = Pick<InputSplit, "start" | "length">;

export function* cutBySize(lengthBytes: number, splitBytes: number): Generator<Cut> {
  let start = 0;
  for (; (lengthBytes - start) / splitBytes > SPLIT_SLOP; start += splitBytes)
    yield { start, length: splitBytes };
  yield { start, length: lengthBytes - start };
}

async function* cutByLines(run: Run, file: HdfsStatus, linesPerSplit: number): AsyncGenerator<Cut> {
  if (linesPerSplit < 1)
    throw invalidJob(`${Property.linesPerSplit} must be at least 1, but is ${linesPerSplit}.`);
  if (isCompressed(file.path))
    throw invalidJob(`NLineInputFormat cannot cut the compressed file ${file.path}.`);
  let start = 0;
  for await (const next of lineSplitStarts(run.fileSystem, file.path, linesPerSplit)) {
    yield { start, length: next - start };
    start = next;
  }
  if (file.lengthBytes > 0) yield { start, length: file.lengthBytes - 1 - start };
}

/** A job's splits in the order of its listing, cut as Hadoop's FileInputFormat cuts them. */
export async function planSplits(
  inputs: readonly InputDescription[],
  conf: Configuration,
  api: Api,
  run: Run,
): Promise<InputSplit[]> {
  const { tasksPerJob } = run.limits;
  const tooMany = (): Error =>
    invalidJob(`The input makes more than ${tasksPerJob} splits. Raise the split size, or join small files.`);
  const listed: ListedFile[] = [];
  for (const input of inputs) {
    for (const file of await listInputFiles(run.fileSystem, input.path, conf)) listed.push({ input, file });
    if (listed.length > tasksPerJob) throw tooMany();
  }

  const totalBytes = listed.reduce((sum, { file }) => sum + file.lengthBytes, 0);
  // The older API has no largest size. It aims at a number of maps instead.
  const maxBytes =
    api === "mapred"
      ? Math.floor(totalBytes / Math.max(1, conf.getInt(Property.maps, 1)))
      : conf.getLong(Property.maxSplitBytes, Number.POSITIVE_INFINITY);
  const minBytes = Math.max(1, conf.getLong(Property.minSplitBytes, 1));

  const splits: InputSplit[] = [];
  const heads = run.variation?.heads;
  for (const { input, file } of heads ? chooseHeads(listed, heads) : listed) {
    const { format, mapper } = input;
    const common = { path: file.path, isCompressed: isCompressed(file.path), format, mapper };
    if (heads) {
      splits.push({ ...common, start: 0, length: Math.min(file.lengthBytes, heads.bytesPerFile) });
      continue;
    }
    const splitBytes =
      common.isCompressed || format === "wholeFile"
        ? Number.POSITIVE_INFINITY
        : Math.max(
            minBytes,
            format === "sequenceFile" ? SYNC_INTERVAL_BYTES : 1,
            Math.min(maxBytes, file.blockBytes),
          );
    const cuts =
      format === "nLine"
        ? cutByLines(run, file, conf.getInt(Property.linesPerSplit, 1))
        : cutBySize(file.lengthBytes, splitBytes);
    for await (const cut of cuts) {
      if (splits.push({ ...common, ...cut }) > tasksPerJob) throw tooMany();
    }
  }
  return splits;
}
