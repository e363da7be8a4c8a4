import { type AddressInfo, isIPv6 } from "node:net";
import { hostname } from "node:os";
import { type DataFolder, openDataFolder } from "@howdah/storage";
import type { FastifyInstance } from "fastify";
import { makeOwnerLink, rememberServerUrl } from "../accounts/sign-in-link.ts";
import { Tokens } from "../accounts/tokens.ts";
import { findOwner } from "../accounts/users.ts";
import { createApp } from "../app.ts";
import { coursePath, webAppPath } from "../installation.ts";
import { CommandError, type Invocation, usageError } from "./command.ts";
import { parseOptions } from "./options.ts";
import { defaultPort } from "./usage.ts";

const stopSignals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const shutdownSeconds = 15;
const parentCheckMs = 250;
const everyAddress = ["0.0.0.0", "::"];

export async function serveCommand({ dataPath, args }: Invocation): Promise<number> {
  const options = parseOptions(args, {
    data: { type: "string" },
    port: { type: "string", default: String(defaultPort) },
    host: { type: "string", default: "127.0.0.1" },
    "allow-host": { type: "string", multiple: true, default: [] },
  });
  const { host } = options;
  const port = Number(options.port);
  if (!/^\d+$/.test(options.port) || port > 65535) {
    throw usageError(`--port needs a number from 0 to 65535, not "${options.port}".`);
  }
  // Node reads an empty host as every address.
  if (host === "") throw usageError("--host needs an address.");
  if (options.data === "") throw usageError("--data needs a folder.");

  const stopped = whenToldToStop();
  const folder = openDataFolder(options.data ?? dataPath);
  try {
    const hostNames = [host, ...options["allow-host"], ...(everyAddress.includes(host) ? [hostname()] : [])];
    const { server } = await createApp({
      folder,
      webAppPath,
      coursePath,
      hostNames,
      logStream: process.stderr,
    });
    try {
      await announce(folder, await listen(server, host, port));
      await stopped;
      setTimeout(giveUp, shutdownSeconds * 1000).unref();
    } finally {
      await server.close();
    }
  } finally {
    await folder.close();
  }
  return 0;
}

function whenToldToStop(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of stopSignals) process.on(signal, () => resolve());
    // npm passes a signal only to the shell that it started us in, which dies and leaves us behind.
    if (["start", "npx"].includes(process.env.npm_lifecycle_event ?? "")) {
      const shell = process.ppid;
      setInterval(() => process.ppid === shell || resolve(), parentCheckMs).unref();
    }
  });
}

/** Safe at any point: the next start recovers the data folder as it would after a crash. */
function giveUp(): never {
  console.error(`howdah: Work was still going on after ${shutdownSeconds} seconds, and was cut short.`);
  process.exit(1);
}

async function listen(server: FastifyInstance, host: string, port: number): Promise<string> {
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
  const name = everyAddress.includes(host) ? "127.0.0.1" : isIPv6(host) ? `[${host}]` : host;
  return `http://${name}:${(server.server.address() as AddressInfo).port}`;
}

async function announce(folder: DataFolder, url: string): Promise<void> {
  rememberServerUrl(folder, url);
  const invitation = new Tokens(folder, "session").hasAny(findOwner(folder))
    ? `Open it here (to sign in another browser, run howdah login-link):\n\n  ${url}`
    : `Open this link to sign in. It works once:\n\n  ${await makeOwnerLink(folder, url)}`;
  console.log(`Howdah is running, with its data in ${folder.path}\n${invitation}\n`);
}
