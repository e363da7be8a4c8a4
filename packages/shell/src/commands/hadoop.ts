import { posix } from "node:path";
import type { FileTree } from "@howdah/hdfs";
import { runFsShell } from "@howdah/hdfs/fs-shell/run-fs-shell";
import { STREAMING_ENTRY } from "@howdah/protocol/streaming";
import { usageFailure } from "../options.ts";
import { type Command, CommandFailure, type Process } from "../process.ts";
import { listPrograms, matchPrograms, programName } from "../programs.ts";

/** What Hadoop's Java tools give for -1. */
const TOOL_FAILURE = 255;
const JOB_COLUMN_WIDTHS = [23, 20, 10, 14, 12];

interface Subcommand {
  readonly synopsis: string;
  readonly run: Command["run"];
}

const fs: Subcommand = {
  synopsis: "-COMMAND [ARGS]",
  run({ machine: { project, hdfs }, state, streams }, args) {
    const local: FileTree = {
      workingDirectory: state.directory,
      stat: (path) => project.stat(path),
      list: (path) => project.list(path),
      open: (path) => project.open(path),
      create: (path, options) => project.create(path, options),
      mkdirs: (path) => project.mkdirs(path),
      delete: (path, recursive) => project.delete(path, recursive),
    };
    return runFsShell(args, { ...streams, hdfs, local });
  },
};

const streaming: Subcommand = {
  synopsis: "-files SCRIPTS -input PATH -output PATH -mapper COMMAND -reducer COMMAND",
  run: ({ machine, state, streams }, args) =>
    machine.runProgram(posix.join(state.directory, STREAMING_ENTRY).slice(1), args, streams),
};

/** In any folder, and with any version in its name. */
export function isStreamingJar(path: string): boolean {
  return /^hadoop-(.*-)?streaming.*\.jar$/.test(posix.basename(path));
}

const runJar: Subcommand = {
  synopsis: "NAME.jar PROGRAM [ARGS]",
  async run(process, [jarPath = "", ...words]) {
    if (isStreamingJar(jarPath)) return streaming.run(process, words);
    const [name, ...args] = words;
    const { machine, messages } = process;
    const paths = await listPrograms(machine.project);
    const choices = messages.programs(paths.map(programName).join(" "));
    if (name === undefined) throw usageFailure(process, `jar ${runJar.synopsis}\n${choices}`);
    const matches = matchPrograms(paths, name);
    if (matches.length === 0)
      throw new CommandFailure(`${messages.noProgram(name.replace(/\.ts$/, ""))}\n${choices}`);
    if (matches.length > 1) throw new CommandFailure(messages.ambiguousProgram(matches.join(" ")));
    return machine.runProgram(matches[0]!, args, process.streams);
  },
};

const job: Subcommand = {
  synopsis: "-list [all] | -kill JOB_ID",
  async run(process, [action, operand, ...extra]) {
    if (action === "-list" && (operand ?? "all") === "all" && extra.length === 0)
      return listJobs(process, operand === "all");
    if (action !== "-kill" || operand === undefined || extra.length > 0)
      throw usageFailure(process, `job ${job.synopsis}`);
    const isKilled = process.machine.killJob(operand);
    await process.print(isKilled ? `Killed job ${operand}\n` : `Could not find job ${operand}\n`);
    return isKilled ? 0 : TOOL_FAILURE;
  },
};

async function listJobs(process: Process, includesEnded: boolean): Promise<number> {
  const { machine } = process;
  const jobs = await machine.listJobs(includesEnded);
  const rows = [
    ["JobId", "JobName", "State", "StartTime", "UserName"],
    ...jobs.map(({ id, name, state, startedAtMs }) => [
      id,
      name,
      state.toUpperCase(),
      String(startedAtMs),
      machine.hdfs.user,
    ]),
  ];
  const lines = rows.map((row) =>
    row.map((cell, column) => cell.padStart(JOB_COLUMN_WIDTHS[column]!)).join("\t"),
  );
  await process.print(`Total jobs:${jobs.length}\n${lines.join("\n")}\n`);
  return 0;
}

const SUBCOMMANDS: Readonly<Record<string, ReadonlyMap<string, Subcommand>>> = {
  hadoop: new Map(Object.entries({ fs, dfs: fs, jar: runJar, job })),
  hdfs: new Map([["dfs", fs]]),
  mapred: new Map(Object.entries({ job, streaming })),
};

export function subcommandNames(command: string): string[] {
  return Object.hasOwn(SUBCOMMANDS, command) ? [...SUBCOMMANDS[command]!.keys()] : [];
}

export const hadoop: Command = {
  // `output/*` is meant for HDFS, even if the project has an `output` folder too.
  args: "literal",
  async run(process, [name = "", ...args]) {
    const subcommands = SUBCOMMANDS[process.name]!;
    const subcommand = subcommands.get(name);
    if (subcommand) return subcommand.run(process, args);
    const synopses = [...subcommands].map(([known, { synopsis }]) => `${known} ${synopsis}`);
    throw usageFailure(process, synopses.join(`\n  ${process.name} `));
  },
};

function explanation(message: "noJavac" | "noJar" | "noChmod"): Command {
  return { args: "unread", run: async (process) => void (await process.warn(process.messages[message])) };
}

export const javac = explanation("noJavac");
export const jar = explanation("noJar");
export const chmod = explanation("noChmod");
