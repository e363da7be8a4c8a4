import { isIP } from "node:net";
import type { FastifyInstance } from "fastify";
import { ApiError } from "./api-error.ts";

/**
 * The Host check stops a site that points its own name at this server (DNS rebinding), which it cannot do
 * with an address or with `localhost`. The Origin check stops another site's page from using our cookie.
 */
export function requireSameOrigin(app: FastifyInstance, hostNames: readonly string[], publicUrl?: URL): void {
  const names = ["localhost", ...hostNames, ...(publicUrl ? [publicUrl.hostname] : [])];
  const known = new Set(names.map((name) => name.toLowerCase()));
  app.addHook("onRequest", async ({ host, hostname, headers: { origin } }) => {
    if (!known.has(hostname.toLowerCase()) && !isIP(hostname.replace(/^\[(.*)\]$/, "$1"))) {
      const message = `This server does not answer to the name ${hostname}. If it should, start it with --allow-host.`;
      throw new ApiError(403, "wrong-host", message, { host: hostname });
    }
    // A proxy may have put its own idea of the host in place of the browser's.
    if (
      origin !== undefined &&
      origin !== publicUrl?.origin &&
      URL.parse(origin)?.host !== host.toLowerCase()
    ) {
      throw new ApiError(403, "wrong-origin", "Pages of other sites may not call this server.");
    }
  });
}
