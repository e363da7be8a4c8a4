import helmet from "@fastify/helmet";
import type { FastifyInstance } from "fastify";

export async function addSecurityHeaders(app: FastifyInstance): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      // The defaults would upgrade every request to HTTPS, and a lab room may have none.
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // Graphviz is WebAssembly. This allows no `eval`.
        scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
        // The editor and the terminal write style elements.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", "data:"],
        fontSrc: ["'self'", "data:"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    strictTransportSecurity: false,
    // Over plain HTTP, browsers ignore these two and complain of them.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}
