import { IllegalArgumentException } from "../errors.ts";
import { runtime } from "../runtime.ts";
import { partitionFile } from "../tasks/partitioners.ts";
import { preview } from "../writables/misfit.ts";
import { NullWritable } from "../writables/others.ts";
import type { Job } from "./job.ts";
import { type KeyComparator, keyOrder, mapKeyType } from "./job-classes.ts";
import { describeInputs } from "./job-description.ts";
import { seededRandom } from "./seeded-random.ts";

/** Java's Math.round(step * i) on floats, moved on past repeated keys, as in Hadoop's InputSampler. */
function boundariesOf(sorted: readonly unknown[], partitions: number, compare: KeyComparator): unknown[] {
  const step = Math.fround(sorted.length / partitions);
  const boundaries: unknown[] = [];
  let index = 0;
  for (let partition = 1; partition < partitions; partition++) {
    index = Math.max(index, Math.round(Math.fround(step * partition)));
    while (index < sorted.length && partition > 1 && compare(boundaries.at(-1), sorted[index]) === 0) index++;
    if (index >= sorted.length) {
      throw new IllegalArgumentException(
        `A sample of ${sorted.length} keys has too few different ones for ${partitions} reducers. Raise the sampler's frequency, or use fewer reducers.`,
      ).diagnosed("invalid-job");
    }
    boundaries.push(sorted[index]);
  }
  return boundaries;
}

/** Looks at some of the input to choose the key ranges of a TotalOrderPartitioner. */
export namespace InputSampler {
  /** Picks keys at random, and the same ones on every run. */
  export class RandomSampler {
    /**
     * @param frequency The chance, from 0 to 1, that a key is picked.
     * @param numSamples How many keys to keep at most.
     * @param maxSplits How many splits to read, unless they give too few keys.
     */
    constructor(
      private readonly frequency: number,
      private readonly numSamples: number,
      private readonly maxSplits: number = Number.POSITIVE_INFINITY,
    ) {}

    /** @internal */
    sample(splits: readonly Iterable<unknown>[]): unknown[] {
      const random = seededRandom("RandomSampler");
      const shuffled = splits.map((keys) => ({ keys, rank: random() })).sort((a, b) => a.rank - b.rank);
      const samples: unknown[] = [];
      let picked = 0;
      for (const [index, { keys }] of shuffled.entries()) {
        if (index >= this.maxSplits && samples.length >= this.numSamples) break;
        for (const key of keys) {
          if (random() >= this.frequency) continue;
          const slot = picked < this.numSamples ? picked : Math.floor(random() * (picked + 1));
          if (slot < this.numSamples) samples[slot] = key;
          picked++;
        }
      }
      return samples;
    }
  }

  /**
   * Writes the partition file. Call it after the job's input, key class and number of reducers are set.
   * It samples the job's input keys, not the mapper's output, so the two must be of one type.
   */
  export function writePartitionFile(job: Job, sampler: RandomSampler): void {
    const conf = job.getConfiguration();
    const type = mapKeyType(conf);
    const samples = sampler.sample(runtime().inputKeys(describeInputs(conf), conf.toRecord()));
    const stranger = samples.findIndex((key) => !type.fits(key));
    if (stranger >= 0) {
      throw new IllegalArgumentException(
        `InputSampler samples input keys, such as ${preview(samples[stranger])}, but the map output's keys are ${type.name}. Read the input with KeyValueTextInputFormat or SequenceFileInputFormat.`,
      ).diagnosed("invalid-job");
    }
    const compare = keyOrder(conf);
    const boundaries = boundariesOf(samples.sort(compare), job.getNumReduceTasks(), compare);
    const records = boundaries.map((key): [unknown, null] => [key, null]);
    runtime().files.writeSequenceFile(partitionFile(conf), type, NullWritable, records);
  }
}
