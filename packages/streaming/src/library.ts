import { ByteWriter } from "@howdah/engine/bytes/byte-writer";
import { encodeUtf8 } from "@howdah/engine/bytes/utf8";
import type { ByteSink, ByteSource } from "@howdah/engine/port";
import type { TaskScope } from "@howdah/engine/task/task-scope";
import type { JobDescription } from "@howdah/hadoop/jobs/job-description";
import { runtime } from "@howdah/hadoop/runtime";
import { EqualKeys, KeyFieldBasedComparator, KeyFieldBasedPartitioner } from "./key-fields/classes.ts";
import { writePythonHeap } from "./languages/python.ts";
import { type Executable, Launcher } from "./launcher.ts";
import { CommandStage } from "./pipe/command-stage.ts";
import { TASK_DIRECTORY } from "./pipe/pipe.ts";
import type { Process, ProcessFile, Sandbox } from "./process.ts";

/** A script that travels inside the program. */
export interface EmbeddedFile {
  readonly name: string;
  readonly text: string;
  readonly firstLine: number;
}

/** Where a terminal's command runs. The files' places in the list are their ids. */
export interface TerminalPlace {
  readonly directory: string;
  readonly paths: readonly string[];
  /** Whether a person reads the output, rather than a pipe or a file. */
  readonly isOnScreen?: boolean;
}

export interface StreamingHost extends Sandbox {
  /** A task's cache file, or a file of the terminal's. */
  sideFile(id: number): ByteSource;
  /** The standard streams of a terminal's command. */
  readonly terminal: { readonly input: ByteSource; readonly output: ByteSink; readonly errors: ByteSink };
}

const READ_BYTES = 256 * 1024;

function readWhole(source: ByteSource): Uint8Array {
  const all = new ByteWriter();
  for (let count = -1; count !== 0; all.position += count) {
    all.reserve(READ_BYTES);
    count = source(all.room(), all.position);
  }
  return all.take();
}

/** What `require("howdah:streaming")` gives the programs that the host writes for Streaming. */
export function streamingLibrary(host: StreamingHost) {
  const launcher = new Launcher(host);
  const sideFiles = (paths: readonly string[]): [string, ProcessFile][] =>
    paths.map((path, id) => [path, { read: () => readWhole(host.sideFile(id)) }]);

  function terminalProcess({ directory, paths, isOnScreen }: TerminalPlace): Process {
    const { input, output, errors } = host.terminal;
    const buffer = new Uint8Array(READ_BYTES);
    return {
      environment: {},
      directory,
      files: new Map(sideFiles(paths)),
      // What it wrote there would be lost without a word.
      isReadOnly: true,
      flushes: isOnScreen ? "each-line" : "before-reads",
      read: () => buffer.subarray(0, input(buffer, 0)),
      write: output,
      writeError: errors,
    };
  }

  return Object.freeze({
    KeyFieldBasedComparator,
    KeyFieldBasedPartitioner,
    EqualKeys,

    stage(name: string, command: Executable, scripts: readonly EmbeddedFile[]): CommandStage {
      const filesOf = ({ environment }: TaskScope): Process["files"] =>
        new Map([
          ...sideFiles(environment.cacheFiles.map((file) => `${TASK_DIRECTORY}/${file.getName()}`)),
          ...scripts.map(({ name, text, firstLine }): [string, ProcessFile] => [
            `${TASK_DIRECTORY}/${name}`,
            { read: () => encodeUtf8(text), firstLine },
          ]),
        ]);
      return new CommandStage(name, (process) => launcher.run(command, process), filesOf);
    },

    submit(job: JobDescription): number {
      const { succeeded } = runtime().runJob(job, true);
      if (!succeeded) console.error("Streaming Command Failed!");
      return succeeded ? 0 : 1;
    },

    runInTerminal(command: Executable, place: TerminalPlace): number {
      const { code, error } = launcher.run(command, terminalProcess(place));
      // The other languages have printed theirs. This one's stack needs the host's source map.
      if (command.kind === "javascript" && error !== undefined) throw error;
      return code;
    },

    writePythonHeap: (runner: string): void =>
      writePythonHeap(runner, terminalProcess({ directory: "/", paths: [] }), host),
  });
}
