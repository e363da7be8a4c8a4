#!/usr/bin/env node
import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import { type Command, CommandError, usageError } from "./cli/command.ts";
import { parseCommandLine } from "./cli/command-line.ts";
import { usage } from "./cli/usage.ts";
import { version } from "./version.ts";

// Each command loads only its own code: `run` and `fs` must not wait for the web server's.
const commands = new Map<string, () => Promise<Command>>([
  ["serve", async () => (await import("./cli/serve-command.ts")).serveCommand],
  ["login-link", async () => (await import("./cli/login-link-command.ts")).loginLinkCommand],
  ["backup", async () => (await import("./cli/backup-commands.ts")).backupCommand],
  ["restore", async () => (await import("./cli/backup-commands.ts")).restoreCommand],
  ["run", async () => (await import("./cli/run-command.ts")).runCommand],
  ["streaming", async () => (await import("./cli/run-command.ts")).streamingCommand],
  ["shake", async () => (await import("./cli/shake-command.ts")).shakeCommand],
  ["check", async () => (await import("./cli/check-command.ts")).checkCommand],
  ["fs", async () => (await import("./cli/fs-command.ts")).fsCommand],
  ["location", async () => (await import("./cli/location-command.ts")).locationCommand],
]);

async function main(words: readonly string[]): Promise<number> {
  const { name, dataPath, location = BUILT_IN_LOCATION, args } = parseCommandLine(words);
  if (name === undefined) throw new CommandError(`A command is needed.\n\n${usage.trimEnd()}`, 2);
  if (name === "--version") return print(`${version}\n`);
  if (["--help", "-h", "help"].includes(name) || args[0] === "--help") return print(usage);
  const load = commands.get(name);
  if (!load) throw usageError(`There is no command "${name}".`);
  const command = await load();
  return command({ dataPath: dataPath ?? (await defaultDataPath()), location, args });
}

function print(text: string): number {
  process.stdout.write(text);
  return 0;
}

async function defaultDataPath(): Promise<string> {
  return process.env.HOWDAH_DATA || (await import("env-paths")).default("howdah", { suffix: "" }).data;
}

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  // By name: a command that is bundled apart has its own copy of each class.
  const { name, message, exitCode = 1 } = error as CommandError;
  if (!["CommandError", "DataFolderError", "ApiError"].includes(name)) throw error;
  process.stderr.write(`howdah: ${message}\n`);
  process.exitCode = exitCode;
}
