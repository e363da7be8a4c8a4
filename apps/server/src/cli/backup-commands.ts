import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { DATABASE_FILE, isDiskFull, openDataFolder } from "@howdah/storage";
import { DamagedArchive } from "../backup/archive.ts";
import { backUp } from "../backup/back-up.ts";
import { restore } from "../backup/restore.ts";
import { CommandError, type Invocation, usageError } from "./command.ts";
import { untilInterrupted } from "./interruption.ts";

export async function backupCommand({ dataPath, args }: Invocation): Promise<number> {
  const path = onlyFile("backup", args);
  // Opening would make an empty one, and its backup would pass for the real thing.
  if (!existsSync(join(dataPath, DATABASE_FILE)))
    throw new CommandError(`${resolve(dataPath)} is not a data folder. Name the right one with --data.`);
  if (existsSync(path)) throw new CommandError(`${path} exists already. Choose another name, or delete it.`);
  if (!existsSync(dirname(path))) throw new CommandError(`${dirname(path)}: No such folder`);
  return attempt("No backup was made", async (signal) => {
    const folder = openDataFolder(dataPath);
    const bytes = await backUp(folder, path, signal).finally(() => folder.close());
    console.log(`Backed up ${folder.path} to ${path} (${(bytes / 2 ** 20).toFixed(1)} MB).`);
  });
}

export async function restoreCommand({ dataPath, args }: Invocation): Promise<number> {
  const path = onlyFile("restore", args);
  if (!existsSync(path)) throw new CommandError(`${path}: No such file`);
  return attempt("Nothing was restored", async (signal) => {
    await restore(path, resolve(dataPath), signal);
    console.log(`Restored ${path} to ${resolve(dataPath)}. Everyone has to sign in again.`);
  });
}

function onlyFile(command: string, [file, ...rest]: readonly string[]): string {
  if (file && !file.startsWith("-") && rest.length === 0) return resolve(file);
  throw usageError(`howdah ${command} needs one file: howdah ${command} [--data DIR] FILE`);
}

function attempt(failure: string, work: (signal: AbortSignal) => Promise<void>): Promise<number> {
  return untilInterrupted(
    (signal) => work(signal).then(() => 0),
    (error) => new CommandError(`${failure}: ${causeOf(error)}`),
  );
}

function causeOf(error: Error): string {
  if (error instanceof DamagedArchive)
    return `the file is not a backup of Howdah, or it is damaged (${error.message}).`;
  return isDiskFull(error) ? "the disk is full." : error.message;
}
