interface Bytes {
  readonly bytes: Uint8Array;
  readonly view: DataView;
}

/** In a longer line, the places of the tokens are not noted. */
export const MAX_NOTED_LINE_BYTES = 4096;

/** Token i of the last line lies from `tokenEdges[2 * i]` to `tokenEdges[2 * i + 1]` in its source. */
export const tokenEdges = new Int32Array(MAX_NOTED_LINE_BYTES + 1);

/**
 * A line of input, and where its bytes still lie. V8 reads a string's characters several times
 * slower than bytes, so whatever is given the line or one of its tokens uses these.
 */
export class Line {
  text = "";
  start = 0;
  end = 0;
  /** Starts with the `tokenCount` tokens that `tokenize` last gave. The program cannot change this array. */
  readonly tokens: string[] = new Array(32).fill("");
  tokenCount = 0;
  /** The token that a mapper is likely to write next. */
  nextToken = 0;

  constructor(readonly source: Bytes) {}
}

const NO_BYTES = new Uint8Array(0);

export const lastRead = { line: new Line({ bytes: NO_BYTES, view: new DataView(NO_BYTES.buffer) }) };

/** Below this, encoding a line is as fast as finding out that it is not needed. */
const COPIED_LINE_CHARS = 12;

/** Sorts, filters and joins write their input line as it is. */
export function isLastLine(text: string): boolean {
  const { line } = lastRead;
  return text.length >= COPIED_LINE_CHARS && text.length === line.text.length && text === line.text;
}

/** The number of the last line's next token if that is `text`, and else -1. */
export function peekToken(text: string): number {
  const { line } = lastRead;
  const { nextToken } = line;
  return nextToken < line.tokenCount && text === line.tokens[nextToken] ? nextToken : -1;
}

/** Like `peekToken`, but moves on either way: a mapper may change some tokens before it writes them. */
export function takeToken(text: string): number {
  const token = peekToken(text);
  lastRead.line.nextToken++;
  return token;
}
