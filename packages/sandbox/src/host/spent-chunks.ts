import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const SWEEP_BYTES = 3 << 20;

let unsweptBytes = 0;
let collect: NodeJS.GCFunction | undefined;

/**
 * Node gives each read from a pipe a new buffer, which adds too little to the heap to bring on a young
 * collection. V8 would let them pile up and then mark the whole heap, at half the cost of a large shuffle.
 */
export function sweepSpentChunks(readBytes: number): void {
  unsweptBytes += readBytes;
  if (unsweptBytes < SWEEP_BYTES) return;
  unsweptBytes = 0;
  if (!collect) {
    setFlagsFromString("--expose-gc");
    collect = runInNewContext("gc") as NodeJS.GCFunction;
  }
  collect({ type: "minor" });
}
