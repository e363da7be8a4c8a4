import { PassThrough, Readable } from "node:stream";
import swagger from "@fastify/swagger";
import type { User } from "@howdah/protocol/accounts";
import { ApiErrorBody } from "@howdah/protocol/api-error";
import type { Access, Route } from "@howdah/protocol/route";
import type { FastifyInstance, FastifyReply, FastifyRequest, FastifySchema } from "fastify";
import { jsonSchemaTransform, serializerCompiler, validatorCompiler } from "fastify-type-provider-zod";
import { z } from "zod";
import { version } from "../version.ts";
import { checkAccess, requireRule, type Session } from "./access.ts";
import { invalidRequest } from "./api-error.ts";
import type { RequestRate } from "./request-rate.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    access?: Access;
    allowsFirstPassword?: true;
  }
  interface FastifyRequest {
    session: Session | undefined;
  }
}

const bytesType = "application/octet-stream";

export interface Call<R extends Route> {
  readonly user: R["access"] extends "anyone" ? User | undefined : User;
  readonly params: z.output<R["params"]>;
  readonly query: z.output<R["query"]>;
  readonly body: R["body"] extends "bytes" ? Readable : z.output<R["body"]>;
  /** Aborts when the answer has been sent, or the caller has gone. */
  readonly signal: AbortSignal;
  readonly request: FastifyRequest;
  /** For headers and cookies. The answer itself is what the handler returns. */
  readonly reply: FastifyReply;
}

type Answer<R extends Route> = R extends { response: infer Response }
  ? Response extends "bytes"
    ? Readable | Buffer
    : z.input<Response>
  : unknown;

export interface Api {
  handle<R extends Route>(route: R, handler: (call: Call<R>) => Answer<R> | Promise<Answer<R>>): void;
  /** Resolves when the handlers that are running have settled. */
  idle(): Promise<unknown>;
}

/** From here on, a route under `/api` that states no access rule stops the server from starting. */
export async function createApi(
  app: FastifyInstance,
  findSession: (request: FastifyRequest) => Session | undefined,
  rate: RequestRate,
): Promise<Api> {
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.removeContentTypeParser("text/plain");
  app.addContentTypeParser(bytesType, (_request, stream, done) => done(null, detached(stream)));

  app.decorateRequest("session");
  app.addHook("onRoute", ({ method, url, config }) => {
    if (url.startsWith("/api")) requireRule(config?.access, `${method} ${url}`);
  });
  app.addHook("onRequest", async (request, reply) => {
    const { access } = request.routeOptions.config;
    if (!access) return;
    reply.header("cache-control", "no-store");
    request.session = findSession(request);
    if (request.session) await rate.count(request.session.user);
    checkAccess(access, request.session, request.params);
  });

  await app.register(swagger, {
    openapi: { openapi: "3.1.0", info: { title: "Howdah", version } },
    transform: jsonSchemaTransform,
  });
  app.get("/api/openapi.json", { config: { access: "anyone" }, schema: { hide: true } }, () => app.swagger());

  const running = new Set<Promise<unknown>>();
  return {
    idle: () => Promise.allSettled(running),
    handle(route, handler): void {
      app.route({
        method: route.method,
        url: `/api${route.path}`,
        config: { access: route.access, allowsFirstPassword: route.allowsFirstPassword },
        schema: schemaOf(route),
        bodyLimit: route.maxBodyBytes,
        handler: async (request, reply) => {
          // Whatever a user's file holds, a browser must not run it as a page of ours.
          if (route.response === "bytes")
            reply.header("content-security-policy", "sandbox; default-src 'none'");
          const work = Promise.resolve(handler(callOf(route, request, reply)));
          running.add(work);
          const answer = await work.finally(() => running.delete(work));
          if (!route.response) return reply.code(204).send();
          if (route.response === "bytes" && !reply.hasHeader("content-type")) reply.type(bytesType);
          return reply.send(answer);
        },
      });
    },
  };
}

/** A stream that a handler may abandon without ending the request, which still has to be answered. */
function detached(request: Readable): Readable {
  const body = new PassThrough({ highWaterMark: 2 ** 20 });
  // The handler meets the error when it reads, which may be later.
  body.on("error", () => {});
  return request.on("error", (error) => body.destroy(error)).pipe(body);
}

function callOf<R extends Route>(route: R, request: FastifyRequest, reply: FastifyReply): Call<R> {
  if (route.body === "bytes" && !(request.body instanceof Readable)) {
    throw invalidRequest(`the body must be sent as ${bytesType}`);
  }
  const ended = new AbortController();
  reply.raw.once("close", () => ended.abort());
  const { session, params, query, body } = request;
  return { user: session?.user, params, query, body, signal: ended.signal, request, reply } as Call<R>;
}

function schemaOf({ summary, access, params, query, body, response }: Route): FastifySchema {
  const bytes = z.unknown().meta({ type: "string", format: "binary" });
  const success =
    response === "bytes" ? { content: { [bytesType]: { schema: bytes } } } : (response ?? z.undefined());
  return {
    summary,
    ...{ "x-access": access },
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body && (body === "bytes" ? { body: bytes, consumes: [bytesType] } : { body })),
    response: { [response ? 200 : 204]: success, default: ApiErrorBody },
  };
}
