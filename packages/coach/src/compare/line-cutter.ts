import { isUtf8 } from "node:buffer";

// These match bytes that were read as Latin-1.
const SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;
const OPEN_END = /[\xc2-\xf4][\x80-\xbf]{0,2}$/;

/** Cuts text that arrives in pieces into lines. */
export class LineCutter {
  /** What may be the start of a character that the next piece ends. */
  private held: Buffer = Buffer.alloc(0);
  private rest = "";

  cut(piece: Uint8Array): string[] {
    const bytes = Buffer.concat([this.held, piece]);
    const end = bytes.length - (OPEN_END.exec(bytes.subarray(-3).toString("latin1"))?.[0].length ?? 0);
    this.held = bytes.subarray(end);
    const lines = decode(bytes.subarray(0, end)).split("\n");
    lines[0] = this.rest + lines[0];
    this.rest = lines.pop()!;
    return lines;
  }

  /** A last line that has no line feed. */
  end(): string[] {
    const rest = this.rest + decode(this.held);
    this.held = Buffer.alloc(0);
    this.rest = "";
    return rest === "" ? [] : [rest];
  }
}

/** A byte that is not UTF-8 keeps its value beside the replacement character, so that two of them differ. */
function decode(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes.toString("latin1").replace(SEQUENCE, (found) => {
    const sequence = Buffer.from(found, "latin1");
    return isUtf8(sequence) ? sequence.toString() : sequence.toString("hex").replace(/../g, "\ufffdx$&");
  });
}
