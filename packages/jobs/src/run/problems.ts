import { SourceMap } from "node:module";
import { withoutInsertions } from "@howdah/compiler/instrument/inserted-spans";
import type { CodePlace } from "@howdah/engine/observe/observer";
import { HadoopException } from "@howdah/hadoop/errors";
import { diskFullError } from "@howdah/hdfs/built-in/storage-errors";
import { ClusterError } from "@howdah/hdfs/cluster/cluster-error";
import { DiskFullError, FileSystemError } from "@howdah/hdfs/file-system-error";
import type { Problem, SourcePlace } from "@howdah/protocol/problem";
import { problemIds } from "@howdah/protocol/problem-ids";
import { type Failure, WorkerGone } from "@howdah/sandbox";
import { Refusal } from "./refusal.ts";

/** A problem that is already put into words, on its way up to where it is reported. */
export class ProblemError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

function problemOfGone({ reason, message }: WorkerGone): Problem {
  const { kind, ...details } = reason;
  const isDeath = kind === "died" || kind === "stopped";
  return {
    id: isDeath ? "worker-died" : kind === "bad-frame" ? "program-error" : kind,
    errorName: kind === "memory-limit" ? "OutOfMemoryError" : "IOException",
    message,
    details: isDeath ? { attempts: 1 } : details,
    stack: [],
  };
}

/** Whether the error is an answer to the program, as opposed to a fault of the host's. */
export function isRefusal(error: unknown): error is Refusal | FileSystemError | HadoopException {
  return error instanceof Refusal || error instanceof FileSystemError || error instanceof HadoopException;
}

/** Whether the machine let the program down, so that the run says nothing of the program. */
export function isHostFault({ id }: Problem): boolean {
  return id === "worker-died" || id === "internal-error" || id === "disk-full";
}

export function problemOf(error: unknown): Problem {
  if (error instanceof ProblemError) return error.problem;
  if (error instanceof WorkerGone) return problemOfGone(error);
  if (!isRefusal(error)) {
    const diskFull = diskFullError(error);
    if (diskFull) return problemOf(diskFull);
    // Its own message could name the host's files, so only the operator sees that.
    console.error(error);
    const message = "Howdah itself failed. The server's log has the cause.";
    return { id: "internal-error", errorName: "InternalError", message, details: {}, stack: [] };
  }
  const common = { errorName: error.name, message: error.message, stack: [] };
  if (error instanceof Refusal) return { ...common, id: error.id, details: error.details };
  if (error instanceof ClusterError)
    return { ...common, id: "cluster-error", details: { ...error.party, fault: error.fault } };
  if (error instanceof HadoopException) return { ...common, id: "invalid-job", details: {} };
  return {
    ...common,
    id: error instanceof DiskFullError ? "disk-full" : "file-system-error",
    details: error.path === undefined ? {} : { path: error.path },
  };
}

/** A failure in the sandbox, with its stack moved from the compiled code to the student's own lines. */
export function problemOfFailure(failure: Failure, sourceMap: string): Problem {
  const { diagnosis, stack, ...rest } = failure;
  const placeOf = sourcePlacer(sourceMap);
  return {
    ...rest,
    id: problemIds.find((id) => id === diagnosis?.id) ?? "program-error",
    details: diagnosis?.details ?? {},
    stack: stack.flatMap(({ functionName, ...compiled }) => {
      const place = placeOf(compiled);
      return place ? [{ ...place, functionName }] : [];
    }),
  };
}

/** Moves a place in the compiled code to the student's own line. */
export function sourcePlacer(sourceMap: string): (place: CodePlace) => SourcePlace | undefined {
  const payload = JSON.parse(sourceMap);
  const map = new SourceMap(payload);
  return ({ line, column }) => {
    const entry = map.findEntry(line - 1, column - 1);
    if (!("originalSource" in entry) || entry.generatedLine !== line - 1) return undefined;
    const place = {
      file: entry.originalSource,
      line: entry.originalLine + 1,
      column: entry.originalColumn + 1,
    };
    return withoutInsertions(place, payload.x_inserted);
  };
}
