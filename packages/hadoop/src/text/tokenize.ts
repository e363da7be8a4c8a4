import { lastLine } from "./last-line.ts";

const SPACE = 32;
/** A bit for each of \t, \n, \f and \r. */
const CONTROL_DELIMITERS = (1 << 9) | (1 << 10) | (1 << 12) | (1 << 13);

/**
 * Java's StringTokenizer: the pieces between delimiters, never an empty one.
 *
 * ```ts
 * tokenize("I am  a tiger"); // ["I", "am", "a", "tiger"]
 * tokenize("a,b;;c", ",;");  // ["a", "b", "c"]
 * ```
 *
 * @param delimiters Each character is a delimiter. By default: space, \t, \n, \r and \f.
 */
export function tokenize(text: string, delimiters?: string): string[] {
  // Without this, swapping a mapper's key and value would give no tokens and no error.
  if (typeof text !== "string")
    throw new TypeError(`tokenize needs a string, but got ${typeof text}: ${text}`);
  return delimiters === undefined ? splitOnWhitespace(text) : splitOn(text, delimiters);
}

// Neither uses `push`, which V8 does not inline for an array that starts empty and then holds strings.

function splitOnWhitespace(text: string): string[] {
  const tokens: string[] = [];
  const length = text.length;
  const { source, start: offset, end } = lastLine;
  const { bytes } = source;
  const isAsciiLine = end - offset === length && text === lastLine.text;
  let start = 0;
  for (let index = 0; index < length; index++) {
    const unit = isAsciiLine ? bytes[offset + index]! : text.charCodeAt(index);
    if (unit > SPACE || (unit !== SPACE && ((CONTROL_DELIMITERS >> unit) & 1) === 0)) continue;
    if (index > start) tokens[tokens.length] = text.substring(start, index);
    start = index + 1;
  }
  if (length > start) tokens[tokens.length] = text.substring(start);
  return tokens;
}

let lastDelimiters = "";
let delimiterPoints = new Set<number>();
/** 1 for each ASCII delimiter: asking the set about every character is four times slower. */
const asciiDelimiters = new Uint8Array(128);

function splitOn(text: string, delimiters: string): string[] {
  if (delimiters !== lastDelimiters) {
    delimiterPoints = new Set(Array.from(delimiters, (character) => character.codePointAt(0)!));
    asciiDelimiters.fill(0);
    for (const point of delimiterPoints) if (point < 128) asciiDelimiters[point] = 1;
    lastDelimiters = delimiters;
  }
  const tokens: string[] = [];
  let start = 0;
  for (let index = 0; index < text.length; ) {
    const unit = text.charCodeAt(index);
    const point = unit < 128 ? unit : text.codePointAt(index)!;
    const next = index + (point > 0xffff ? 2 : 1);
    if (point < 128 ? asciiDelimiters[point] === 1 : delimiterPoints.has(point)) {
      if (index > start) tokens[tokens.length] = text.substring(start, index);
      start = next;
    }
    index = next;
  }
  if (text.length > start) tokens[tokens.length] = text.substring(start);
  return tokens;
}
