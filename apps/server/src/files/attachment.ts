import contentDisposition from "content-disposition";
import type { FastifyReply } from "fastify";

/** Has the browser save the answer under `name`, and never show it. */
export function offerAs(reply: FastifyReply, name: string, type = "application/octet-stream"): void {
  // Browsers disagree on bytes past ASCII in the plain name. They all prefer the encoded one.
  const fallback = name.replace(/[^ -~]|[\\%]/g, "_");
  reply.type(type).header("content-disposition", contentDisposition(name, { fallback }));
}
