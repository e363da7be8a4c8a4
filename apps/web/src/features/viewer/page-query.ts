import type { RouteOutput, UrlInput } from "@howdah/protocol/route";
import { viewPage } from "@howdah/protocol/viewer";
import type { UseQueryOptions } from "@tanstack/react-query";
import { call } from "../../api/client.ts";
import { hdfsQuery } from "../hdfs/queries.ts";

const KEEP_UNUSED_MS = 5000;

export type PageRequest = UrlInput<typeof viewPage>["query"];
export type Place = Omit<PageRequest, "path" | "merge" | "encoding">;

/** `query` is that of the document's URL. */
export function firstPlace(query: Record<string, string>): Place {
  const offset = Number(query.offset);
  return Number.isSafeInteger(offset) && offset > 0 ? { move: "around", offset } : {};
}

export function pageQuery(request: PageRequest): UseQueryOptions<RouteOutput<typeof viewPage, never>> {
  const query = { merge: false, encoding: "utf-8", ...request } as const;
  return {
    ...hdfsQuery(["page", query], (signal) => call(viewPage, { query, signal })),
    gcTime: KEEP_UNUSED_MS,
  };
}
