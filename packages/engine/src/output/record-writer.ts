/** One output file. It is given only records that fit its types. */
export interface RecordWriter {
  write(key: unknown, value: unknown): void;
  close(): void;
}
