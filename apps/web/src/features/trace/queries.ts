import type { Route, RouteInput, RouteOutput } from "@howdah/protocol/route";
import type { UseQueryOptions } from "@tanstack/react-query";
import { call } from "../../api/client.ts";

/** A replay gives the same answer every time and takes as long as the job, so it is never fetched twice. */
export function replayQuery<R extends Route>(
  route: R,
  input: RouteInput<R, Blob>,
): UseQueryOptions<RouteOutput<R, Response>> {
  return {
    queryKey: ["replay", route.path, input],
    queryFn: ({ signal }) => call(route, { ...(input as object), signal } as Parameters<typeof call<R>>[1]),
    staleTime: Number.POSITIVE_INFINITY,
  };
}
