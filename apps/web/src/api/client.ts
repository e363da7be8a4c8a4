import type { Route, RouteInput, RouteOutput, UrlInput } from "@howdah/protocol/route";
import { QueryClient } from "@tanstack/react-query";
import { RequestError, unreachable } from "./errors.ts";
import { useSession } from "./session.ts";
import { apiUrl } from "./visit.ts";

function encodeBody(route: Route, body: unknown): RequestInit {
  if (!route.body) return {};
  return route.body === "bytes"
    ? { body: body as Blob, headers: { "content-type": "application/octet-stream" } }
    : { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
}

/** Calls a route of the protocol. Rejects with a `RequestError`, unless `signal` aborted it. */
export async function call<R extends Route>(
  route: R,
  input: RouteInput<R, Blob> & { signal?: AbortSignal },
): Promise<RouteOutput<R, Response>> {
  const { body, signal } = input as { body?: unknown; signal?: AbortSignal };
  function fail(error: unknown): never {
    throw signal?.aborted ? error : unreachable();
  }
  const url = apiUrl(route, input as UrlInput<R>);
  const response = await fetch(url, { method: route.method, signal, ...encodeBody(route, body) }).catch(fail);
  if (response.status === 401) useSession.setState({ isSignedOut: true });
  // An error that is not JSON came from a proxy that could not reach the server.
  if (!response.ok) throw new RequestError(response.status, await response.json().catch(fail));
  if (route.response === "bytes") return response as RouteOutput<R, Response>;
  return route.response && (await response.json().catch(fail));
}

// The socket says when data changes, and everything is fetched again when it reconnects.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, refetchOnWindowFocus: false, networkMode: "always" },
    mutations: { networkMode: "always" },
  },
});
