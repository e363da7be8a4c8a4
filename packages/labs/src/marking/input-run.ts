import { posix } from "node:path";
import type { ResultFile } from "@howdah/coach/compare/compare-results";
import { runInScratch, type ScratchRequest, type ScratchRun } from "@howdah/coach/shake/scratch-run";
import { sourceText } from "@howdah/compiler/source-text";
import { FileSystemError } from "@howdah/hdfs/file-system-error";
import { isWithin } from "@howdah/hdfs/paths";
import { compilingOnce } from "@howdah/jobs/run/compiling-once";
import { labLimits } from "@howdah/protocol/labs";
import type { RunEvent } from "@howdah/protocol/run-event";
import { split } from "shlex";
import { type FileSet, placedIn } from "../format/file-set.ts";
import { fillArguments, type LabInput } from "../format/inputs.ts";
import type { Lab } from "../format/lab.ts";
import { listAnswer, resultFiles } from "./answer.ts";
import { FixedFiles } from "./fixed-files.ts";
import { withoutHostFault } from "./host-faults.ts";
import type { MarkingHost } from "./marking-host.ts";

const HOME = "/user/student";
const INPUT = "input";

/** A project, ready to be run on any number of inputs. */
export type Runnable = Pick<ScratchRequest, "readSource" | "compile" | "localFiles">;

export interface InputRun extends ScratchRun {
  /** Undefined if the marked folder is missing. */
  readonly answerFiles: readonly ResultFile[] | undefined;
  readonly shuffleBytes: number;
  /** The first path of the input that was kept from `main`. */
  readonly refusedPath: string | undefined;
}

export function runnable(files: FileSet): Runnable {
  return {
    readSource: (path) => sourceText(files.get(path)),
    compile: compilingOnce(),
    localFiles: new FixedFiles("/", files),
  };
}

/** A rule about the shuffle or about Shake would mean nothing to a program that did its work in `main`. */
export function requiresJob({ require: rules }: Lab): boolean {
  return rules.job || rules.shake || (rules.shuffleBytes ?? rules.shuffleTimesSolution) !== undefined;
}

/** A run whose whole world is this one input and its own project. No store, log or replay hears of it. */
export function scratchRequest(
  lab: Lab,
  program: Runnable,
  input: LabInput,
  host: MarkingHost,
  onRefused?: (path: string) => void,
): ScratchRequest & MarkingHost {
  const inputPath = posix.join(HOME, INPUT);
  const beforeMainReads = (path: string): void => {
    if (!isWithin(inputPath, path) && !isWithin(path, inputPath)) return;
    onRefused?.(path);
    throw new FileSystemError("AccessControlException", `In this lab only a job may read ${path}.`, path);
  };
  return {
    ...host,
    ...program,
    entry: lab.program,
    args: split(fillArguments(input.arguments, { input: INPUT, output: lab.output })),
    fileSystem: new FixedFiles(HOME, placedIn(INPUT, input.files), [INPUT]),
    variation: requiresJob(lab) ? { beforeMainReads } : {},
    // The clock is far more lenient than the CPU time, since a crowded machine must not cost marks.
    limits: {
      cpuSeconds: lab.cpuSeconds,
      wallSeconds: 600 + 10 * lab.cpuSeconds,
      driverLogBytes: labLimits.printedBytes,
      shuffleBytes: labLimits.scratch.maxBytes,
    },
    scratchLimits: labLimits.scratch,
  };
}

/** The caller closes it. Throws if the host keeps letting the run down. */
export function runOnInput(
  lab: Lab,
  program: Runnable,
  input: LabInput,
  host: MarkingHost,
): Promise<InputRun> {
  return withoutHostFault(
    (watch) => runOnce(lab, program, input, host, watch),
    (run) => run.close(),
  );
}

async function runOnce(
  lab: Lab,
  program: Runnable,
  input: LabInput,
  host: MarkingHost,
  watch: (event: RunEvent) => void,
): Promise<InputRun> {
  let stdout = "";
  let shuffleBytes = 0;
  let refusedPath: string | undefined;
  const request = scratchRequest(lab, program, input, host, (path) => {
    refusedPath ??= path;
  });
  const run = await runInScratch(
    {
      ...request,
      onEvent(event) {
        watch(event);
        if (event.type === "output" && event.stream === "stdout" && !event.attemptId) stdout += event.text;
      },
    },
    {
      onShuffle(bytes) {
        shuffleBytes += bytes;
      },
    },
  );
  const answerFiles =
    lab.answer === "printed"
      ? resultFiles(new Map([["printed", Buffer.from(stdout)]]))
      : await listAnswer(run.fileSystem, posix.join(HOME, lab.output));
  return { ...run, answerFiles, shuffleBytes, refusedPath };
}
