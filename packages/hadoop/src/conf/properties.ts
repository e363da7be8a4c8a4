/** The properties that Howdah itself reads or sets. */
export const Property = {
  jobName: "mapreduce.job.name",
  jobId: "mapreduce.job.id",
  userName: "mapreduce.job.user.name",
  maps: "mapreduce.job.maps",
  reduces: "mapreduce.job.reduces",
  uber: "mapreduce.job.ubertask.enable",
  cacheFiles: "mapreduce.job.cache.files",
  /** Where Hadoop's GenericOptionsParser keeps `-files`. */
  localCacheFiles: "tmpfiles",
  inputPaths: "mapreduce.input.fileinputformat.inputdir",
  inputRecursive: "mapreduce.input.fileinputformat.input.dir.recursive",
  ignoreSubfolders: "mapreduce.input.fileinputformat.input.dir.nonrecursive.ignore.subdirs",
  minSplitBytes: "mapreduce.input.fileinputformat.split.minsize",
  maxSplitBytes: "mapreduce.input.fileinputformat.split.maxsize",
  linesPerSplit: "mapreduce.input.lineinputformat.linespermap",
  maxLineBytes: "mapreduce.input.linerecordreader.line.maxlength",
  keyValueSeparator: "mapreduce.input.keyvaluelinerecordreader.key.value.separator",
  recordDelimiter: "textinputformat.record.delimiter",
  malformedInput: "howdah.input.malformed",
  sequenceFileTypes: "howdah.input.sequencefile.types",
  outputPath: "mapreduce.output.fileoutputformat.outputdir",
  outputBaseName: "mapreduce.output.basename",
  outputSeparator: "mapreduce.output.textoutputformat.separator",
  compressOutput: "mapreduce.output.fileoutputformat.compress",
  outputCodec: "mapreduce.output.fileoutputformat.compress.codec",
  outputCompressionType: "mapreduce.output.fileoutputformat.compress.type",
  sequenceFileBlockBytes: "io.seqfile.compress.blocksize",
  markSuccess: "mapreduce.fileoutputcommitter.marksuccessfuljobs",
  partitionFile: "mapreduce.totalorderpartitioner.path",
  sortBufferMegabytes: "mapreduce.task.io.sort.mb",
  spillPercent: "mapreduce.map.sort.spill.percent",
  mergeFactor: "mapreduce.task.io.sort.factor",
  mapAttempts: "mapreduce.map.maxattempts",
  reduceAttempts: "mapreduce.reduce.maxattempts",
  mapSpeculation: "mapreduce.map.speculative",
  reduceSpeculation: "mapreduce.reduce.speculative",
  taskId: "mapreduce.task.id",
  attemptId: "mapreduce.task.attempt.id",
  taskPartition: "mapreduce.task.partition",
  taskIsMap: "mapreduce.task.ismap",
  mapInputFile: "mapreduce.map.input.file",
  mapInputStart: "mapreduce.map.input.start",
  mapInputLength: "mapreduce.map.input.length",
} as const;

/** The settings by which Hadoop can be given a class as text. `older` is the older API's, where that has its own. */
export const CLASS_SETTINGS = {
  mapper: { name: "mapreduce.job.map.class", older: "mapred.mapper.class" },
  combiner: { name: "mapreduce.job.combine.class", older: "mapred.combiner.class" },
  reducer: { name: "mapreduce.job.reduce.class", older: "mapred.reducer.class" },
  partitioner: { name: "mapreduce.job.partitioner.class", older: "mapred.partitioner.class" },
  inputFormat: { name: "mapreduce.job.inputformat.class", older: "mapred.input.format.class" },
  outputFormat: { name: "mapreduce.job.outputformat.class", older: "mapred.output.format.class" },
  sortComparator: { name: "mapreduce.job.output.key.comparator.class" },
  groupingComparator: { name: "mapreduce.job.output.group.comparator.class" },
  mapKey: { name: "mapreduce.map.output.key.class" },
  mapValue: { name: "mapreduce.map.output.value.class" },
  outputKey: { name: "mapreduce.job.output.key.class" },
  outputValue: { name: "mapreduce.job.output.value.class" },
} as const;

/** Those of classes that Howdah has no place for. */
export const UNSUPPORTED_CLASS_SETTINGS = {
  pathFilter: "mapreduce.input.pathFilter.class",
  combinerGrouping: "mapreduce.job.combiner.group.comparator.class",
} as const;

export const GZIP_CODEC = "org.apache.hadoop.io.compress.GzipCodec";
export const DEFAULT_CODEC = "org.apache.hadoop.io.compress.DefaultCodec";
export const BZIP2_CODEC = "org.apache.hadoop.io.compress.BZip2Codec";
export const DEFLATE_CODEC = "org.apache.hadoop.io.compress.DeflateCodec";

/** What `get` answers before anything is set, as from Hadoop's mapred-default.xml. */
export const defaults: ReadonlyMap<string, string> = new Map([
  [Property.reduces, "1"],
  [Property.minSplitBytes, "0"],
  [Property.linesPerSplit, "1"],
  [Property.compressOutput, "false"],
  [Property.outputCodec, DEFAULT_CODEC],
  [Property.outputCompressionType, "RECORD"],
  [Property.sequenceFileBlockBytes, "1000000"],
  [Property.sortBufferMegabytes, "100"],
  [Property.spillPercent, "0.80"],
  [Property.mapAttempts, "4"],
  [Property.reduceAttempts, "4"],
  [Property.mapSpeculation, "true"],
  [Property.reduceSpeculation, "true"],
]);

/** Hadoop 0.20's names, which the course and many books use. */
export const currentNames: ReadonlyMap<string, string> = new Map([
  ["mapred.job.name", Property.jobName],
  ["mapred.job.id", Property.jobId],
  ["mapred.map.tasks", Property.maps],
  ["mapred.reduce.tasks", Property.reduces],
  ["mapred.cache.files", Property.cacheFiles],
  ["mapred.input.dir", Property.inputPaths],
  ["mapred.input.dir.recursive", Property.inputRecursive],
  ["mapred.min.split.size", Property.minSplitBytes],
  ["mapred.max.split.size", Property.maxSplitBytes],
  ["mapred.line.input.format.linespermap", Property.linesPerSplit],
  ["mapred.linerecordreader.maxlength", Property.maxLineBytes],
  ["key.value.separator.in.input.line", Property.keyValueSeparator],
  ["mapred.output.dir", Property.outputPath],
  ["mapred.textoutputformat.separator", Property.outputSeparator],
  ["mapred.output.compress", Property.compressOutput],
  ["mapred.output.compression.codec", Property.outputCodec],
  ["mapred.output.compression.type", Property.outputCompressionType],
  ["total.order.partitioner.path", Property.partitionFile],
  ["io.sort.mb", Property.sortBufferMegabytes],
  ["io.sort.spill.percent", Property.spillPercent],
  ["io.sort.factor", Property.mergeFactor],
  ["mapred.map.max.attempts", Property.mapAttempts],
  ["mapred.reduce.max.attempts", Property.reduceAttempts],
  ["mapred.map.tasks.speculative.execution", Property.mapSpeculation],
  ["mapred.reduce.tasks.speculative.execution", Property.reduceSpeculation],
  ["mapred.tip.id", Property.taskId],
  ["mapred.task.id", Property.attemptId],
  ["mapred.task.partition", Property.taskPartition],
  ["mapred.task.is.map", Property.taskIsMap],
  ["map.input.file", Property.mapInputFile],
  ["map.input.start", Property.mapInputStart],
  ["map.input.length", Property.mapInputLength],
  ["mapreduce.map.class", CLASS_SETTINGS.mapper.name],
  ["mapreduce.combine.class", CLASS_SETTINGS.combiner.name],
  ["mapreduce.reduce.class", CLASS_SETTINGS.reducer.name],
  ["mapreduce.partitioner.class", CLASS_SETTINGS.partitioner.name],
  ["mapreduce.inputformat.class", CLASS_SETTINGS.inputFormat.name],
  ["mapreduce.outputformat.class", CLASS_SETTINGS.outputFormat.name],
  ["mapred.output.key.comparator.class", CLASS_SETTINGS.sortComparator.name],
  ["mapred.output.value.groupfn.class", CLASS_SETTINGS.groupingComparator.name],
  ["mapred.mapoutput.key.class", CLASS_SETTINGS.mapKey.name],
  ["mapred.mapoutput.value.class", CLASS_SETTINGS.mapValue.name],
  ["mapred.output.key.class", CLASS_SETTINGS.outputKey.name],
  ["mapred.output.value.class", CLASS_SETTINGS.outputValue.name],
  ["mapred.input.pathFilter.class", UNSUPPORTED_CLASS_SETTINGS.pathFilter],
  ["mapred.text.key.comparator.options", "mapreduce.partition.keycomparator.options"],
  ["mapred.text.key.partitioner.options", "mapreduce.partition.keypartitioner.options"],
  ["map.output.key.field.separator", "mapreduce.map.output.key.field.separator"],
  ["fs.default.name", "fs.defaultFS"],
]);

export function currentName(name: string): string {
  const trimmed = name.trim();
  return currentNames.get(trimmed) ?? trimmed;
}
