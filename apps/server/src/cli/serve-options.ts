import { z } from "zod";
import { logLevels, type ServerOptions } from "../http/create-server.ts";
import type { CertificateFiles } from "./certificate.ts";
import { usageError } from "./command.ts";
import { parseOptions } from "./options.ts";
import { defaultPort } from "./usage.ts";

export interface ServeOptions extends Omit<ServerOptions, "tls" | "logStream"> {
  readonly dataPath: string | undefined;
  readonly host: string;
  readonly port: number;
  readonly certificateFiles: CertificateFiles | undefined;
}

const AddressOrRange = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

export function parseServeOptions(args: readonly string[]): ServeOptions {
  const options = parseOptions(args, {
    data: { type: "string" },
    port: { type: "string", default: String(defaultPort) },
    host: { type: "string", default: "127.0.0.1" },
    "allow-host": { type: "string", multiple: true, default: [] },
    "tls-cert": { type: "string" },
    "tls-key": { type: "string" },
    "public-url": { type: "string" },
    "trust-proxy": { type: "string", multiple: true, default: [] },
    "log-level": { type: "string", default: "warn" },
  });
  const { data: dataPath, host, "tls-cert": certPath, "tls-key": keyPath } = options;
  const port = Number(options.port);
  if (!/^\d+$/.test(options.port) || port > 65535) {
    throw usageError(`--port needs a number from 0 to 65535, not "${options.port}".`);
  }
  // Node reads an empty host as every address.
  if (host === "") throw usageError("--host needs an address.");
  if (dataPath === "") throw usageError("--data needs a folder.");
  if ((certPath ?? keyPath) !== undefined && !(certPath && keyPath))
    throw usageError("--tls-cert and --tls-key go together, and each needs a file.");
  const logLevel = logLevels.find((level) => level === options["log-level"]);
  if (!logLevel) throw usageError(`--log-level needs one of ${logLevels.join(", ")}.`);
  for (const proxy of options["trust-proxy"]) {
    // A range of /0 would let anyone say who they are.
    if (!AddressOrRange.safeParse(proxy).success || proxy.endsWith("/0"))
      throw usageError(
        `--trust-proxy needs an address or a range, such as 127.0.0.1 or 10.0.0.0/24, not "${proxy}".`,
      );
  }
  return {
    dataPath,
    host,
    port,
    hostNames: options["allow-host"],
    certificateFiles: certPath && keyPath ? { certPath, keyPath } : undefined,
    publicUrl: options["public-url"] === undefined ? undefined : parsePublicUrl(options["public-url"]),
    trustedProxies: options["trust-proxy"],
    logLevel,
  };
}

function parsePublicUrl(text: string): URL {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  throw usageError(
    `--public-url needs an address with no path, such as https://howdah.example.edu, not "${text}".`,
  );
}
