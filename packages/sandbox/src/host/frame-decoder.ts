import { MAX_BODY_BYTES, MAX_HEADER_BYTES, PREFIX_BYTES } from "../frames.ts";

export interface RawFrame {
  readonly header: unknown;
  /** In the pieces in which it arrived: bulk data goes on to a file without being copied. */
  readonly body: readonly Buffer[];
  readonly bodyBytes: number;
}

/** Cuts a worker's output into frames. */
export class FrameDecoder {
  bufferedBytes = 0;
  private readonly chunks: Buffer[] = [];
  private lengths: { readonly header: number; readonly body: number } | undefined;

  push(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.bufferedBytes += chunk.length;
  }

  /** Whether `next` has what it last lacked. */
  get canGoOn(): boolean {
    return this.bufferedBytes >= (this.lengths ? this.lengths.header + this.lengths.body : PREFIX_BYTES);
  }

  /** The next frame, if it is all there. Throws if the bytes cannot be a frame. */
  next(): RawFrame | undefined {
    if (!this.lengths) {
      if (!this.canGoOn) return undefined;
      const prefix = Buffer.concat(this.take(PREFIX_BYTES));
      this.lengths = { header: prefix.readUInt32BE(0), body: prefix.readUInt32BE(4) };
    }
    const { header, body } = this.lengths;
    if (header > MAX_HEADER_BYTES || body > MAX_BODY_BYTES) throw new Error("the request is too large");
    if (!this.canGoOn) return undefined;
    this.lengths = undefined;
    return {
      header: JSON.parse(Buffer.concat(this.take(header)).toString()),
      body: this.take(body),
      bodyBytes: body,
    };
  }

  private take(count: number): Buffer[] {
    const taken: Buffer[] = [];
    this.bufferedBytes -= count;
    for (let missing = count; missing > 0; missing -= taken.at(-1)!.length) {
      const chunk = this.chunks[0]!;
      taken.push(chunk.subarray(0, missing));
      if (chunk.length > missing) this.chunks[0] = chunk.subarray(missing);
      else this.chunks.shift();
    }
    return taken;
  }
}
