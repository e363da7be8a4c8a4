import { once } from "node:events";
import { parentPort, workerData } from "node:worker_threads";
import { readAsText } from "@howdah/hdfs/read-as-text";
import type { Comparison } from "@howdah/protocol/comparison";
import { BlobReader } from "@howdah/storage/blobs/blob-reader";
import { LineComparison } from "./compare-lines.ts";
import type { WorkerMessage, WorkerOrder } from "./compare-results.ts";
import { LineCutter } from "./line-sorter.ts";

const { files, rules, space } = workerData as WorkerOrder;
const tell = (message: WorkerMessage): void => parentPort!.postMessage(message);
let lastRead: Promise<unknown> = Promise.resolve();

/** Asks the main thread for raw bytes, one request at a time. Unpacking them happens here. */
class RemoteReader extends BlobReader {
  constructor(private readonly file: number) {
    super(files[file]!.lengthBytes);
  }

  read(target: Uint8Array, position: number): Promise<number> {
    const read = lastRead.then(async () => {
      tell({ file: this.file, position, length: target.length });
      const [bytes] = (await once(parentPort!, "message")) as [Uint8Array];
      target.set(bytes);
      return bytes.length;
    });
    lastRead = read;
    return read;
  }

  async close(): Promise<void> {}
}

const comparison: Comparison = { changedKeys: 0, changes: [], roundedLines: 0, reorderedLines: 0 };
const outputs = new Map<string, number[]>();
for (const [index, { output }] of files.entries()) {
  if (!outputs.has(output)) outputs.set(output, []);
  outputs.get(output)!.push(index);
}
for (const [output, indexes] of outputs) {
  const lines = new LineComparison(output, rules, space, comparison);
  for (const index of indexes) {
    const { name, side } = files[index]!;
    const cutter = new LineCutter();
    for await (const bytes of readAsText(name, new RemoteReader(index)))
      for (const line of cutter.cut(bytes)) lines.add(side, line);
    for (const line of cutter.end()) lines.add(side, line);
  }
  lines.finish();
}
tell({ comparison });
