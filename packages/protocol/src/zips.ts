import { z } from "zod";

export const NameEncoding = z.enum(["utf-8", "big5", "gbk", "shift_jis", "euc-kr", "cp437", "cp850"]);
export type NameEncoding = z.infer<typeof NameEncoding>;

/**
 * For a zip that does not say how its names are encoded. Without it, such a zip is refused with
 * `zip-encoding`, whose details show how the names read in each encoding that fits.
 */
export const ZipQuery = z.object({ nameEncoding: NameEncoding.optional() });
export type ZipQuery = z.infer<typeof ZipQuery>;
