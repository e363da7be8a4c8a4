import type { IncomingMessage } from "node:http";
import type { FastifyReply } from "fastify";
import { toApiError } from "./api-error.ts";

const lingerMs = 10_000;

export function sendRefusal(error: unknown, reply: FastifyReply): void {
  // A caller that left in mid-request is no fault of the server's, and cannot be answered.
  if (reply.raw.destroyed) return;
  const { status, body } = toApiError(error, reply.log);
  const { raw: request, headers, socket } = reply.request;
  // Node leaves the socket of a refused upgrade open, and no longer counts it among those to close.
  if (headers.upgrade) reply.raw.once("finish", () => socket.destroySoon());
  else if (!request.complete) {
    // Fastify closes the connection on a body that is too large, and the sender would meet that instead of the answer.
    reply.removeHeader("connection");
    discardRestOfBody(request);
  }
  // A handler may have described a download before it failed.
  reply.removeHeader("content-disposition").removeHeader("content-length");
  reply.code(status).type("application/json").send(body);
}

/** A browser reads no answer until it has sent its whole body, or has been cut off. */
function discardRestOfBody(request: IncomingMessage): void {
  request.unpipe().resume();
  setTimeout(() => request.complete || request.destroy(), lingerMs).unref();
}
