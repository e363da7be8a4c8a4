import { type FsCommand, parseArguments, UsageError } from "./command.ts";
import { chgrp, chmod, chown, setrep } from "./commands/attributes.ts";
import { cp, get, moveFromLocal, mv, put } from "./commands/copy.ts";
import { mkdir, touch, touchz } from "./commands/create.ts";
import { expunge, rm, rmdir } from "./commands/delete.ts";
import { cat, head, tail, text } from "./commands/display.ts";
import { find } from "./commands/find.ts";
import { appendToFile, concat, getmerge, truncate } from "./commands/join.ts";
import { ls } from "./commands/ls.ts";
import { count, df, du } from "./commands/sizes.ts";
import { stat, test } from "./commands/status.ts";
import { UNSUPPORTED_COMMANDS } from "./commands/unsupported.ts";
import { GENERIC_USAGE, takeGenericOptions } from "./generic-options.ts";
import { isOutputClosed } from "./output.ts";
import { type FsShellContext, Session } from "./session.ts";

const USAGE_PREFIX = "Usage: hadoop fs [generic options]";
const USAGE_EXIT_CODE = 255;
export const INTERRUPTED_EXIT_CODE = 130;

const COMMANDS = new Map<string, FsCommand>(
  Object.entries({
    ...{
      appendToFile,
      cat,
      chgrp,
      chmod,
      chown,
      concat,
      copyFromLocal: put,
      copyToLocal: get,
      count,
      cp,
      df,
      du,
    },
    ...{
      expunge,
      find,
      get,
      getmerge,
      head,
      ls,
      mkdir,
      moveFromLocal,
      mv,
      put,
      rm,
      rmdir,
      setrep,
      stat,
      tail,
    },
    ...{ test, text, touch, touchz, truncate },
    ...UNSUPPORTED_COMMANDS,
    help: describer("Explains the commands named, or all of them.", helpOf),
    usage: describer("Shows how to call the commands named, or all of them.", usageOf),
  }).sort(([left], [right]) => (left < right ? -1 : 1)),
);

/** Older names: the command and flag that each stands for, and what Hadoop advises. */
const DEPRECATED = new Map([
  ["dus", { name: "du", flag: "-s", advice: "du -s" }],
  ["lsr", { name: "ls", flag: "-R", advice: "ls -R" }],
  ["rmr", { name: "rm", flag: "-r", advice: "-rm -r" }],
]);

export const FS_COMMAND_NAMES: readonly string[] = [...COMMANDS.keys()].map((name) => `-${name}`);

/** `hadoop fs ARGS`, with Hadoop's output and exit code. */
export async function runFsShell(args: readonly string[], context: FsShellContext): Promise<number> {
  const words = [...args];
  let word = words[0];
  let usage: string[] = [];
  try {
    const settings = takeGenericOptions(words);
    word = words.shift();
    if (!word?.startsWith("-")) throw new UsageError("Unknown command");
    const name = word.slice(1);
    const older = DEPRECATED.get(name);
    const command = COMMANDS.get(older?.name ?? name);
    if (!command) throw new UsageError("Unknown command");
    usage = [usageOf(name)];
    const session = new Session(name, context, settings);
    if (older) session.warn(`DEPRECATED: Please use '${older.advice}' instead.`);
    return await runCommand(session, command, older ? [older.flag, ...words] : words);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const lines = word === undefined ? [] : [`${word}: ${error.message}`];
    if (COMMANDS.has(word ?? "")) lines.push(`Did you mean -${word}?  This command begins with a dash.`);
    await context.stderr(Buffer.from(`${[...lines, generalUsage([]), ...usage].join("\n")}\n`));
    return USAGE_EXIT_CODE;
  }
}

async function runCommand(session: Session, command: FsCommand, words: readonly string[]): Promise<number> {
  try {
    await session.attempt(async () => command.run(session, parseArguments(command, words)));
  } catch (error) {
    if (session.signal.aborted) return INTERRUPTED_EXIT_CODE;
    if (!isOutputClosed(error)) throw error;
  } finally {
    await session.flush().catch((error) => {
      session.report(error);
      return session.flush();
    });
  }
  return session.failureCount > 0 ? 1 : 0;
}

function synopsis(name: string): string {
  if (DEPRECATED.has(name)) return `-${name}`;
  const command = COMMANDS.get(name);
  if (!command) throw new UsageError(`\`${name}': Unknown command`);
  return `-${name} ${command.usage}`;
}

function usageOf(name: string): string {
  return `${USAGE_PREFIX} ${synopsis(name)}`;
}

function helpOf(name: string): string {
  const help = COMMANDS.get(name)?.help ?? `(DEPRECATED) Same as '${DEPRECATED.get(name)?.advice}'`;
  return `${synopsis(name)} :\n${help.replace(/^/gm, "  ")}`;
}

function generalUsage(details: readonly string[]): string {
  const synopses = [...COMMANDS.keys()].map((name) => `\t[${synopsis(name)}]`);
  return [USAGE_PREFIX, ...synopses, ...details.map((detail) => `\n${detail}`), GENERIC_USAGE].join("\n");
}

function describer(help: string, describe: (name: string) => string): FsCommand {
  return {
    usage: "[cmd ...]",
    help,
    operands: [0, Infinity],
    takesDashedOperands: true,
    async run(session, { operands }) {
      if (operands.length === 0)
        session.print(generalUsage(describe === helpOf ? [...COMMANDS.keys()].map(helpOf) : []));
      for (const name of operands) session.print(describe(name.replace(/^-/, "")));
    },
  };
}
