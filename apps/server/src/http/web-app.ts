import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { notFound } from "./api-error.ts";

/** Serves the built web app. Any page that is not a file of it is one of its client routes, and gets `index.html`. */
export async function serveWebApp(app: FastifyInstance, root: string): Promise<void> {
  await app.register(fastifyStatic, { root, serve: false, preCompressed: true, suppressWarning: true });
  app.get<{ Params: { name: string } }>("/assets/:name", { schema: { hide: true } }, ({ params }, reply) =>
    // An asset's name holds a hash of its contents.
    reply.sendFile(`assets/${params.name}`, { maxAge: "365d", immutable: true }),
  );
  app.get<{ Params: { name: string } }>(
    "/:name(^[\\w-]+\\.\\w+$)",
    { schema: { hide: true } },
    ({ params }, reply) => reply.sendFile(params.name),
  );
  app.setNotFoundHandler(({ method, url }, reply) => {
    if (!["GET", "HEAD"].includes(method) || /^\/(api|assets)\b/.test(url)) throw notFound();
    // No validators: every build's page has the same length, and its date depends on how it was installed.
    const options = { cacheControl: false, etag: false, lastModified: false };
    return reply.header("cache-control", "no-cache").sendFile("index.html", options);
  });
}
