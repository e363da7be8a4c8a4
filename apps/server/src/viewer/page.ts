import { posix } from "node:path";
import type { Position, Row, Section, TextPage, viewPage } from "@howdah/protocol/viewer";
import type { z } from "zod";
import { type OpenPart, type Source, versionOf, withPart } from "./parts.ts";
import { FIRST, locate, type Room, rowAround, stepBack } from "./seek.ts";
import { countLineEndings, type RawRow, rowsOf, slicesOf, textIn } from "./slices.ts";
import { TextCodec } from "./text-codec.ts";

const PAGE: Readonly<Room> = { rows: 200, bytes: 64 * 1024, parts: 32 };
/** How far into a part lines are still numbered. */
const COUNTED_BYTES = 4 * 2 ** 20;

export type PageRequest = Omit<z.output<typeof viewPage.query>, "path" | "merge">;

export async function readPage(source: Source, request: PageRequest): Promise<TextPage> {
  const codec = new TextCodec(request.encoding);
  const { parts, isFolder } = source;
  const start = await findStart(source, codec, request);
  const reader = new PageReader(source, codec);
  const next = await reader.read(start);

  const sum = (count: number): number =>
    parts.slice(0, count).reduce((bytes, part) => bytes + part.lengthBytes, 0);
  const totalBytes = sum(parts.length);
  const startBytes = sum(start.part) + (reader.sections[0]?.format === "plain" ? start.offset : 0);
  return {
    kind: "text",
    isFolder,
    partCount: parts.length,
    totalBytes,
    version: versionOf(source),
    sections: reader.sections,
    isReadable: reader.isReadable,
    fraction: Math.min(startBytes / Math.max(totalBytes, 1), 1),
    start: start.part > 0 || start.offset > 0 ? start : undefined,
    next,
  };
}

async function findStart(source: Source, codec: TextCodec, request: PageRequest): Promise<Position> {
  const { move, part, offset, isMidLine, fraction } = request;
  const lastPart = source.parts.length - 1;
  if (part > lastPart) return FIRST;
  if (move === "last")
    return stepBack(source, codec, { part: lastPart, offset: Number.POSITIVE_INFINITY }, { ...PAGE });
  if (move === "before") return stepBack(source, codec, request, { ...PAGE });
  if (move === "from" && fraction === undefined) return { part, offset, isMidLine };
  const place = fraction === undefined ? request : locate(source, fraction);
  return rowAround(source, codec, place.part, place.offset);
}

class PageReader {
  readonly sections: Section[] = [];
  isReadable = true;
  private readonly room = { ...PAGE };

  constructor(
    private readonly source: Source,
    private readonly codec: TextCodec,
  ) {}

  /** Gives where the next page starts. */
  async read(start: Position): Promise<Position | undefined> {
    const { parts } = this.source;
    for (let from = start; from.part < parts.length; from = { ...FIRST, part: from.part + 1 }) {
      if (this.room.parts-- === 0) return from;
      const next = await withPart(this.source, parts[from.part]!, (open) => this.readPart(open, from));
      if (next) return next;
    }
    return undefined;
  }

  private async readPart(open: OpenPart, from: Position): Promise<Position | undefined> {
    const { source, codec, room } = this;
    const { part } = from;
    const { path, lengthBytes, blockBytes, modifiedAtMs } = source.parts[part]!;
    const facts = {
      part,
      name: posix.basename(path),
      format: open.format,
      lengthBytes,
      blockBytes,
      modifiedAtMs,
    };
    const section: Section = { ...facts, rows: [], endOffset: from.offset };
    let line = await this.lineAt(open, from.offset);
    for await (const slice of slicesOf(open.chunks(from.offset), codec, source.signal, from)) {
      for (const raw of rowsOf(slice, codec)) {
        if (room.rows <= 0 || room.bytes <= 0) {
          if (section.rows.length > 0) this.sections.push(section);
          return { part, offset: raw.offset, isMidLine: raw.isMidLine };
        }
        if (line !== undefined && section.rows.length > 0 && !raw.isMidLine) line++;
        section.rows.push(this.toRow(raw, section, line));
        section.endOffset = raw.endOffset;
        room.rows--;
        room.bytes -= raw.endOffset - raw.offset;
      }
    }
    this.sections.push(section);
    return undefined;
  }

  private toRow(raw: RawRow, { format, blockBytes }: Section, line: number | undefined): Row {
    const { offset, bytes, isMidLine } = raw;
    const text = textIn(raw, this.codec);
    // UTF-16 of plain English passes for UTF-8, but for its zero bytes.
    if (!this.codec.isValid(bytes) || text.includes("\0")) this.isReadable = false;
    const toNextBlock = blockBytes - (offset % blockBytes);
    const isCut = format === "plain" && offset + toNextBlock < raw.endOffset;
    const blockCut = isCut
      ? textIn({ offset, bytes: bytes.subarray(0, toNextBlock) }, this.codec).length
      : undefined;
    return { offset, text, isMidLine, line, blockCut };
  }

  private async lineAt(open: OpenPart, offset: number): Promise<number | undefined> {
    if (offset > COUNTED_BYTES) return undefined;
    let line = 1;
    if (offset === 0) return line;
    for await (const slice of slicesOf(open.chunks(0), this.codec, this.source.signal)) {
      if (slice.offset >= offset) break;
      line += countLineEndings(this.codec.decode(slice.bytes.subarray(0, offset - slice.offset)));
    }
    return line;
  }
}
