import { z } from "zod";
import { HdfsPath, Written } from "./files.ts";
import { route } from "./route.ts";
import { topic } from "./socket.ts";

// The viewer shows a file, or the files of a folder one after another. Each is a "part".
// Offsets count the bytes of a part's text, which for a compressed part is after unpacking.

export const viewerLimits = {
  editBytes: 2 ** 20,
  /** A graph or a report. */
  drawBytes: 2 ** 20,
  drawSeconds: 20,
  svgCharacters: 4_000_000,
  reportElements: 20_000,
  reportDepth: 50,
  reportGraphs: 20,
  searchCharacters: 500,
  searchMatches: 500,
  topValues: 25,
  /** A spreadsheet holds no more. */
  csvRows: 2 ** 20,
  csvBytes: 256 * 2 ** 20,
} as const;

export const Encoding = z.enum([
  "utf-8",
  "big5",
  "gbk",
  "utf-16le",
  "utf-16be",
  "shift_jis",
  "euc-kr",
  "windows-1252",
]);
export type Encoding = z.infer<typeof Encoding>;

const Source = z.object({ path: HdfsPath, encoding: Encoding.default("utf-8") });

export const Position = z.object({ part: z.number(), offset: z.number(), isMidLine: z.boolean() });
export type Position = z.infer<typeof Position>;

/** A line without its ending, or a piece of a long one. */
export const Row = z.object({
  offset: z.number(),
  text: z.string(),
  isMidLine: z.boolean(),
  /** Counts from 1 in each part. Left out far into a large file, where counting would take long. */
  line: z.number().optional(),
  /** The index in `text` at which a block starts, if one does after the row's first byte. */
  blockCut: z.number().optional(),
});
export type Row = z.infer<typeof Row>;

/** What a page shows of one part. */
export const Section = z.object({
  part: z.number(),
  name: z.string(),
  format: z.enum(["plain", "compressed", "sequence"]),
  /** As stored. */
  lengthBytes: z.number(),
  blockBytes: z.number(),
  modifiedAtMs: z.number(),
  rows: z.array(Row),
  endOffset: z.number(),
});
export type Section = z.infer<typeof Section>;

export const TextPage = z.object({
  kind: z.literal("text"),
  isFolder: z.boolean(),
  partCount: z.number(),
  /** Of all parts, as stored. */
  totalBytes: z.number(),
  /** Differs once any part has changed. */
  version: z.string(),
  sections: z.array(Section),
  /** Whether all of this page is text in the encoding asked for. */
  isReadable: z.boolean(),
  /** Where the page starts, from 0 to 1. */
  fraction: z.number(),
  /** Left out on the first page. */
  start: Position.optional(),
  /** Left out on the last page. */
  next: Position.optional(),
});
export type TextPage = z.infer<typeof TextPage>;

const Count = z.coerce.number().int().nonnegative();

export const viewPage = route({
  method: "GET",
  path: "/viewer/page",
  summary: "Read a page of a file, or of a job's output. Any other folder is only said to be one",
  access: "workspace",
  query: Source.extend({
    /** Reads any folder's files as one. */
    merge: z.stringbool().default(false),
    /** The page starts at the position, ends there, or starts with the line that holds it. */
    move: z.enum(["from", "before", "around", "last"]).default("from"),
    part: Count.default(0),
    offset: Count.default(0),
    isMidLine: z.stringbool().default(false),
    /** In place of a position: this far through the stored bytes. */
    fraction: z.coerce.number().min(0).max(1).optional(),
  }),
  response: z.discriminatedUnion("kind", [TextPage, z.object({ kind: z.literal("folder") })]),
});

export const EditObstacle = z.enum(["read-only", "in-trash"]);
export type EditObstacle = z.infer<typeof EditObstacle>;

export const findEditObstacle = route({
  method: "GET",
  path: "/viewer/edit-obstacle",
  summary: "Tell why the user may not save over a file, if anything stands in the way",
  access: "workspace",
  query: z.object({ path: HdfsPath }),
  response: z.object({ obstacle: EditObstacle.optional() }),
});

export const downloadMerged = route({
  method: "GET",
  path: "/viewer/merged",
  summary: "Download a folder's files as one text, unpacked, without those whose names start with _ or .",
  access: "workspace",
  query: z.object({ path: HdfsPath }),
  response: "bytes",
});

export const exportCsv = route({
  method: "GET",
  path: "/viewer/csv",
  summary: "Download tab-separated lines as CSV for a spreadsheet",
  access: "workspace",
  query: Source,
  response: "bytes",
});

export const convertToUtf8 = route({
  method: "POST",
  path: "/viewer/convert",
  summary: "Rewrite a file from another encoding as UTF-8. The original goes to the trash",
  access: "workspace",
  body: Source,
  response: Written.required(),
});

/** Finds `text` as it is written, in any case, as its one group. */
export function searchPattern(text: string): RegExp {
  return new RegExp(`(${text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")})`, "iu");
}

export const Match = z.object({
  position: Position,
  partName: z.string(),
  line: z.number(),
  /** The match and what is near it. */
  text: z.string(),
});
export type Match = z.infer<typeof Match>;

/** Each event has all the rows found so far that hold `text`, in any case. The last has `isDone`. */
export const searchTopic = topic({
  name: "viewer-search",
  access: "workspace",
  params: Source.extend({ text: z.string().min(1).max(viewerLimits.searchCharacters) }),
  event: z.object({ isDone: z.boolean(), scannedBytes: z.number(), matches: z.array(Match) }),
});

/** Each event has the lines so far whose last field is the largest number. The last has `isDone`. */
export const topValuesTopic = topic({
  name: "viewer-top-values",
  access: "workspace",
  params: Source,
  event: z.object({
    isDone: z.boolean(),
    scannedBytes: z.number(),
    /** `value` is as written, since a long may have more digits than a number holds. */
    top: z.array(z.object({ key: z.string(), value: z.string() })),
    countedLines: z.number(),
    skippedLines: z.number(),
  }),
});
