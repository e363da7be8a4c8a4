import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import { ClusterClient } from "../cluster-client.ts";
import type { ClusterSettings } from "../cluster-settings.ts";

/** DNS cannot carry so long a label, so looking it up fails at once and asks nobody. */
export const UNRESOLVABLE_HOST = `${"n".repeat(64)}.invalid`;

/** A loopback server for the answers that a healthy cluster does not give. It lasts until the test ends. */
export async function smallServer(answer: RequestListener) {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url!);
    answer(request, response);
  });
  const stop = async () => {
    server.closeAllConnections();
    if (server.listening) await once(server.close(), "close");
  };
  onTestFinished(stop);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { host, url: `http://${host}`, asked, stop };
}

/** Calls the servers `namenode-0` and so on, so that loopback itself is not among the allowed hosts. */
export function clientOf(servers: { host: string }[], changes: Partial<ClusterSettings> = {}) {
  const names = servers.map(({ host }, index) => [`namenode-${index}`, host]);
  return new ClusterClient({
    name: "lab",
    webHdfs: names.map(([name]) => `http://${name}:9870`),
    hdfsUri: "hdfs://lab",
    resourceManager: [],
    userPrefix: "howdah-",
    allowedHosts: [],
    ...changes,
    hostMap: { ...Object.fromEntries(names), ...changes.hostMap },
  });
}
