import { ByteWriter } from "../bytes/byte-writer.ts";

/** Packs bits into bytes, highest bit first. */
export class BitWriter {
  readonly out = new ByteWriter();
  private pending = 0;
  private pendingCount = 0;

  /** `count` is 24 at most. */
  bits(count: number, value: number): void {
    this.pending = (this.pending << count) | value;
    for (this.pendingCount += count; this.pendingCount >= 8; this.pendingCount -= 8) {
      this.out.byte(this.pending >>> (this.pendingCount - 8));
    }
  }

  int32(value: number): void {
    this.bits(16, value >>> 16);
    this.bits(16, value & 0xffff);
  }

  padToByte(): void {
    this.bits(-this.pendingCount & 7, 0);
  }
}
