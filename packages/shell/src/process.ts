import {
  type AppendableTree,
  type FileStatus,
  type FileSystem,
  type FileTree,
  resolvePath,
} from "@howdah/hdfs";
import { readChunks } from "@howdah/hdfs/copy-tree";
import type { ByteOutput } from "@howdah/hdfs/fs-shell/output";
import type { FilterHost } from "./filter-host.ts";
import type { Messages } from "./messages.ts";

export interface Streams {
  readonly stdin: AsyncIterable<Uint8Array>;
  readonly stdout: ByteOutput;
  readonly stderr: ByteOutput;
  readonly signal: AbortSignal;
}

export interface JobRow {
  readonly id: string;
  readonly name: string;
  readonly state: string;
  readonly startedAtMs: number;
}

/** What the terminal stands on, all with one user's rights. */
export interface Machine {
  /** The project's files, with `/` as their root. */
  readonly project: AppendableTree;
  readonly hdfs: FileSystem;
  readonly filters: Pick<FilterHost, "run">;
  readonly messages: Messages;
  clearScreen(): Promise<void>;
  /** Gives the exit code. `entry` is relative to the project. */
  runProgram(entry: string, args: readonly string[], streams: Streams): Promise<number>;
  /** Gives the exit code. `words` start with an interpreter or a script. */
  runScript(
    words: readonly string[],
    place: { directory: string; isOnScreen: boolean },
    streams: Streams,
  ): Promise<number>;
  listJobs(includesEnded: boolean): Promise<readonly JobRow[]>;
  /** False if the user has no such job. */
  killJob(id: string): boolean;
}

/** All that lasts from one line to the next. */
export interface ShellState {
  directory: string;
  exitCode: number;
}

/** Ends a command, with a message for the user. */
export class CommandFailure extends Error {
  constructor(
    message: string,
    readonly exitCode = 1,
  ) {
    super(message);
  }
}

/** One command as it runs. */
export class Process {
  readonly messages: Messages;
  hasFailed = false;

  constructor(
    readonly name: string,
    readonly machine: Machine,
    readonly state: ShellState,
    readonly streams: Streams,
    /** Whether a person reads the output, rather than a pipe or a file. */
    readonly isOnScreen: boolean,
  ) {
    this.messages = machine.messages;
  }

  print(text: string): Promise<void> {
    return this.streams.stdout(Buffer.from(text));
  }

  warn(message: string): Promise<void> {
    return this.streams.stderr(Buffer.from(`${this.name}: ${message}\n`));
  }

  /** Reports trouble with one operand. The command goes on, but will not count as a success. */
  async refuse(operand: string, reason: string): Promise<undefined> {
    this.hasFailed = true;
    await this.warn(`${operand}: ${reason}`);
  }

  resolve(operand: string): string {
    return resolvePath(this.state.directory, operand);
  }

  async find(operand: string): Promise<FileStatus | undefined> {
    return (
      (await this.machine.project.stat(this.resolve(operand))) ??
      this.refuse(operand, this.messages.noSuchFile)
    );
  }

  async findFile(operand: string): Promise<FileStatus | undefined> {
    const status = await this.find(operand);
    return status?.isDirectory ? this.refuse(operand, this.messages.isFolder) : status;
  }
}

export interface Command {
  /** "literal" leaves patterns for the command to match; "unread" does not even expand variables. */
  readonly args?: "literal" | "unread";
  /** Without an exit code, it is 1 if an operand was refused and otherwise 0. */
  run(process: Process, args: readonly string[]): Promise<number | undefined>;
}

export function readFile(tree: FileTree, path: string): AsyncIterable<Uint8Array> {
  return readChunks(() => tree.open(path));
}
