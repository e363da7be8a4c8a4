import type { z } from "zod";

/**
 * Who may call a route or subscribe to a topic. With `classId` among its params, the caller must be a
 * member of that class, and "staff" and "teacher" mean the role there; without, a role in any class.
 * "workspace" is "signed-in" that staff may also use during a visit, as the student; see `visits.ts`.
 * Whose a project, file, run or lab is, the service behind the route checks: it is always given the user.
 */
export const accessRules = ["anyone", "workspace", "signed-in", "staff", "teacher", "owner"] as const;
export type Access = (typeof accessRules)[number];

/** One HTTP route: the server's validation, the web's types and the OpenAPI document all come from it. */
export interface Route {
  readonly method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Below `/api`, with `:name` for each of `params`. */
  readonly path: `/${string}`;
  readonly summary: string;
  readonly access: Access;
  /** Every other route, and the socket, refuses a user who has yet to replace a first password. */
  readonly allowsFirstPassword?: true;
  /** Like `query`, these arrive as strings: use `z.coerce.number()` and `z.stringbool()`. */
  readonly params?: z.ZodObject;
  readonly query?: z.ZodObject;
  /** "bytes" is a stream, sent as `application/octet-stream`, whose size the handler must limit. */
  readonly body?: z.ZodType | "bytes";
  /** For a JSON body. 1 MiB unless stated. */
  readonly maxBodyBytes?: number;
  /** Without one, the answer is 204. */
  readonly response?: z.ZodType | "bytes";
}

export function route<const R extends Route>(declaration: R): R {
  return declaration;
}

/** The parsed types, except that what has a default may be left out. */
type UrlValues<Schema> = { [Key in keyof z.input<Schema>]: z.output<Schema>[Key & keyof z.output<Schema>] };

export type UrlInput<R extends Route> = (R extends { params: infer Params }
  ? { params: UrlValues<Params> }
  : unknown) &
  (R extends { query: infer Query } ? { query: UrlValues<Query> } : unknown);

/** What a caller passes. `Bytes` is the caller's own type for a body of bytes. */
export type RouteInput<R extends Route, Bytes> = UrlInput<R> &
  (R extends { body: infer Body } ? { body: Body extends "bytes" ? Bytes : z.input<Body> } : unknown);

export type RouteOutput<R extends Route, Bytes> = R extends { response: infer Response }
  ? Response extends "bytes"
    ? Bytes
    : z.output<Response>
  : undefined;

/** The path and query, escaped, starting with `/api`. */
export function routeUrl<R extends Route>(route: R, input: UrlInput<R>): string {
  const { params = {}, query = {} } = input as Partial<Record<"params" | "query", Record<string, unknown>>>;
  const path = route.path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(String(params[name])));
  const search = Object.entries(query)
    .flatMap(([name, value]) =>
      [value ?? []].flat().map((item) => `${name}=${encodeURIComponent(String(item))}`),
    )
    .join("&");
  return `/api${path}${search && `?${search}`}`;
}
