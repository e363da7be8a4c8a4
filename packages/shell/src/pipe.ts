import { type ByteOutput, OutputClosedError } from "@howdah/hdfs/fs-shell/output";

/** Joins a writer to a reader. It holds no bytes of its own: a write lasts until it has been read. */
export class Pipe implements AsyncIterable<Uint8Array> {
  private readonly offers: { bytes: Uint8Array; resolve: () => void; reject: (error: Error) => void }[] = [];
  private wakeReader: (() => void) | undefined;
  private isEnded = false;
  private isClosed = false;

  readonly write: ByteOutput = (bytes) =>
    new Promise((resolve, reject) => {
      if (this.isClosed) return reject(new OutputClosedError());
      this.offers.push({ bytes, resolve, reject });
      this.wakeReader?.();
    });

  /** The writer has no more to say. */
  end(): void {
    this.isEnded = true;
    this.wakeReader?.();
  }

  /** The reader has gone. */
  close(): void {
    this.isClosed = true;
    for (const { reject } of this.offers.splice(0)) reject(new OutputClosedError());
    this.end();
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Uint8Array> {
    for (;;) {
      const offer = this.offers.shift();
      if (offer) {
        offer.resolve();
        yield offer.bytes;
      } else if (this.isEnded) return;
      else
        await new Promise<void>((resolve) => {
          this.wakeReader = resolve;
        });
    }
  }
}
