import type { Worker } from "@howdah/sandbox";
import { isRefusal, problemOf } from "../run/problems.ts";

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
    const { errorName, message, id, details } = problemOf(error);
    return worker.send({ kind: "error", name: errorName, message, diagnosis: { id, details } });
  }
  return value instanceof BytesAnswer
    ? worker.send({ kind: "result" }, value.pieces)
    : worker.send({ kind: "result", value });
}
