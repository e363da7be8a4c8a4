import contentDisposition from "content-disposition";
import type { FastifyReply } from "fastify";

/** Has the browser save the answer under `name`, and never show it. */
export function offerAs(reply: FastifyReply, name: string, type = "application/octet-stream"): void {
  // All before a slash of either kind would be dropped, as if it were a folder.
  const fileName = name.replace(/[\\/]/g, "_");
  // Browsers disagree on bytes past ASCII in the plain name. They all prefer the encoded one.
  const fallback = fileName.replace(/[^ -~]|%/g, "_");
  reply.type(type).header("content-disposition", contentDisposition(fileName, { fallback }));
}
