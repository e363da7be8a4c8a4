import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { startCompiler, stopCompiler } from "@howdah/compiler/service";
import { STREAMING_ENTRY } from "@howdah/protocol/streaming";
import { SandboxPool } from "@howdah/sandbox";
import { workerPath } from "../installation.ts";
import { CommandError, type Invocation, usageError } from "./command.ts";

/** The driver and a large job's first two workers. A small job leaves the two unused. */
const SPARES = 3;

export async function runCommand({ args: [file, ...args], ...invocation }: Invocation): Promise<number> {
  if (file === undefined) throw usageError("howdah run needs a program: howdah run FILE.ts [ARGS]");
  if (!existsSync(file)) throw new CommandError(`${file}: No such file`);
  startCompiler();
  return run(file, { ...invocation, args });
}

export function streamingCommand(invocation: Invocation): Promise<number> {
  return run(STREAMING_ENTRY, invocation);
}

async function run(file: string, { dataPath, location, args }: Invocation): Promise<number> {
  // These processes boot while the rest of the command loads.
  const pool = new SandboxPool({ workerPath, spares: SPARES, servesOneRun: true });
  try {
    const { runFile } = await import("./run-file.ts");
    return await runFile({ dataPath, location, file: resolve(file), args, pool });
  } finally {
    await Promise.all([pool.close(), stopCompiler()]);
  }
}
