import { z } from "zod";
import { HdfsPath } from "./files.ts";
import { SourcePlace } from "./problem.ts";
import { route } from "./route.ts";
import { Split } from "./run-event.ts";

// What replaying a job shows of its records. Keys and values are as a part file would print them, and
// long ones are cut. An id means something only within one answer.

export const traceLimits = {
  whatIfMaps: 1000,
  whatIfReducers: 64,
  /** How many of a reduce call's values one lineage follows back. */
  valuesPerPage: 50,
} as const;

/** A record that the program wrote: to a partition of the shuffle, or to a line of an output file, from 0. */
export const Emitted = z.object({
  id: z.string(),
  key: z.string(),
  value: z.string(),
  partition: z.number().optional(),
  output: z.object({ file: z.string(), line: z.number() }).optional(),
  /** The program's line that wrote it, as it was when the job ran. None if one of Hadoop's classes did. */
  code: SourcePlace.extend({ text: z.string() }).optional(),
});
export type Emitted = z.infer<typeof Emitted>;

/** A value that a reducer or a combiner was given. Its key differs from the call's only under a comparator. */
export const Received = z.object({
  key: z.string(),
  value: z.string(),
  /** Among its call's values, from 0. */
  position: z.number(),
  isRead: z.boolean(),
  /** The id of the record that it is, if that was followed. */
  from: z.string().optional(),
});
export type Received = z.infer<typeof Received>;

export const InputRecord = z.object({
  path: z.string(),
  offset: z.number(),
  /** In its split, from 0. */
  index: z.number(),
  /** In its file, from 1. Only where records are the file's lines. */
  line: z.number().optional(),
  key: z.string(),
  value: z.string(),
});
export type InputRecord = z.infer<typeof InputRecord>;

/** One call of the program's. `values` and `writes` may be a selection: the counts are of all. */
export const Call = z.object({
  id: z.string(),
  stage: z.enum(["map", "combine", "reduce"]),
  task: z.number(),
  method: z.enum(["setup", "call", "cleanup"]),
  /** Among the stage's calls in that task, from 0 for `setup`. */
  number: z.number(),
  input: InputRecord.optional(),
  key: z.string().optional(),
  values: z.array(Received),
  valueCount: z.number(),
  writes: z.array(Emitted),
  writeCount: z.number(),
});
export type Call = z.infer<typeof Call>;

/** Between map and reduce, bytes are those of keys and values as Hadoop serialises them. */
export const Volume = z.object({ records: z.number(), bytes: z.number() });
export type Volume = z.infer<typeof Volume>;

const OutputFile = Volume.extend({ name: z.string() });

export const FlowMap = z.object({
  index: z.number(),
  split: Split,
  mapper: z.string().optional(),
  input: Volume,
  output: Volume,
  /** After the combiner. */
  sent: Volume,
  /** To each of the reducers that are shown. */
  sentTo: z.array(Volume),
  files: z.array(OutputFile),
});
export type FlowMap = z.infer<typeof FlowMap>;

export const FlowReduce = z.object({
  index: z.number(),
  input: Volume,
  groups: z.number(),
  files: z.array(OutputFile),
});
export type FlowReduce = z.infer<typeof FlowReduce>;

export const FlowTotals = z.object({
  files: z.number(),
  maps: z.number(),
  reduces: z.number(),
  input: Volume,
  mapped: Volume,
  shuffled: Volume,
  groups: z.number(),
  outputFiles: z.number(),
  output: Volume,
});
export type FlowTotals = z.infer<typeof FlowTotals>;

const TracedJob = z.object({ jobId: z.string(), name: z.string(), outputPath: z.string() });

export const Flow = TracedJob.extend({
  /** The names of the program's classes or functions. Without one, Hadoop's default does the work. */
  classes: z.object({
    combiner: z.string().optional(),
    reducer: z.string().optional(),
    partitioner: z.string().optional(),
    groupingComparator: z.string().optional(),
  }),
  /** The size of the largest file that a split size can cut, or 0. */
  largestSplittableBytes: z.number(),
  /** The first few, in the order of their input. */
  maps: z.array(FlowMap),
  reduces: z.array(FlowReduce),
  totals: FlowTotals,
  calls: z.array(Call),
  /** Whether any record is left out. */
  isSample: z.boolean(),
  /** The same for two flows that write the same records, in whatever order and part files. */
  fingerprint: z.number(),
});
export type Flow = z.infer<typeof Flow>;

export const Lineage = TracedJob.extend({
  direction: z.enum(["back", "forward"]),
  /** The call that wrote the line, with that write alone; or the map call that read it. Then what it leads to. */
  calls: z.array(Call).min(1),
  /** Going back from a reducer: the position of the value that it had read last when it wrote the line. */
  lastRead: z.number().optional(),
});
export type Lineage = z.infer<typeof Lineage>;

const Count = z.coerce.number().int().nonnegative();
const params = z.object({ jobId: z.string().max(100) });

/** Ways in which to run the job differently. With any of them, an answer is not the job's own. */
export const WhatIf = z.object({
  splitBytes: Count.min(1).optional(),
  reducers: Count.max(traceLimits.whatIfReducers).optional(),
  /** A job that has no combiner gets its reducer as one. */
  combiner: z.stringbool().optional(),
});
export type WhatIf = z.infer<typeof WhatIf>;

export const getFlow = route({
  method: "GET",
  path: "/jobs/:jobId/flow",
  summary: "Replay a job that succeeded, and show its records at each stage. Nothing is written",
  access: "workspace",
  params,
  query: WhatIf,
  response: Flow,
});

export const traceOutputLine = route({
  method: "GET",
  path: "/jobs/:jobId/lineage/output",
  summary: "Follow a line, counted from 0, of one of a job's output files back to the input",
  access: "workspace",
  params,
  query: WhatIf.extend({
    file: z.string().max(8000),
    line: Count,
    /** How the line starts. It only saves time, when it holds the key. */
    text: z.string().max(2000).default(""),
    /** The position of the first value to follow. */
    from: Count.default(0),
  }),
  response: Lineage,
});

export const traceInputRecord = route({
  method: "GET",
  path: "/jobs/:jobId/lineage/input",
  summary: "Follow a map task's input record, counted from 0, forward to the output",
  access: "workspace",
  params,
  query: WhatIf.extend({ map: Count, index: Count }),
  response: Lineage,
});

export const getFileJobs = route({
  method: "GET",
  path: "/lineage/jobs",
  summary: "Find the kept jobs that wrote or read a file's present contents, or the first file in a folder",
  access: "workspace",
  query: z.object({ path: HdfsPath }),
  response: z.object({ writtenBy: z.string().optional(), readBy: z.array(z.string()) }),
});

export const traceFileLine = route({
  method: "GET",
  path: "/jobs/:jobId/lineage/file",
  summary:
    "Follow the line at an offset of a file's text: back if the job wrote the file, forward if it read it",
  access: "workspace",
  params,
  query: z.object({ path: HdfsPath, offset: Count, from: Count.default(0) }),
  response: Lineage,
});
