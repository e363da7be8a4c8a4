import { downloadFiles, statFile } from "@howdah/protocol/files";
import { call } from "../../api/client.ts";
import { t } from "./strings.ts";

interface SmallFile {
  bytes: ArrayBuffer;
  modifiedAtMs: number;
}

/** A whole file. Undefined if it is longer than `maxBytes`, or is a folder. */
export async function readSmallFile(
  path: string,
  maxBytes: number,
  signal?: AbortSignal,
): Promise<SmallFile | undefined> {
  // The time is read before the bytes, so that a change between the two shows as a conflict.
  const entry = await call(statFile, { query: { path }, signal });
  if (!entry) throw new Error(t("notThere", { path }));
  if (entry.isDirectory || entry.lengthBytes > maxBytes) return undefined;
  const response = await call(downloadFiles, { query: { path }, signal });
  return { bytes: await response.arrayBuffer(), modifiedAtMs: entry.modifiedAtMs };
}
