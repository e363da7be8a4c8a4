import { fileLimits, filesChangedTopic, type HdfsEntry, listFiles } from "@howdah/protocol/files";
import type { Query, UseQueryOptions } from "@tanstack/react-query";
import { call, queryClient } from "../../api/client.ts";
import { hasCode } from "../../api/errors.ts";
import { subscribe } from "../../api/socket.ts";
import { nameOf } from "./paths.ts";

const FIRST_ENTRIES = 200;
const GROWTH = 4;

/** A query that is asked again whenever the user's files change, and at no other time. */
export function hdfsQuery<Data>(
  key: unknown[],
  ask: (signal: AbortSignal) => Promise<Data>,
): UseQueryOptions<Data> {
  return {
    queryKey: ["hdfs", ...key],
    queryFn: ({ signal }) => ask(signal),
    staleTime: Number.POSITIVE_INFINITY,
  };
}

export function refreshFiles(): void {
  function refresh({ queryKey }: Query): void {
    void queryClient.invalidateQueries({ queryKey, exact: true }, { cancelRefetch: false });
  }
  for (const query of queryClient.getQueryCache().findAll({ queryKey: ["hdfs"] })) {
    // An answer on its way may be from before the change. Cancelling it could starve a slow query.
    if (query.state.fetchStatus !== "fetching") refresh(query);
    else void Promise.allSettled([query.promise]).then(() => refresh(query));
  }
}

export function followChanges(): void {
  subscribe(filesChangedTopic, { params: () => ({}), onEvent: refreshFiles });
}

export interface Listing {
  entries: HdfsEntry[];
  hasMore: boolean;
}

const wantedEntries = new Map<string, number>();

/** As much of a folder as the user has scrolled to. One that is not there, such as an unused trash, is empty. */
export function listingQuery(path: string): UseQueryOptions<Listing> {
  return hdfsQuery(["listing", path], async (signal) => {
    const wanted = wantedEntries.get(path) ?? FIRST_ENTRIES;
    const entries: HdfsEntry[] = [];
    try {
      for (;;) {
        const startAfter = entries.length > 0 ? nameOf(entries.at(-1)!.path) : "";
        const limit = Math.min(wanted - entries.length, fileLimits.entriesPerPage);
        const page = await call(listFiles, { query: { path, startAfter, limit }, signal });
        entries.push(...page.entries);
        if (!page.hasMore || entries.length >= wanted) return { entries, hasMore: page.hasMore };
      }
    } catch (error) {
      if (hasCode(error, "FileNotFoundException")) return { entries: [], hasMore: false };
      throw error;
    }
  });
}

export function knownListing(path: string): Listing | undefined {
  return queryClient.getQueryData(listingQuery(path).queryKey);
}

export function listMore(path: string): void {
  const listing = knownListing(path);
  if (!listing?.hasMore) return;
  wantedEntries.set(path, listing.entries.length * GROWTH);
  void queryClient.invalidateQueries({ queryKey: listingQuery(path).queryKey });
}
