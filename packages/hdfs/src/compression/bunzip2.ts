import { on } from "node:events";
import type { Readable } from "node:stream";
import { Worker } from "node:worker_threads";

export class Bzip2Error extends Error {
  constructor(readonly isCut: boolean) {
    super("Invalid bzip2 data");
  }
}

type Reply = Uint8Array | "hungry" | "done" | "cut" | "damaged";

/** Decodes in a thread, which sleeps after each block until that block has been taken. */
export async function* bunzip2(source: Readable): AsyncGenerator<Uint8Array> {
  const takenCount = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL("./bzip2-worker.js", import.meta.url), {
    workerData: takenCount,
    execArgv: [],
  });
  const chunks: AsyncIterator<Uint8Array> = source[Symbol.asyncIterator]();
  try {
    for await (const [reply] of on(worker, "message") as AsyncIterable<[Reply]>) {
      if (reply === "done") return;
      if (reply === "hungry") {
        worker.postMessage((await chunks.next()).value ?? null);
      } else if (typeof reply === "string") {
        throw new Bzip2Error(reply === "cut");
      } else {
        Atomics.add(takenCount, 0, 1);
        Atomics.notify(takenCount, 0);
        yield reply;
      }
    }
  } finally {
    await worker.terminate();
  }
}
