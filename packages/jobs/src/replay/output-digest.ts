import { crc32 } from "node:zlib";

/**
 * A hash of all that an attempt writes. Every run pays for it, so it is a CRC: a replay has only
 * accidents to notice, such as a program that reads the clock.
 */
export class OutputDigest {
  private crc = 0;
  private lengthBytes = 0;

  /** `target` names where the bytes go. */
  add(target: string, pieces: readonly Uint8Array[]): void {
    this.crc = crc32(target, this.crc);
    for (const piece of pieces) {
      // Node starts again from 0 when it is given no bytes.
      if (piece.length > 0) this.crc = crc32(piece, this.crc);
      this.lengthBytes += piece.length;
    }
  }

  toString(): string {
    return `${this.lengthBytes}:${this.crc.toString(16)}`;
  }
}
