import type { Failure, Worker } from "@howdah/sandbox";
import { isHostFault, isRefusal, ProblemError, problemOf, problemOfFailure } from "../run/problems.ts";

const toldOfHostFault = new WeakSet<Worker>();

/** An answer that is raw bytes. */
export class BytesAnswer {
  constructor(readonly pieces: readonly Uint8Array[]) {}
}

/** Sends the worker what `work` gives. A refusal becomes an exception in the program, which may catch it. */
export async function answer(worker: Worker, work: () => Promise<unknown>): Promise<void> {
  let value: unknown;
  try {
    value = await work();
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const problem = problemOf(error);
    if (isHostFault(problem)) toldOfHostFault.add(worker);
    const { errorName, message, id, details } = problem;
    return worker.send({ kind: "error", name: errorName, message, diagnosis: { id, details } });
  }
  return value instanceof BytesAnswer
    ? worker.send({ kind: "result" }, value.pieces)
    : worker.send({ kind: "result", value });
}

/** A program can throw anything, so a worker that blames the host is believed only if an answer did so too. */
export function errorOfFailure(worker: Worker, failure: Failure, sourceMap: string): ProblemError {
  const problem = problemOfFailure(failure, sourceMap);
  const isFalseClaim = isHostFault(problem) && !toldOfHostFault.has(worker);
  return new ProblemError(isFalseClaim ? { ...problem, id: "program-error", details: {} } : problem);
}
