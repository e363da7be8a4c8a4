import { posix } from "node:path";
import type { CompileResult } from "@howdah/compiler/compile";
import { Property } from "@howdah/hadoop/conf/properties";
import type { JobCode, JobDescription } from "@howdah/hadoop/jobs/job-description";
import { STREAMING_ENTRY } from "@howdah/protocol/streaming";
import { type Command, RUNTIME_FILES } from "@howdah/streaming/process";
import { StreamProperty } from "@howdah/streaming/settings";
import type { RunRequest } from "../run/execute-run.ts";
import { invalidJob } from "../run/refusal.ts";
import { checkTypeSettings, IDENTITY } from "./class-settings.ts";
import { parseCommand, splitCommand } from "./commands.ts";
import { type JobSettings, jobSettings } from "./job-settings.ts";
import { parseStreamingOptions, STREAMING_USAGE, type StreamingOptions } from "./options.ts";
import { ScriptProgram } from "./script-program.ts";
import { ShippedFiles } from "./shipped-files.ts";

const PROCESSORS = { mapper: "map", combiner: "combine", reducer: "reduce" } as const;

interface Stage {
  readonly role: keyof typeof PROCESSORS;
  readonly line: string;
  readonly command: Command;
  /** Its script's place in the project. */
  readonly source: string | undefined;
}

function stagesOf({ values }: StreamingOptions, { conf }: JobSettings, files: ShippedFiles): Stage[] {
  const roles = conf.getInt(Property.reduces, 1) === 0 ? ["mapper" as const] : Object.keys(PROCESSORS);
  return (roles as Stage["role"][]).flatMap((role): Stage[] => {
    const line = values[role]?.[0];
    if (line === undefined || IDENTITY.test(line)) return [];
    const words = splitCommand(line);
    if (words.length === 0) throw invalidJob(`-${role} needs a command.`);
    const command = parseCommand(words, (path) => files.textOf(path));
    if (!("path" in command) || "code" in command) return [{ role, line, command, source: undefined }];
    const { name, source } = files.programAt(command.path);
    return [{ role, line, command: { ...command, path: name }, source }];
  });
}

/** Without a command, a stage hands on the types that it gets. */
function typesOf(stages: readonly Stage[], { inputFormat }: JobSettings): JobCode["types"] {
  const text = { kind: "Text" } as const;
  const keepsOffsets = inputFormat !== "keyValue" && stages.length === 0;
  const key = keepsOffsets ? ({ kind: "LongWritable" } as const) : text;
  if (inputFormat !== "keyValue" && stages.length > 0 && stages[0]!.role !== "mapper") {
    throw invalidJob(
      "Type mismatch in key from map: without a command as -mapper, the keys are the lines' offsets. To pass lines on as they are, write -mapper cat.",
    );
  }
  return { mapKey: key, mapValue: text, outputKey: key, outputValue: text };
}

async function writeJob(
  program: ScriptProgram,
  options: StreamingOptions,
  files: ShippedFiles,
): Promise<void> {
  const settings = jobSettings(options);
  const { conf } = settings;
  const stages = stagesOf(options, settings, files);
  const { scripts, cacheUris } = files.divide();
  const embedded = scripts.map(({ name, source, text }) => ({
    name,
    text,
    firstLine: program.mapLines(source, text),
  }));
  program.add(`const scripts = ${JSON.stringify(embedded)};`);

  const classes: JobCode["classes"] = {};
  const define = (role: keyof typeof classes, file: string, name: string, value: string): void => {
    classes[role] = `${file}#${name}`;
    program.add(
      `require("howdah:registry").register(${JSON.stringify(file)}, { [${JSON.stringify(name)}]: () => ${value} });`,
    );
  };
  const useOwn = (role: keyof typeof classes, name: string): void =>
    define(role, STREAMING_ENTRY, name, `streaming.${name}`);
  for (const { role, line, command, source } of stages) {
    const value = `streaming.stage(${JSON.stringify(line)}, ${await program.executable(command, source)}, scripts)`;
    // An id's name is what follows its last #.
    define(role, source ?? STREAMING_ENTRY, line.replaceAll("#", "＃"), value);
    conf.set(
      `stream.${PROCESSORS[role]}.streamprocessor`,
      String(new URLSearchParams({ "": line })).slice(1),
    );
  }
  if (settings.partitionsByKeyFields) useOwn("partitioner", "KeyFieldBasedPartitioner");
  if (settings.sortsByKeyFields) {
    useOwn("sortComparator", "KeyFieldBasedComparator");
    useOwn("groupingComparator", "EqualKeys");
  }
  const interpreters = Object.keys(RUNTIME_FILES).filter((kind) =>
    stages.some(({ command }) => command.kind === kind),
  );
  conf.setStrings(StreamProperty.interpreters, ...interpreters);
  conf.setStrings(Property.localCacheFiles, ...cacheUris);

  const job: JobDescription = {
    api: "mapred",
    configuration: Object.fromEntries([...conf.values].filter(([, value]) => value !== "")),
    inputs: settings.inputPaths.map((path) => ({ path, format: settings.inputFormat })),
    outputFormat: settings.outputFormat,
    code: { classes, types: typesOf(stages, settings) },
  };
  checkTypeSettings(conf, job);
  program.add(`exports.main = () => streaming.submit(JSON.parse(${JSON.stringify(JSON.stringify(job))}));`);
}

/**
 * Writes the program of a Streaming run: its `main` submits one ordinary job, whose classes run the
 * commands. Throws if the options cannot make a job.
 */
export async function compileStreaming(
  request: Pick<RunRequest, "entry" | "args" | "readSource" | "localFiles">,
): Promise<CompileResult> {
  const { entry, args, readSource } = request;
  const options = parseStreamingOptions(args);
  const program = new ScriptProgram(readSource);
  if (args.length === 0 || options.values.help || options.values.info) {
    program.add(
      `exports.main = () => (console.log(${JSON.stringify(STREAMING_USAGE)}), ${Number(args.length === 0)});`,
    );
  } else {
    const root = request.localFiles.workingDirectory;
    const uris = [
      ...(options.settings[Property.localCacheFiles]?.split(",") ?? []),
      ...(options.values.file ?? []),
    ];
    const local = { root, directory: posix.join(root, posix.dirname(entry)), readSource };
    await writeJob(program, options, new ShippedFiles(uris.filter(Boolean), local));
  }
  return { ok: true, program: program.finish(), review: () => [] };
}
