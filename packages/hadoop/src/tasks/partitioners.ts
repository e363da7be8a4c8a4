import type { Configuration } from "../conf/configuration.ts";
import { Property } from "../conf/properties.ts";
import { IllegalArgumentException } from "../errors.ts";
import { type PathLike, pathText } from "../fs/file-system.ts";
import { keyOrder, mapKeyType } from "../jobs/job-classes.ts";
import { runtime } from "../runtime.ts";
import type { Any, Class } from "../types.ts";
import { NullWritable } from "../writables/others.ts";
import { Partitioner } from "./task-classes.ts";

/** @internal */
export function partitionOfHash(hash: number, partitions: number): number {
  // Clear the sign bit rather than call Math.abs: the two disagree on negative hashes.
  return (hash & 0x7fffffff) % partitions;
}

/** @internal */
export function partitionFile(conf: Configuration): string {
  return conf.get(Property.partitionFile, "_partition.lst");
}

class ByHash extends Partitioner<unknown, unknown> {
  getPartition(key: unknown, _value: unknown, numPartitions: number): number {
    return partitionOfHash(mapKeyType(this.getConf()).hashCode(key), numPartitions);
  }
}

class ByRange extends Partitioner<unknown, unknown> {
  #boundaries: unknown[] = [];
  #compare: (a: unknown, b: unknown) => number = () => 0;

  static setPartitionFile(conf: Configuration, path: PathLike): void {
    conf.set(Property.partitionFile, pathText(path));
  }

  override setConf(conf: Configuration): void {
    super.setConf(conf);
    const records = runtime().files.readSequenceFile(partitionFile(conf), mapKeyType(conf), NullWritable);
    const boundaries = Array.from(records, ([key]) => key);
    const compare = keyOrder(conf);
    const needed = conf.getInt(Property.reduces, 1) - 1;
    if (boundaries.length !== needed) {
      throw new IllegalArgumentException(
        `Wrong number of partitions in keyset: ${boundaries.length} keys, but ${needed + 1} reducers need ${needed}. Set the number of reducers before writing the partition file.`,
      );
    }
    if (boundaries.some((key, index) => index > 0 && compare(boundaries[index - 1], key) >= 0)) {
      throw new IllegalArgumentException("Split points are out of order");
    }
    this.#boundaries = boundaries;
    this.#compare = compare;
  }

  getPartition(key: unknown): number {
    let low = 0;
    for (let high = this.#boundaries.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if (this.#compare(key, this.#boundaries[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}

/** The default: `(hashCode & 0x7fffffff) % numPartitions`. Each part file is sorted, but not the whole. */
export const HashPartitioner: Class<Partitioner<Any, Any>> = ByHash;

/**
 * Gives each reducer a range of keys, so that the part files, read in order, are one sorted whole.
 *
 * ```ts
 * job.setPartitionerClass(TotalOrderPartitioner);
 * TotalOrderPartitioner.setPartitionFile(job.getConfiguration(), "ranges");
 * InputSampler.writePartitionFile(job, new InputSampler.RandomSampler(0.1, 1000));
 * ```
 */
export const TotalOrderPartitioner: Class<Partitioner<Any, Any>> & {
  /** Where the keys that separate the ranges are kept; by default `_partition.lst`. */
  setPartitionFile(conf: Configuration, path: PathLike): void;
} = ByRange;
