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
