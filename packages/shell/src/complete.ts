import { posix } from "node:path";
import { FileSystemError, type FileTree, resolvePath } from "@howdah/hdfs";
import { FS_COMMAND_NAMES } from "@howdah/hdfs/fs-shell/run-fs-shell";
import { isStreamingJar, subcommandNames } from "./commands/hadoop.ts";
import { COMMANDS } from "./commands/index.ts";
import type { Machine } from "./process.ts";
import { listPrograms, programName } from "./programs.ts";

const MAX_CHOICES = 100;
const FROM_LOCAL = ["-put", "-copyFromLocal", "-moveFromLocal", "-appendToFile"];
const TO_LOCAL = ["-get", "-copyToLocal", "-getmerge"];
const STREAMING_OPTIONS =
  "-input -output -mapper -combiner -reducer -numReduceTasks -files -cmdenv -partitioner -help".split(" ");
/** An operator, or a word whose last quote may still be open. */
const TOKEN = /[|;&<>]|(?:\\.|'[^']*'?|"[^"]*"?|[^\s|;&<>'"\\])+/gs;

type Sources = Pick<Machine, "project" | "hdfs" | "listJobs">;

export interface Completion {
  /** The text before the cursor, carried as far as is certain. */
  readonly text: string;
  /** What could come next, when there is more than one way. */
  readonly choices: string[];
}

/** Completes the last word of `text`: a command, an option, a program, a job, or a path in HDFS or the project. */
export async function complete(text: string, directory: string, machine: Sources): Promise<Completion> {
  const tokens = [...text.matchAll(TOKEN)];
  const last = tokens.at(-1);
  const isInWord = last && last.index + last[0].length === text.length && !"|;&<>".includes(last[0]);
  const typed = isInWord ? tokens.pop()![0] : "";
  const before = tokens
    .slice(tokens.findLastIndex(([token]) => "|;&".includes(token)) + 1)
    .map(([token]) => unquote(token));
  const word = unquote(typed);

  const matches = [...new Set(await candidates(before, word, directory, machine))]
    .filter((match) => match.startsWith(word))
    .sort();
  if (matches.length === 0) return { text, choices: [] };
  const shared = sharedStart(matches[0]!, matches.at(-1)!);
  const ending = matches.length === 1 && !shared.endsWith("/") ? " " : "";
  const folderLength = word.lastIndexOf("/") + 1;
  const choices =
    matches.length === 1 ? [] : matches.slice(0, MAX_CHOICES).map((match) => match.slice(folderLength));
  return {
    text:
      text.slice(0, text.length - typed.length) +
      shared.replace(/[\s|;&<>()'"\\$`*?[\]{}#~!]/g, "\\$&") +
      ending,
    choices: matches.length > MAX_CHOICES ? [...choices, "…"] : choices,
  };
}

async function candidates(
  before: readonly string[],
  word: string,
  directory: string,
  machine: Sources,
): Promise<readonly string[]> {
  const { project, hdfs } = machine;
  const inProject = (): Promise<string[]> => paths(project, directory, word);
  const inHdfs = (): Promise<string[]> => paths(hdfs, hdfs.workingDirectory, word);
  const [command, subcommand, ...args] = before;
  if (command === undefined) return word.includes("/") ? inProject() : [...COMMANDS.keys()];
  const subcommands = subcommandNames(posix.basename(command));
  if (subcommands.length === 0 || "<>".includes(before.at(-1)!)) return inProject();
  if (subcommand === undefined) return subcommands;
  if (subcommand === "job")
    return args[0] === "-kill" ? (await machine.listJobs(false)).map((job) => job.id) : ["-kill", "-list"];
  if (subcommand === "streaming" || (subcommand === "jar" && isStreamingJar(args[0] ?? ""))) {
    if (word.startsWith("-")) return STREAMING_OPTIONS;
    return ["-input", "-output"].includes(before.at(-1)!) ? inHdfs() : inProject();
  }
  if (subcommand === "jar") {
    if (args.length > 1) return inHdfs();
    return (await listPrograms(project)).map((path) => programName(path) + (args.length === 0 ? ".jar" : ""));
  }
  if (args.length === 0) return FS_COMMAND_NAMES;
  const isSource = args.every((arg) => arg.startsWith("-") && arg !== "-");
  return (isSource ? FROM_LOCAL : TO_LOCAL).includes(args[0]!) ? inProject() : inHdfs();
}

async function paths(tree: FileTree, directory: string, word: string): Promise<string[]> {
  const folder = word.slice(0, word.lastIndexOf("/") + 1);
  const showsHidden = word[folder.length] === ".";
  try {
    return (await tree.list(resolvePath(directory, folder || ".")))
      .map(({ path, isDirectory }) => posix.basename(path) + (isDirectory ? "/" : ""))
      .filter((name) => showsHidden || !name.startsWith("."))
      .map((name) => folder + name);
  } catch (error) {
    if (error instanceof FileSystemError) return [];
    throw error;
  }
}

function unquote(word: string): string {
  return word.replace(/\\(.)|'([^']*)'?|"([^"]*)"?/gs, "$1$2$3");
}

function sharedStart(first: string, last: string): string {
  const [characters, others] = [[...first], [...last]];
  const end = characters.findIndex((character, index) => character !== others[index]);
  return end < 0 ? first : characters.slice(0, end).join("");
}
