import { EventEmitter, once } from "node:events";
import Fastify, {
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  LogController,
} from "fastify";
import { sendRefusal } from "./refusal.ts";
import { requireSameOrigin } from "./same-origin.ts";
import { addSecurityHeaders } from "./security-headers.ts";

export const logLevels = ["error", "warn", "info"] as const;
/** How long requests that are under way get to finish when the server stops. */
const GRACE_MS = 5000;
/** A query may hold a path of 8,000 characters, and a Chinese one takes nine bytes there. */
const MAX_HEADER_BYTES = 96 * 1024;

export interface ServerOptions {
  /** The names that the server answers to, besides `localhost` and its addresses. */
  readonly hostNames: readonly string[];
  /** What users open, where that is not the server's own address. */
  readonly publicUrl?: URL;
  /** Addresses and ranges whose `X-Forwarded-*` headers are believed. */
  readonly trustedProxies?: readonly string[];
  readonly tls?: { readonly cert: Buffer; readonly key: Buffer };
  readonly logStream: { write(line: string): void };
  readonly logLevel?: (typeof logLevels)[number];
}

/** One line for each request, when it has been answered. */
class RequestLog extends LogController {
  override incomingRequest(): void {}

  override requestCompleted(
    error: Error | null | undefined,
    request: FastifyRequest,
    reply: FastifyReply,
  ): void {
    const { method, url, ip, session } = request;
    // A query holds users' file names and what they search for.
    const [path] = url.split("?");
    const durationMs = Math.round(reply.elapsedTime);
    const facts = {
      method,
      path,
      status: reply.statusCode,
      durationMs,
      address: ip,
      user: session?.user.name,
    };
    if (error) reply.log.error({ ...facts, err: error }, "request");
    else reply.log.info(facts, "request");
  }
}

/** Fastify with no routes yet: who may reach it, what it logs, and how it stops. */
export async function createServer(options: ServerOptions): Promise<FastifyInstance> {
  const { hostNames, publicUrl, trustedProxies = [], tls, logStream, logLevel = "warn" } = options;
  const server = Fastify({
    ...(tls
      ? { https: { ...tls, maxHeaderSize: MAX_HEADER_BYTES } }
      : { http: { maxHeaderSize: MAX_HEADER_BYTES } }),
    trustProxy: trustedProxies.length > 0 && [...trustedProxies],
    logger: {
      level: logLevel,
      stream: logStream,
      base: null,
      timestamp: () => `,"time":"${new Date().toISOString()}"`,
      formatters: { level: (level) => ({ level }) },
    },
    logController: new RequestLog(),
    forceCloseConnections: true,
    frameworkErrors: (error, _request, reply) => sendRefusal(error, reply),
  }) as FastifyInstance;
  server.setErrorHandler((error, _request, reply) => sendRefusal(error, reply));
  await addSecurityHeaders(server);
  watchProxies(server, publicUrl);
  requireSameOrigin(server, hostNames, publicUrl);
  finishRequestsOnClose(server);
  return server;
}

function watchProxies(server: FastifyInstance, publicUrl: URL | undefined): void {
  let hasWarned = false;
  server.addHook("onRequest", async (request) => {
    // Counts only from a trusted proxy, which may leave it out. Cookies are marked Secure by it.
    if (publicUrl) request.raw.headers["x-forwarded-proto"] ??= publicUrl.protocol.slice(0, -1);
    if (hasWarned || !request.headers["x-forwarded-for"] || (request.ips?.length ?? 1) > 1) return;
    hasWarned = true;
    const advice = "If it is your proxy, name it with --trust-proxy: until then all users share its address.";
    request.log.warn({ address: request.ip }, `X-Forwarded-For came from an untrusted address. ${advice}`);
  });
}

function finishRequestsOnClose(server: FastifyInstance): void {
  const events = new EventEmitter();
  let openCount = 0;
  server.server.on("request", (_request, response) => {
    openCount++;
    response.once("close", () => --openCount === 0 && events.emit("idle"));
  });
  server.addHook("preClose", async () => {
    if (openCount > 0) await once(events, "idle", { signal: AbortSignal.timeout(GRACE_MS) }).catch(() => {});
  });
}
