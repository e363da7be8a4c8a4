import { once } from "node:events";
import { parentPort, workerData } from "node:worker_threads";
import { BlobReader } from "@howdah/storage/blobs/blob-reader";
import { type CompareOrder, compareFiles } from "./compare-files.ts";
import type { WorkerMessage } from "./compare-results.ts";

const order = workerData as CompareOrder;
const tell = (message: WorkerMessage): void => parentPort!.postMessage(message);
let lastRead: Promise<unknown> = Promise.resolve();

/** Asks the main thread for raw bytes, one request at a time. Unpacking them happens here. */
class RemoteReader extends BlobReader {
  constructor(private readonly file: number) {
    super(order.files[file]!.lengthBytes);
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

tell({ comparison: await compareFiles(order, (index) => new RemoteReader(index)) });
