import type { FilterPort } from "./filter.ts";

// Filters hold bytes as strings with one character for each byte. Such strings compare in byte
// order, and carry through whatever is not UTF-8.

const PIECE_BYTES = 8192;
const FLUSH_BYTES = 64 * 1024;

function toByteText(bytes: Uint8Array): string {
  let text = "";
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + PIECE_BYTES));
  }
  return text;
}

function toBytes(byteText: string): Uint8Array {
  const bytes = new Uint8Array(byteText.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = byteText.charCodeAt(index);
  return bytes;
}

// The sandbox has no TextEncoder or TextDecoder. Percent-encoding is its way to and from UTF-8.

export function encode(text: string): string {
  return unescape(encodeURIComponent(text));
}

export function decode(validUtf8: string): string {
  return decodeURIComponent(escape(validUtf8));
}

/** A filter's inputs and its output. */
export class Streams {
  private unwritten = "";

  constructor(private readonly port: FilterPort) {}

  *chunks(input: number): Generator<Uint8Array> {
    for (;;) {
      // The read may wait for a person's typing, who should first see what came of the last line.
      this.flush();
      const chunk = this.port.read(input);
      if (chunk.length === 0) return;
      yield chunk;
    }
  }

  /** Each with its newline, which the last may lack. */
  *wholeLines(input: number): Generator<string> {
    let unfinished = "";
    for (const chunk of this.chunks(input)) {
      const text = toByteText(chunk);
      let start = 0;
      for (let end = text.indexOf("\n") + 1; end > 0; end = text.indexOf("\n", start) + 1) {
        yield unfinished + text.slice(start, end);
        unfinished = "";
        start = end;
      }
      unfinished += text.slice(start);
    }
    if (unfinished !== "") yield unfinished;
  }

  *lines(input: number): Generator<string> {
    for (const line of this.wholeLines(input)) yield line.endsWith("\n") ? line.slice(0, -1) : line;
  }

  write(byteText: string): void {
    this.unwritten += byteText;
    if (this.unwritten.length >= FLUSH_BYTES) this.flush();
  }

  flush(): void {
    const text = this.unwritten;
    this.unwritten = "";
    for (let start = 0; start < text.length; start += 2 * FLUSH_BYTES) {
      this.port.write(toBytes(text.slice(start, start + 2 * FLUSH_BYTES)));
    }
  }
}
