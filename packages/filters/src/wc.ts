import { encode, type Streams } from "./byte-text.ts";
import type { FilterRequest } from "./filter.ts";

const NEWLINE = 0x0a;
const SPACE = 0x20;
/** The columns' width when an input's size is not known beforehand. */
const STREAM_WIDTH = 7;

type Counts = Record<"l" | "w" | "m" | "c", number>;

export function wc({ options, inputs, namesInputs }: FilterRequest, streams: Streams): number {
  const asked = (["l", "w", "m", "c"] as const).filter((flag) => options[flag]);
  const columns = asked.length > 0 ? asked : (["l", "w", "c"] as const);
  const knownBytes = inputs.reduce((sum, { sizeBytes = 0 }) => sum + sizeBytes, 0);
  const leastWidth = inputs.some(({ sizeBytes }) => sizeBytes === undefined) ? STREAM_WIDTH : 1;
  const width = columns.length === 1 && !namesInputs ? 1 : Math.max(leastWidth, String(knownBytes).length);
  const print = (counts: Counts, name: string | undefined): void => {
    const cells = columns.map((column) => String(counts[column]).padStart(width));
    streams.write(`${[...cells, ...(name === undefined ? [] : [encode(name)])].join(" ")}\n`);
  };

  const total: Counts = { l: 0, w: 0, m: 0, c: 0 };
  for (const [input, { name }] of inputs.entries()) {
    const counts = count(streams.chunks(input));
    print(counts, name);
    for (const column of columns) total[column] += counts[column];
  }
  if (namesInputs) print(total, "total");
  return 0;
}

function count(chunks: Iterable<Uint8Array>): Counts {
  const counts: Counts = { l: 0, w: 0, m: 0, c: 0 };
  let wasBlank = true;
  for (const chunk of chunks) {
    counts.c += chunk.length;
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index]!;
      const isBlank = byte === SPACE || (byte >= 0x09 && byte <= 0x0d);
      if (byte === NEWLINE) counts.l++;
      if (wasBlank && !isBlank) counts.w++;
      // Every UTF-8 character has exactly one byte that does not continue another.
      if ((byte & 0xc0) !== 0x80) counts.m++;
      wasBlank = isBlank;
    }
  }
  return counts;
}
