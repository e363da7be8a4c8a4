import type { RecordReader } from "../input/record-reader.ts";

export function firstRecords(inner: RecordReader, count: number): RecordReader {
  let left = count;
  return {
    next: () => left-- > 0 && inner.next(),
    get key() {
      return inner.key;
    },
    get value() {
      return inner.value;
    },
    get offset() {
      return inner.offset;
    },
  };
}
