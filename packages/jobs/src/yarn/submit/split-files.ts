import { ByteWriter } from "@howdah/engine/bytes/byte-writer";
import type { InputSplit } from "@howdah/engine/input/open-split";
import type { RemoteBlock, WebHdfs } from "@howdah/hdfs/webhdfs/web-hdfs";
import { WorkPool } from "@howdah/hdfs/work-pool";
import { inputOrder } from "../../built-in/job-results.ts";
import { pathOfOrder } from "../messages.ts";

const SPLIT_CLASS = "org.apache.hadoop.mapred.FileSplit";
const VERSION = 1;
/** A smaller split crosses the network in less time than a container takes to start. */
const LEAST_LOCAL_BYTES = 8 * 2 ** 20;
const MAX_VINT = 2 ** 31 - 1;

export function writeText(out: ByteWriter, text: string | Uint8Array): void {
  const bytes = Buffer.from(text);
  out.vint(bytes.length);
  out.append(bytes);
}

/** For each split, the DataNodes that hold its first block. Hadoop tries to run its map on one of them. */
export async function hostsOfSplits(remote: WebHdfs, splits: readonly InputSplit[]): Promise<string[][]> {
  const blocks = new Map<string, RemoteBlock[]>();
  const pool = new WorkPool();
  const large = splits.filter((split) => split.length >= LEAST_LOCAL_BYTES);
  for (const path of new Set(large.map((split) => split.path))) {
    // Older NameNodes do not tell, and the job runs without.
    pool.add(0, async () => void blocks.set(path, await remote.blocksOf(path).catch(() => [])));
  }
  await pool.finished();
  return splits.map(({ path, start }) => [
    ...(blocks.get(path)?.findLast((block) => block.offset <= start)?.hosts ?? []),
  ]);
}

/** The two files of Hadoop's JobSplitWriter: the splits for the maps, and their index for the master. */
export function splitFiles(
  splits: readonly InputSplit[],
  hosts: readonly (readonly string[])[],
): Record<"job.split" | "job.splitmetainfo", Uint8Array> {
  const inOrder = splits.map((split, index) => ({ split, index })).sort(inputOrder);
  const ranks = new Map(inOrder.map(({ index }, rank) => [index, rank]));
  const [data, meta] = [new ByteWriter(), new ByteWriter()];
  data.append(Buffer.from("SPL"));
  data.int32(VERSION);
  meta.append(Buffer.from("META-SPL"));
  meta.vint(VERSION);
  meta.vint(splits.length);
  for (const [index, split] of splits.entries()) {
    meta.vint(hosts[index]!.length);
    for (const host of hosts[index]!) writeText(meta, host);
    meta.vint(data.position);
    meta.vint(Math.min(split.length, MAX_VINT));
    writeText(data, SPLIT_CLASS);
    writeText(data, pathOfOrder({ split, rank: ranks.get(index)! }));
    // A start and a length, of eight bytes each, which nothing reads.
    data.append(new Uint8Array(16));
  }
  return { "job.split": data.take(), "job.splitmetainfo": meta.take() };
}
