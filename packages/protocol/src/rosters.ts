import { z } from "zod";
import { ApiErrorBody } from "./api-error.ts";
import { ClassParams, FirstPassword, FullName, maxMembersPerClass, UserName } from "./classes.ts";
import { route } from "./route.ts";
import { Encoding } from "./viewer.ts";

export const rosterLimits = {
  fileBytes: 10 * 2 ** 20,
  /** Of a text file, and of each part of a workbook that is read. */
  textBytes: 2 * 2 ** 20,
  rows: 2 * maxMembersPerClass,
  columns: 100,
} as const;

export const RosterStatus = z.enum([
  "new",
  /** In the class already. */
  "member",
  /** Was removed from this class. */
  "returning",
  /** The id has an account elsewhere. */
  "conflict",
  /** The id is on an earlier line too. */
  "repeated",
  /** A spreadsheet has rewritten the id as a number, such as 1.09E+08. */
  "rewritten",
  "no-id",
]);
export type RosterStatus = z.infer<typeof RosterStatus>;

export function isImportable({ status }: { status: RosterStatus }): boolean {
  return status === "new" || status === "member" || status === "returning";
}

/** Counted from 0. A `nameColumn` of -1 is none. */
const Column = z.coerce.number().int().min(-1).max(rosterLimits.columns);

export const RosterPreview = z.object({
  /** False if the bytes are not text in the encoding that was asked for. */
  isReadable: z.boolean(),
  /** The heading of each column or, without one, its first value. */
  columns: z.array(z.string()),
  idColumn: z.int(),
  nameColumn: z.int(),
  /** Whether some ids are fewer digits than most, as when a spreadsheet has dropped leading zeros. */
  hasShortIds: z.boolean(),
  /** Whether a column beside the names has words that may belong to them, and no heading tells. */
  mayHaveHalfNames: z.boolean(),
  /** A workbook's sheets, and the one that was read. */
  sheets: z.array(z.string()),
  sheet: z.int(),
  /** Why that sheet gives no rows. It is here, and not an error, if there is another sheet to pick. */
  refusal: ApiErrorBody.optional(),
  rows: z.array(z.object({ line: z.int(), name: z.string(), fullName: z.string(), status: RosterStatus })),
});
export type RosterPreview = z.infer<typeof RosterPreview>;

export const RosterChoices = z.object({
  encoding: Encoding.default("utf-8"),
  sheet: z.coerce.number().int().min(0).optional(),
  idColumn: Column.optional(),
  nameColumn: Column.optional(),
});
export type RosterChoices = z.infer<typeof RosterChoices>;

/**
 * Errors: `roster-too-large`, `roster-format`, `roster-damaged`, `roster-open-quote`, and
 * `roster-split-name`, `roster-name-columns` and `roster-side-by-side` (details: line).
 */
export const previewRoster = route({
  method: "POST",
  path: "/classes/:classId/roster-previews",
  summary: "Read a roster, as .xlsx or as text, and tell what importing each row would do",
  access: "teacher",
  params: ClassParams,
  query: RosterChoices,
  body: "bytes",
  response: RosterPreview,
});

/** Errors: `id-conflict` (details: name), `class-full`. */
export const importRoster = route({
  method: "POST",
  path: "/classes/:classId/students",
  summary: "Add students, all or none. Gives the first passwords of the new accounts",
  access: "teacher",
  params: ClassParams,
  body: z.object({
    students: z.array(z.object({ name: UserName, fullName: FullName })).max(rosterLimits.rows),
  }),
  response: z.array(FirstPassword),
});
