import type { Configuration } from "@howdah/hadoop/conf/configuration";
import { Property } from "@howdah/hadoop/conf/properties";
import type { InputFormatName } from "@howdah/hadoop/jobs/job-classes";
import { buildType, type TypeTree } from "@howdah/hadoop/writables/type-tree";
import { type Decode, decodeReplacing, decodeStrictly } from "../bytes/utf8.ts";
import type { ByteSource } from "../port.ts";
import { SequenceFileReader } from "../sequence-file/sequence-file-reader.ts";
import { DelimitedReader } from "./delimited-reader.ts";
import type { Range } from "./input-window.ts";
import { LineReader } from "./line-reader.ts";
import type { RecordReader, TextReader } from "./record-reader.ts";
import { readWholeText } from "./whole-text.ts";

export interface InputSplit {
  readonly path: string;
  readonly start: number;
  readonly length: number;
  /** A compressed file is one split, whose offsets count unpacked bytes. */
  readonly isCompressed: boolean;
  readonly format: InputFormatName;
  /** The id of this input's own mapper, under MultipleInputs. */
  readonly mapper?: string | undefined;
}

export function decoderFor(path: string, conf: Configuration): Decode {
  return conf.get(Property.malformedInput) === "replace" ? decodeReplacing : decodeStrictly(path);
}

/** Records made from those of a text reader. */
class DerivedReader implements RecordReader {
  key: unknown = undefined;
  value: unknown = undefined;

  constructor(
    private readonly lines: TextReader,
    private readonly maxBytes: number,
    private readonly separator: string | undefined,
  ) {}

  get offset(): number {
    return this.lines.offset;
  }

  get endOffset(): number {
    return this.lines.nextOffset;
  }

  next(): boolean {
    const { lines, separator } = this;
    // Hadoop keys a line by where the search for it began, before any long lines that were skipped.
    const start = lines.nextOffset;
    do {
      if (!lines.next()) return false;
    } while (lines.nextOffset - lines.offset >= this.maxBytes);
    const line = lines.value;
    if (separator === undefined) {
      this.key = start;
      this.value = line;
    } else {
      const cut = line.indexOf(separator);
      this.key = cut < 0 ? line : line.substring(0, cut);
      this.value = cut < 0 ? "" : line.substring(cut + 1);
    }
    return true;
  }
}

function openText(
  source: ByteSource,
  range: Range,
  format: InputFormatName,
  conf: Configuration,
): RecordReader {
  const decode = decoderFor(range.path, conf);
  // Hadoop's other formats do not hand the delimiter on to their line readers.
  const delimiter = format === "text" ? conf.get(Property.recordDelimiter) : undefined;
  const lines = delimiter
    ? new DelimitedReader(source, range, decode, delimiter)
    : new LineReader(source, range, decode);
  const maxBytes = conf.getInt(Property.maxLineBytes, Number.POSITIVE_INFINITY);
  if (format === "keyValue")
    return new DerivedReader(lines, maxBytes, conf.get(Property.keyValueSeparator)?.[0] ?? "\t");
  return Number.isFinite(maxBytes) ? new DerivedReader(lines, maxBytes, undefined) : lines;
}

function openWholeFile(source: ByteSource, path: string, conf: Configuration): RecordReader {
  const value = readWholeText(source, path, decoderFor(path, conf));
  let calls = 0;
  return { key: path, value, offset: 0, next: () => calls++ === 0 };
}

export function openSplit(source: ByteSource, split: InputSplit, conf: Configuration): RecordReader {
  const { path, start, format } = split;
  const range = { path, start, end: split.isCompressed ? Number.POSITIVE_INFINITY : start + split.length };
  if (format === "wholeFile") return openWholeFile(source, path, conf);
  if (format !== "sequenceFile") return openText(source, range, format, conf);
  const declared: TypeTree[] | null = JSON.parse(conf.get(Property.sequenceFileTypes, "null"));
  const types = declared ? { key: buildType(declared[0]!), value: buildType(declared[1]!) } : undefined;
  return new SequenceFileReader(source, range, decoderFor(path, conf), types);
}
