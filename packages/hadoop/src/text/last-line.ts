interface LastLine {
  text: string;
  source: { readonly bytes: Uint8Array; readonly view: DataView };
  start: number;
  end: number;
}

const NO_BYTES = new Uint8Array(0);

/**
 * The input line that was read last, and where its bytes still lie. A line is a slice of a longer string,
 * whose characters V8 reads several times slower than bytes. So whatever is given that line uses these.
 */
export const lastLine: LastLine = {
  text: "",
  source: { bytes: NO_BYTES, view: new DataView(NO_BYTES.buffer) },
  start: 0,
  end: 0,
};
