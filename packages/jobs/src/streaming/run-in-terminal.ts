import { explainNotSource, NOT_SOURCE } from "@howdah/compiler/source-text";
import type { FileTree } from "@howdah/hdfs/file-system";
import { resolvePath } from "@howdah/hdfs/paths";
import type { Language } from "@howdah/protocol/diagnoses/explain";
import { languageOfScript } from "@howdah/protocol/streaming";
import { runScript, type SandboxPool, type Script, WorkerGone } from "@howdah/sandbox";
import { problemText } from "../console-text.ts";
import { ProblemError, problemOf, problemOfFailure } from "../run/problems.ts";
import { invalidJob, Refusal } from "../run/refusal.ts";
import { parseCommand } from "./commands.ts";
import { ScriptProgram } from "./script-program.ts";

const BYTE_ORDER_MARK_BYTES = 3;

export interface TerminalScript extends Pick<Script, "user" | "stdin" | "stdout" | "stderr" | "signal"> {
  /** Such as `python3 mapper.py 3`. */
  readonly words: readonly string[];
  readonly directory: string;
  readonly isOnScreen: boolean;
  /** With `/` as its root. The script may read all of it. */
  readonly project: FileTree;
  readonly readSource: (path: string) => string | undefined;
  readonly language: Language | undefined;
}

/** Runs a script as one command of a terminal's pipe, and gives its exit code. */
export async function runInTerminal(pool: SandboxPool, script: TerminalScript): Promise<number> {
  try {
    return await run(pool, script);
  } catch (error) {
    const isStopped = error instanceof WorkerGone && !script.signal?.aborted;
    if (error instanceof Refusal) await script.stderr(Buffer.from(`${error.message}\n`));
    else if (isStopped || error instanceof ProblemError)
      await script.stderr(Buffer.from(problemText(problemOf(error), script.language ?? "en")));
    else throw error;
    return 1;
  }
}

async function run(pool: SandboxPool, script: TerminalScript): Promise<number> {
  const { words, directory, isOnScreen, project, readSource, language = "en" } = script;
  const sourceOf = (path: string): string => resolvePath(directory, path).slice(1);
  const command = parseCommand(words, (path) => readSource(sourceOf(path)));
  const paths = await listFiles(project, "/");
  const path = "path" in command && !("code" in command) ? command.path : undefined;
  if (path !== undefined && !paths.includes(resolvePath(directory, path)))
    throw invalidJob(`File: ${path} does not exist.`);
  if (path !== undefined && readSource(sourceOf(path)) === NOT_SOURCE)
    throw invalidJob(explainNotSource(path));
  // As in a job, PHP is not shown a script's byte order mark, which it would print.
  const startOf = (file: string): number =>
    languageOfScript(file) === "php" && readSource(sourceOf(file))?.startsWith("\uFEFF")
      ? BYTE_ORDER_MARK_BYTES
      : 0;

  const program = new ScriptProgram(readSource);
  const executable = await program.executable(command, path && sourceOf(path));
  program.add(
    `exports.main = () => streaming.runInTerminal(${executable}, ${JSON.stringify({ directory, paths, isOnScreen })});`,
  );
  const { code, sourceMap } = program.finish();
  return runScript(pool, {
    ...script,
    code,
    args: [],
    readFile: async (id, position, length) =>
      paths[id] === undefined
        ? undefined
        : readPart(project, paths[id], startOf(paths[id]) + position, length),
    describe: (failure) => problemText(problemOfFailure(failure, sourceMap), language),
  });
}

async function listFiles(project: FileTree, folder: string): Promise<string[]> {
  const paths: string[] = [];
  for (const { path, isDirectory } of await project.list(folder))
    paths.push(...(isDirectory ? await listFiles(project, path) : [path]));
  return paths;
}

async function readPart(
  project: FileTree,
  path: string,
  position: number,
  length: number,
): Promise<Uint8Array> {
  const reader = await project.open(path);
  try {
    const bytes = new Uint8Array(length);
    return bytes.subarray(0, await reader.read(bytes, position));
  } finally {
    await reader.close();
  }
}
