import { createProject, saveFile } from "@howdah/protocol/projects";
import type { RunEvent, RunEventOf } from "@howdah/protocol/run-event";
import { createRun, runEventsTopic } from "@howdah/protocol/runs";
import type { ApiClient } from "../../testing/api-client.ts";

export const PROGRAM_FILE = "Program.ts";

interface JobParts {
  /** Sees `line` and `context`. */
  map?: string;
  /** Runs in each reducer's cleanup, and sees `context`. */
  afterReduce?: string;
  /** Runs in the driver once the job has succeeded, and sees `conf`. */
  afterJob?: string;
}

/** WordCount on the arguments INPUT OUTPUT, with some parts replaced. `map` is on line 4. */
export function wordCountWith(parts: JobParts = {}): string {
  const { map = "for (const word of tokenize(line)) context.write(word, 1);" } = parts;
  return `import { Configuration, Context, FileInputFormat, FileOutputFormat, FileSystem, IntWritable, Job, Mapper, Reducer, Text, tokenize } from "hadoop";
class Words extends Mapper<number, string, string, number> {
  map(offset: number, line: string, context: Context<string, number>) {
    ${map}
  }
}
class Sum extends Reducer<string, number, string, number> {
  reduce(word: string, counts: Iterable<number>, context: Context<string, number>) {
    let sum = 0;
    for (const count of counts) sum += count;
    context.write(word, sum);
  }
  cleanup(context: Context<string, number>) { ${parts.afterReduce ?? ""} }
}
export function main(args: string[]) {
  const conf = new Configuration();
  const job = Job.getInstance(conf, "count " + args[1]);
  job.setMapperClass(Words);
  job.setReducerClass(Sum);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(IntWritable);
  FileInputFormat.addInputPath(job, args[0]);
  FileOutputFormat.setOutputPath(job, args[1]);
  if (!job.waitForCompletion(true)) return 1;
  ${parts.afterJob ?? ""}
}
`;
}

/** Keeps a job running, within every limit, until the HDFS file `go` exists. */
export const WAIT_FOR_GO = 'while (!FileSystem.get(context.getConfiguration()).exists("go")) {}';

/** A new project with the program in it, and two one-line files in the HDFS folder `input`. */
export async function addProgram(client: ApiClient, source: string) {
  const name = `Test ${Math.random().toString(36).slice(2)}`;
  const { id: projectId } = await client.call(createProject, { body: { name, templateId: "word-count" } });
  await client.call(saveFile, {
    params: { projectId },
    body: { path: PROGRAM_FILE, text: source, baseRevision: 0 },
  });
  const start = async (...args: string[]) =>
    (await client.call(createRun, { body: { projectId, entry: PROGRAM_FILE, args } })).id;
  return { projectId, start };
}

/** A run's events up to its end or, if given, to the batch that holds the first one of `type`. */
export async function eventsOf(client: ApiClient, runId: number, type?: RunEvent["type"], after = 0) {
  const events: RunEvent[] = [];
  let lastNumber = after;
  for await (const batch of await client.subscribe(runEventsTopic, { runId, after })) {
    events.push(...batch.events);
    lastNumber = batch.lastNumber;
    if (batch.events.some((event) => event.type === type)) break;
  }
  const ofType = <Type extends RunEvent["type"]>(wanted: Type) =>
    events.filter((event): event is RunEventOf<Type> => event.type === wanted);
  return { events, lastNumber, ofType, problemIds: ofType("problem").map(({ problem }) => problem.id) };
}
