import { setImmediate } from "node:timers/promises";
import { compile } from "@howdah/compiler";
import type { Program } from "@howdah/compiler/compile";
import type { Instrument } from "@howdah/compiler/instrument/instrument";
import type { FileTree } from "@howdah/hdfs/file-system";
import type { EndState, RunEvent } from "@howdah/protocol/run-event";
import { isStreamingEntry } from "@howdah/protocol/streaming";
import type { Crew, Greeting, LentFile, SandboxPool, Worker } from "@howdah/sandbox";
import { RunAdvisor } from "../advice/run-advisor.ts";
import type { Location } from "../location.ts";
import type { Variation } from "../planning/variation.ts";
import type { Faults } from "./faults.ts";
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
  /** How many of its tasks may run at once, if fewer than the pool allows. */
  readonly cores?: number | undefined;
  readonly limits?: Partial<RunLimits> | undefined;
  readonly variation?: Variation | undefined;
  readonly instruments?: readonly Instrument[] | undefined;
  /** For a caller that runs one program many times, and compiles it once. */
  readonly compile?: typeof compile | undefined;
  /** Makes it background work. Called when another run has to wait, and must then abort `signal`. */
  readonly giveWay?: (() => void) | undefined;
  /** For a run that someone can watch. Without it, slow motion is ignored. */
  readonly faults?: Faults | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Once this has aborted, `signal` leaves a job on a cluster running, for another process to find. */
  readonly leaving?: AbortSignal | undefined;
  readonly onEvent: (event: RunEvent) => void;
}

export interface RunOutcome {
  readonly state: EndState;
  readonly exitCode: number;
}

export const FAILED: RunOutcome = { state: "failed", exitCode: 1 };
/** The code of a shell command that Ctrl-C ended. */
export const KILLED: RunOutcome = { state: "killed", exitCode: 130 };

/** Compiles and runs a program. Never rejects; by the time it settles, nothing of the run is left. */
export async function executeRun(request: RunRequest): Promise<RunOutcome> {
  const advisor = new RunAdvisor(isStreamingEntry(request.entry));
  const events = new RunEvents((event) => request.onEvent(advisor.see(event)));
  const limits = { ...DEFAULT_LIMITS, ...request.limits };
  let crew: Crew | undefined;
  let outcome = FAILED;
  try {
    const onQueued = (position: number): void => events.emit({ type: "queued", position });
    const { user, signal, giveWay } = request;
    crew = await request.pool.admit({ ...limits, user, signal, giveWay, onQueued });
    // Only now: a class's worth of compiling at once would keep this thread from every other request.
    const compiled = isStreamingEntry(request.entry)
      ? await (await import("../streaming/compile-streaming.ts")).compileStreaming(request)
      : await (request.compile ?? compile)(request.entry, request.readSource, request.instruments);
    if (compiled.ok) {
      events.emit({ type: "started" });
      const [exitCode] = await Promise.all([
        runProgram(request, compiled.program, { crew, events, limits, advisor }),
        // While the sandbox starts the program, this thread has nothing else to do for it.
        // A fault in the review is for the operator to see, and must not cost the student the run.
        setImmediate()
          .then(() => advisor.addFromSource(compiled.review()))
          .catch(console.error),
      ]);
      outcome = { state: exitCode === 0 ? "succeeded" : "failed", exitCode };
    } else {
      for (const problem of compiled.problems) events.emit({ type: "problem", problem });
    }
  } catch (error) {
    if (request.signal?.aborted) outcome = KILLED;
    else events.emit({ type: "problem", problem: problemOf(error) });
  }
  const closed = crew?.close();
  for (const advice of advisor.all()) events.emit({ type: "advice", advice });
  events.emit({ type: "ended", ...outcome });
  await closed;
  return outcome;
}

function runProgram(
  { runNumber, args, location, localFiles, pool, cores, variation, faults, leaving }: RunRequest,
  program: Program,
  parts: { crew: Crew; events: RunEvents; limits: RunLimits; advisor: RunAdvisor },
): Promise<number> {
  const { fileSystem } = location;
  const start = (role: Greeting["role"], files?: readonly LentFile[]): Worker =>
    parts.crew.start({ role, args, homeDirectory: fileSystem.workingDirectory }, program.code, files);
  return serveDriver(location, {
    ...parts,
    number: runNumber,
    args,
    ...program,
    fileSystem,
    localFiles,
    variation,
    faults,
    leaving,
    cores: cores ?? pool.cores,
    driver: start("driver"),
    idleWorkers: [],
    startTaskWorker: (files) => start("tasks", files),
    taskLogBytes: parts.limits.taskLogBytes,
  });
}
