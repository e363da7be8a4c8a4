import { GZIP_CODEC, Property } from "../conf/properties.ts";
import { type PathLike, pathText } from "../fs/file-system.ts";
import type { Job } from "../jobs/job.ts";
import type { OutputFormatName } from "../jobs/job-classes.ts";
import type { JobConf } from "../mapred/job-conf.ts";
import { confOf } from "./job-conf-of.ts";

/** Says where a job writes. The folder appears, with `_SUCCESS`, only when the whole job has succeeded. */
export const FileOutputFormat: {
  /** The folder must not exist yet: Hadoop never overwrites a result. */
  setOutputPath(job: Job | JobConf, path: PathLike): void;
  /** Gzip, as `part-r-00000.gz`; Hadoop's `…fileoutputformat.compress` properties work too. */
  setCompressOutput(job: Job | JobConf, compress: boolean): void;
} = {
  setOutputPath: (job, path) => confOf(job).set(Property.outputPath, pathText(path)),
  setCompressOutput(job, compress) {
    const conf = confOf(job);
    conf.setBoolean(Property.compressOutput, compress);
    if (!conf.values.has(Property.outputCodec)) conf.set(Property.outputCodec, GZIP_CODEC);
  },
};

/** A way to write records, for `job.setOutputFormatClass`. */
export type OutputFormat = typeof FileOutputFormat & { readonly kind: "output" };

function outputFormat(name: OutputFormatName): OutputFormat {
  const format = { ...FileOutputFormat, kind: "output", formatName: name } as const;
  return format;
}

/** The default: key, tab, value, newline. `mapreduce.output.textoutputformat.separator` replaces the tab. */
export const TextOutputFormat: OutputFormat = outputFormat("text");

/** Hadoop's binary format, which keeps types: the best way to hand records to the next job. */
export const SequenceFileOutputFormat: OutputFormat = outputFormat("sequenceFile");
