import { posix } from "node:path";
import { setImmediate } from "node:timers/promises";
import { FileSystemError } from "@howdah/hdfs";
import { isOutputClosed } from "@howdah/hdfs/fs-shell/output";
import { INTERRUPTED_EXIT_CODE } from "@howdah/hdfs/fs-shell/run-fs-shell";
import { type AndOr, type Command as CommandNode, type PipelineNode, parse } from "unbash";
import { COMMANDS } from "./commands/index.ts";
import { findScript } from "./commands/scripts.ts";
import { Pipe } from "./pipe.ts";
import { CommandFailure, type Machine, Process, type ShellState, type Streams } from "./process.ts";
import { Redirections } from "./redirections.ts";
import { Words } from "./words.ts";

const SHELL_NAME = "howdah";
/** Each filter is a process of its own. */
export const MAX_PIPELINE_COMMANDS = 8;
const NOT_FOUND_EXIT_CODE = 127;
const BROKEN_PIPE_EXIT_CODE = 141;

interface Step {
  /** The step runs only after a success (`&&`) or a failure (`||`). */
  readonly condition: "&&" | "||" | undefined;
  readonly pipeline: readonly CommandNode[];
}

/** Runs a line in a small part of bash's language, on a fixed table of commands. Gives the new state. */
export async function runLine(
  line: string,
  before: ShellState,
  machine: Machine,
  terminal: Streams,
): Promise<ShellState> {
  const state = { ...before };
  state.exitCode = await reporting(SHELL_NAME, terminal, async () => {
    for (const { condition, pipeline } of plan(line, machine)) {
      if (condition && (condition === "&&") !== (state.exitCode === 0)) continue;
      state.exitCode = await runPipeline(pipeline, state, machine, terminal);
      await setImmediate();
      terminal.signal.throwIfAborted();
    }
    return state.exitCode;
  });
  return state;
}

/** Checks the whole line first, so that none of it runs if some of it cannot. */
function plan(line: string, { messages }: Machine): Step[] {
  const { commands, errors } = parse(line);
  if (errors?.[0]) throw new CommandFailure(messages.syntaxError(errors[0].message), 2);
  const unsupported = (text: string): CommandFailure => new CommandFailure(messages.unsupported(text), 2);
  const pipelineOf = (node: PipelineNode): CommandNode[] => {
    const isPlain = node.type === "Pipeline" && node.prefixes.length === 0 && !node.operators.includes("|&");
    const stages = isPlain ? node.commands : [node];
    if (stages.length > MAX_PIPELINE_COMMANDS)
      throw new CommandFailure(messages.longPipeline(MAX_PIPELINE_COMMANDS), 2);
    return stages.map((stage) => {
      if (stage.type === "Command" && stage.prefix.every((part) => part.type !== "Assignment")) return stage;
      throw unsupported(line.slice(stage.pos, stage.end));
    });
  };
  const stepsOf = (node: PipelineNode | AndOr): Step[] =>
    node.type === "AndOr"
      ? node.commands.map((part, index) => ({
          condition: node.operators[index - 1],
          pipeline: pipelineOf(part),
        }))
      : [{ condition: undefined, pipeline: pipelineOf(node) }];
  if (commands.some((statement) => statement.background)) throw unsupported("&");
  return commands.flatMap((statement) => stepsOf(statement.command));
}

async function runPipeline(
  nodes: readonly CommandNode[],
  state: ShellState,
  machine: Machine,
  terminal: Streams,
): Promise<number> {
  const pipes = nodes.slice(1).map(() => new Pipe());
  const results = await Promise.allSettled(
    nodes.map(async (node, index) => {
      const [input, output] = [pipes[index - 1], pipes[index]];
      const streams = {
        ...terminal,
        stdin: input ?? terminal.stdin,
        stdout: output?.write ?? terminal.stdout,
      };
      try {
        return await runCommand(node, nodes.length > 1 ? { ...state } : state, machine, streams, terminal);
      } finally {
        input?.close();
        output?.end();
      }
    }),
  );
  const exitCodes = results.map((result) => {
    if (result.status === "rejected") throw result.reason;
    return result.value;
  });
  return exitCodes.at(-1)!;
}

async function runCommand(
  node: CommandNode,
  state: ShellState,
  machine: Machine,
  given: Streams,
  terminal: Streams,
): Promise<number> {
  const words = new Words(machine, state);
  const redirections = new Redirections(machine, state.directory, given);
  const run = async (): Promise<number> => {
    const program = node.name && words.text(node.name);
    const name = program && posix.basename(program);
    const command = program
      ? (COMMANDS.get(name!) ?? (await findScript(program, state.directory, machine)))
      : undefined;
    // Before the redirections, so that a mistyped command does not empty a file.
    if (name !== undefined && !command)
      throw new CommandFailure(`${name}: ${machine.messages.unknownCommand}`, NOT_FOUND_EXIT_CODE);
    const args: string[][] = [];
    for (const word of command?.args === "unread" ? [] : node.args) {
      args.push(command?.args === "literal" ? [words.text(word)] : await words.matches(word));
    }
    for (const redirection of node.redirects) await redirections.apply(redirection, words);

    const { streams } = redirections;
    const process = new Process(
      name ?? SHELL_NAME,
      machine,
      state,
      streams,
      streams.stdout === terminal.stdout,
    );
    const exitCode = await reporting(
      process.name,
      streams,
      async () => (await command?.run(process, args.flat())) ?? Number(process.hasFailed),
    );
    streams.signal.throwIfAborted();
    await redirections.commit();
    return exitCode;
  };
  return reporting(SHELL_NAME, given, run).finally(() => redirections.discard());
}

/** Turns the failures that are the user's to know of into a message and an exit code. */
async function reporting(name: string, streams: Streams, action: () => Promise<number>): Promise<number> {
  try {
    return await action();
  } catch (error) {
    if (streams.signal.aborted) return INTERRUPTED_EXIT_CODE;
    if (isOutputClosed(error)) return BROKEN_PIPE_EXIT_CODE;
    if (!(error instanceof CommandFailure || error instanceof FileSystemError)) throw error;
    await streams.stderr(Buffer.from(`${name}: ${error.message}\n`));
    return error instanceof CommandFailure ? error.exitCode : 1;
  }
}
