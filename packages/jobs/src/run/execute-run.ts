import { compile } from "@howdah/compiler";
import type { FileTree } from "@howdah/hdfs/file-system";
import type { EndState, RunEvent } from "@howdah/protocol/run-event";
import type { Crew, Greeting, SandboxPool, Worker } from "@howdah/sandbox";
import type { Location } from "../location.ts";
import { DEFAULT_LIMITS, type RunLimits } from "./limits.ts";
import { problemOf } from "./problems.ts";
import { RunEvents } from "./run-events.ts";
import { serveDriver } from "./serve-driver.ts";

export interface RunRequest {
  /** Goes into the ids of the run's jobs. */
  readonly runNumber: number;
  readonly user: string;
  readonly entry: string;
  readonly readSource: (path: string) => string | undefined;
  readonly args: readonly string[];
  readonly location: Location;
  readonly localFiles: FileTree;
  readonly pool: SandboxPool;
  readonly limits?: Partial<RunLimits> | undefined;
  readonly signal?: AbortSignal | undefined;
  readonly onEvent: (event: RunEvent) => void;
}

export interface RunOutcome {
  readonly state: EndState;
  readonly exitCode: number;
}

const FAILED: RunOutcome = { state: "failed", exitCode: 1 };
/** The code of a shell command that Ctrl-C ended. */
const KILLED: RunOutcome = { state: "killed", exitCode: 130 };

/** Compiles and runs a program. Never rejects; by the time it settles, nothing of the run is left. */
export async function executeRun(request: RunRequest): Promise<RunOutcome> {
  const events = new RunEvents(request.onEvent);
  const limits = { ...DEFAULT_LIMITS, ...request.limits };
  let crew: Crew | undefined;
  let outcome = FAILED;
  try {
    const compiled = await compile(request.entry, request.readSource);
    if (compiled.ok) {
      const onQueued = (position: number): void => events.emit({ type: "queued", position });
      crew = await request.pool.admit({ ...limits, user: request.user, signal: request.signal, onQueued });
      events.emit({ type: "started" });
      const exitCode = await runProgram(request, compiled.program, { crew, events, limits });
      outcome = { state: exitCode === 0 ? "succeeded" : "failed", exitCode };
    } else {
      for (const problem of compiled.problems) events.emit({ type: "problem", problem });
    }
  } catch (error) {
    if (request.signal?.aborted) outcome = KILLED;
    else events.emit({ type: "problem", problem: problemOf(error) });
  }
  const closed = crew?.close();
  events.emit({ type: "ended", ...outcome });
  await closed;
  return outcome;
}

function runProgram(
  { runNumber, args, location, localFiles, pool }: RunRequest,
  { code, sourceMap }: { code: string; sourceMap: string },
  parts: { crew: Crew; events: RunEvents; limits: RunLimits },
): Promise<number> {
  const { fileSystem } = location;
  const start = (role: Greeting["role"]): Worker =>
    parts.crew.start({ role, args, homeDirectory: fileSystem.workingDirectory }, code);
  return serveDriver(location, {
    ...parts,
    number: runNumber,
    args,
    code,
    sourceMap,
    fileSystem,
    localFiles,
    cores: pool.cores,
    driver: start("driver"),
    idleWorkers: [],
    startTaskWorker: () => start("tasks"),
    taskLogBytes: parts.limits.taskLogBytes,
  });
}
