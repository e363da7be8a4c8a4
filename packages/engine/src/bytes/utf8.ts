/// <reference lib="es2024.string" />
import { MalformedInputException } from "@howdah/hadoop/errors";
import { isLastLine, lastRead, tokenEdges } from "@howdah/hadoop/text/last-line";
import type { ByteWriter } from "./byte-writer.ts";

const encoder = new TextEncoder();
const strictDecoder = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });
const lenientDecoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Below this, a loop over ASCII beats the call into the native encoder. */
const NATIVE_ENCODE_CHARS = 112;

/** `token` is the text's number among the tokens of the last line, or -1. */
export function writeToken(out: ByteWriter, text: string, token: number): void {
  if (token < 0) writeUtf8(out, text);
  else out.copy(lastRead.line.source, tokenEdges[2 * token]!, text.length);
}

export function writeUtf8(out: ByteWriter, text: string): void {
  const length = text.length;
  if (isLastLine(text)) {
    const { line } = lastRead;
    out.copy(line.source, line.start, line.end - line.start);
    return;
  }
  if (length >= NATIVE_ENCODE_CHARS) {
    writeNatively(out, text);
    return;
  }
  out.reserve(length * 3);
  const { bytes } = out;
  let position = out.position;
  for (let index = 0; index < length; index++) {
    const unit = text.charCodeAt(index);
    if (unit < 0x80) {
      bytes[position++] = unit;
    } else if (unit < 0x800) {
      bytes[position++] = 0xc0 | (unit >> 6);
      bytes[position++] = 0x80 | (unit & 0x3f);
    } else if ((unit & 0xf800) !== 0xd800) {
      bytes[position++] = 0xe0 | (unit >> 12);
      bytes[position++] = 0x80 | ((unit >> 6) & 0x3f);
      bytes[position++] = 0x80 | (unit & 0x3f);
    } else {
      writeNatively(out, text);
      return;
    }
  }
  out.position = position;
}

/** Java writes half of a surrogate pair as a question mark, where TextEncoder writes U+FFFD. */
export function asWritten(text: string): string {
  return text.isWellFormed() ? text : text.replace(/\p{Surrogate}/gu, "?");
}

function writeNatively(out: ByteWriter, original: string): void {
  let text = asWritten(original);
  // Room for ASCII first: three bytes a character would triple the memory of a huge record.
  for (out.reserve(text.length); ; out.reserve(text.length * 3)) {
    const { read, written } = encoder.encodeInto(text, out.room());
    // Deno gives a boxed number. Stored once, it would turn `position` and all that follows from it into doubles.
    out.position += written | 0;
    if (read === text.length) return;
    text = text.substring(read);
  }
}

export function encodeUtf8(text: string): Uint8Array {
  return encoder.encode(text);
}

/** Turns bytes into text. `offset` is their place in the file, for the error. */
export type Decode = (bytes: Uint8Array, offset: number) => string;

/** For bytes that the engine wrote itself. */
export const decodeTrusted: Decode = (bytes) => lenientDecoder.decode(bytes);

export const decodeReplacing: Decode = (bytes) => lenientDecoder.decode(withSurrogatesJoined(bytes));

export function decodeStrictly(path: string): Decode {
  return (bytes, offset) => {
    try {
      return strictDecoder.decode(bytes);
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      const at = offset + firstMalformedByte(bytes);
      throw new MalformedInputException(
        `${path} is not UTF-8: the bytes at offset ${at} are no character. Convert the file to UTF-8 (the viewer can), or run with -D howdah.input.malformed=replace to turn such bytes into U+FFFD, as Hadoop does.`,
      ).diagnosed("input-not-utf8", { path, offset: at });
    }
  };
}

function firstMalformedByte(bytes: Uint8Array): number {
  const mended = encoder.encode(lenientDecoder.decode(bytes));
  let index = mended.findIndex((byte, at) => byte !== bytes[at]);
  // A cut character can begin with the same bytes as the U+FFFD that replaced it.
  while ((mended[index]! & 0xc0) === 0x80) index--;
  return index;
}

/** Java decodes an encoded surrogate to one U+FFFD, and TextDecoder to one for each of its bytes. */
function withSurrogatesJoined(bytes: Uint8Array): Uint8Array {
  if (!bytes.includes(0xed)) return bytes;
  const startsSurrogate = (at: number): boolean => bytes[at] === 0xed && (bytes[at + 1]! & 0xe0) === 0xa0;
  const isTail = (byte: number, at: number): boolean =>
    startsSurrogate(at - 1) || (startsSurrogate(at - 2) && (byte & 0xc0) === 0x80);
  return bytes.map((byte, at) => (startsSurrogate(at) ? 0xff : byte)).filter((byte, at) => !isTail(byte, at));
}
