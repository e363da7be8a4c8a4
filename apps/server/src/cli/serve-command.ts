import { type AddressInfo, isIPv6 } from "node:net";
import { hostname, networkInterfaces } from "node:os";
import type { Server as TlsServer } from "node:tls";
import { type DataFolder, openDataFolder } from "@howdah/storage";
import type { FastifyBaseLogger, FastifyInstance } from "fastify";
import { makeOwnerLink, rememberServerUrl } from "../accounts/sign-in-link.ts";
import { Tokens } from "../accounts/tokens.ts";
import { findOwner } from "../accounts/users.ts";
import { createApp } from "../app.ts";
import { coursePath, webAppPath } from "../installation.ts";
import { logProcessEvents } from "../operating/process-log.ts";
import { version } from "../version.ts";
import { followRenewals, namesOf, readCertificate } from "./certificate.ts";
import { CommandError, type Invocation } from "./command.ts";
import { parseServeOptions } from "./serve-options.ts";

const stopSignals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const shutdownSeconds = 15;
const parentCheckMs = 250;
const everyAddress = ["0.0.0.0", "::"];

export async function serveCommand({ dataPath, args }: Invocation): Promise<number> {
  const options = parseServeOptions(args);
  const { host, port, publicUrl, certificateFiles } = options;
  const tls = certificateFiles && readCertificate(certificateFiles);
  const certifiedNames = tls ? namesOf(tls) : [];
  const isEverywhere = everyAddress.includes(host);
  const hostNames = [host, ...options.hostNames, ...certifiedNames, ...(isEverywhere ? [hostname()] : [])];

  const stopped = whenToldToStop();
  const folder = openDataFolder(options.dataPath ?? dataPath);
  try {
    const logStream = process.stderr;
    const { server } = await createApp({
      ...options,
      folder,
      webAppPath,
      coursePath,
      hostNames,
      tls,
      logStream,
    });
    const { log } = server;
    logProcessEvents(log);
    try {
      if (certificateFiles) followRenewals(server.server as unknown as TlsServer, certificateFiles, log);
      const boundPort = await listen(server, host, port);
      const urlOf = (name: string): string =>
        new URL(`${tls ? "https" : "http"}://${isIPv6(name) ? `[${name}]` : name}:${boundPort}`).origin;
      const url = publicUrl?.origin ?? urlOf(certifiedNames[0] ?? (isEverywhere ? "127.0.0.1" : host));
      const isUnnamed = isEverywhere && !publicUrl && certifiedNames.length === 0;
      await announce(folder, url, isUnnamed ? networkAddresses().map(urlOf) : []);
      log.info({ version, url, data: folder.path }, "started");
      log.info({ reason: await stopped }, "stopping");
      setTimeout(() => giveUp(log), shutdownSeconds * 1000).unref();
    } finally {
      await server.close();
    }
  } finally {
    await folder.close();
  }
  return 0;
}

/** Where other machines reach this one. */
function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}

function whenToldToStop(): Promise<string> {
  return new Promise((resolve) => {
    for (const signal of stopSignals) process.on(signal, () => resolve(signal));
    // npm passes a signal only to the shell that it started us in, which dies and leaves us behind.
    if (["start", "npx"].includes(process.env.npm_lifecycle_event ?? "")) {
      const shell = process.ppid;
      setInterval(() => process.ppid === shell || resolve("npm ended"), parentCheckMs).unref();
    }
  });
}

/** Safe at any point: the next start recovers the data folder as it would after a crash. */
function giveUp(log: FastifyBaseLogger): never {
  log.error(`Work was still going on after ${shutdownSeconds} seconds, and was cut short.`);
  process.exit(1);
}

/** Gives the port. */
async function listen(server: FastifyInstance, host: string, port: number): Promise<number> {
  await server.ready();
  try {
    await server.listen({ host, port });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new CommandError(
      code === "EADDRINUSE"
        ? `Port ${port} is in use. Stop what is using it, or choose another with --port.`
        : `Cannot listen on ${host}, port ${port}: ${message}`,
    );
  }
  return (server.server.address() as AddressInfo).port;
}

async function announce(folder: DataFolder, url: string, networkUrls: string[]): Promise<void> {
  rememberServerUrl(folder, url, networkUrls.length > 0 ? networkUrls : [url]);
  const invitation = new Tokens(folder, "session").hasAny(findOwner(folder))
    ? `Open it here (to sign in another browser, run howdah login-link):\n\n  ${url}`
    : `Open this link to sign in. It works once:\n\n  ${await makeOwnerLink(folder, url)}`;
  console.log(`Howdah is running, with its data in ${folder.path}\n${invitation}\n`);
  if (networkUrls.length === 0) return;
  console.log(`Other machines open ${networkUrls.join(" or ")}`);
  if (url.startsWith("http:"))
    console.log("Passwords cross the network unencrypted. For HTTPS, see howdah --help.\n");
}
