import { crc32, deflateRawSync } from "node:zlib";

export interface RawEntry {
  /** A string is written as macOS does it, and bytes as Windows does: with no UTF-8 flag unless `flags` has it. */
  name: string | Buffer;
  contents?: string | Buffer;
  flags?: number;
  unixMode?: number;
  statedBytes?: number;
  statedChecksum?: number;
}

function fields(...values: [bytes: number, value: number][]) {
  return Buffer.concat(
    values.map(([bytes, value]) => {
      const field = Buffer.alloc(bytes);
      field.writeUIntLE(value, 0, bytes);
      return field;
    }),
  );
}

/** A zip as other programs write them, including ones that a careful writer would refuse to. */
export function rawZip(...entries: RawEntry[]) {
  const records: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const entry of entries) {
    const name = Buffer.from(entry.name);
    const contents = Buffer.from(entry.contents ?? "");
    const packed = deflateRawSync(contents);
    const header = Buffer.concat([
      fields([2, 20], [2, entry.flags ?? 0], [2, 8], [2, 0], [2, 33]),
      fields([4, entry.statedChecksum ?? crc32(contents)], [4, packed.length]),
      fields([4, entry.statedBytes ?? contents.length], [2, name.length], [2, 0]),
    ]);
    const place = fields([6, 0], [2, 0], [2, entry.unixMode ?? 0], [4, offset]);
    const system = typeof entry.name === "string" ? 3 : 0;
    directory.push(Buffer.concat([fields([4, 0x02014b50], [1, 20], [1, system]), header, place, name]));
    records.push(Buffer.concat([fields([4, 0x04034b50]), header, name, packed]));
    offset += records.at(-1)!.length;
  }
  const listing = Buffer.concat(directory);
  const counts = fields([4, 0x06054b50], [4, 0], [2, entries.length], [2, entries.length]);
  return Buffer.concat([...records, listing, counts, fields([4, listing.length], [4, offset], [2, 0])]);
}
