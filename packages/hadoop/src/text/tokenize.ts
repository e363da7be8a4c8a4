import { BLOCK_ITEMS, joinBlocks } from "../blocks.ts";
import { type Line, lastRead, MAX_NOTED_LINE_BYTES, tokenEdges } from "./last-line.ts";

class Delimiters {
  /** 1 for each ASCII delimiter: asking a set about every character is four times slower. */
  readonly ascii = new Uint8Array(256);
  readonly others: ReadonlySet<number> | undefined;

  constructor(readonly characters: string) {
    const points = Array.from(characters, (character) => character.codePointAt(0)!);
    for (const point of points) if (point < 128) this.ascii[point] = 1;
    this.others = points.some((point) => point >= 128) ? new Set(points) : undefined;
  }
}

const WHITESPACE = new Delimiters(" \t\n\r\f");
let lastDelimiters = WHITESPACE;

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
  if (delimiters !== undefined && delimiters !== lastDelimiters.characters)
    lastDelimiters = new Delimiters(delimiters);
  const chosen = delimiters === undefined ? WHITESPACE : lastDelimiters;
  const { line } = lastRead;
  const isAsciiLine = line.end - line.start === text.length && text === line.text;
  return isAsciiLine && text.length <= MAX_NOTED_LINE_BYTES
    ? cutLine(line, findEdges(line, chosen))
    : splitText(text, chosen);
}

/** Gives the number of tokens. It has no branch on a byte, which the processor would guess wrong at every edge. */
function findEdges({ source: { bytes }, start, end }: Line, { ascii }: Delimiters): number {
  let count = 0;
  let wasDelimiter = 1;
  for (let index = start; index < end; index++) {
    const isDelimiter = ascii[bytes[index]!]!;
    tokenEdges[count] = index;
    count = (count + (isDelimiter ^ wasDelimiter)) | 0;
    wasDelimiter = isDelimiter;
  }
  tokenEdges[count] = end;
  return (count + 1) >> 1;
}

function cutLine(line: Line, count: number): string[] {
  const { text, start } = line;
  const tokens = new Array<string>(count);
  const noted = line.tokens;
  for (let index = 0; index < count; index++) {
    const token = text.substring(tokenEdges[2 * index]! - start, tokenEdges[2 * index + 1]! - start);
    tokens[index] = noted[index] = token;
  }
  line.tokenCount = count;
  line.nextToken = 0;
  return tokens;
}

function splitText(text: string, { ascii, others }: Delimiters): string[] {
  const blocks: string[][] = [];
  let tokens: string[] = [];
  let start = 0;
  for (let index = 0; index < text.length; ) {
    const unit = text.charCodeAt(index);
    const point = unit < 128 || !others ? unit : text.codePointAt(index)!;
    const next = index + (point > 0xffff ? 2 : 1);
    if (point < 128 ? ascii[point] === 1 : others?.has(point)) {
      // Not `push`, which V8 does not inline for an array that starts empty and then holds strings.
      if (index > start) tokens[tokens.length] = text.substring(start, index);
      start = next;
      if (tokens.length === BLOCK_ITEMS) {
        blocks.push(tokens);
        tokens = [];
      }
    }
    index = next;
  }
  if (text.length > start) tokens[tokens.length] = text.substring(start);
  return joinBlocks(blocks, tokens);
}
