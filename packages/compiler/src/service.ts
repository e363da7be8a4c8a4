import { type BuildFailure, type BuildOptions, type BuildResult, build, initialize, stop } from "esbuild";
import { limits } from "./limits.ts";
import { SourceError } from "./problems.ts";

let started = false;

/** Starts esbuild's process now, so that it boots while the caller does other work. Optional. */
export function startCompiler(): void {
  if (started) return;
  started = true;
  void initialize({});
}

/** Ends esbuild's process. A later `compile` starts another. */
export function stopCompiler(): Promise<void> {
  return stop();
}

export function isBuildFailure(error: unknown): error is BuildFailure {
  return error instanceof Error && "errors" in error;
}

/** Every user shares one esbuild process, so one that has hung or died is replaced. */
export async function buildInTime(options: BuildOptions): Promise<BuildResult> {
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<never>((_, reject) => {
    const message = `Compiling took more than ${limits.buildMilliseconds / 1000} seconds.`;
    timer = setTimeout(() => reject(new SourceError(message)), limits.buildMilliseconds);
  });
  try {
    return await Promise.race([build(options), deadline]);
  } catch (error) {
    if (!isBuildFailure(error)) await stop();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
