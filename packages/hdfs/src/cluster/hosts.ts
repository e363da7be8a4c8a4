import { addressesOf, type ClusterSettings } from "./cluster-settings.ts";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** A cluster on the server's own machine calls it by any of these names. */
export function isSameHost(left: string, right: string): boolean {
  return left === right || (LOOPBACK.includes(left) && LOOPBACK.includes(right));
}

export function withoutPort(host: string): string {
  return host.replace(/:\d+$/, "");
}

/** The host and port to connect to for `url`. A mapping of both counts before one of the host alone. */
export function mappedAddress({ hostMap }: ClusterSettings, url: URL): { host: string; port: number } {
  const port = Number(url.port || (url.protocol === "https:" ? 443 : 80));
  const key = [`${url.hostname}:${port}`, url.hostname].find((name) => Object.hasOwn(hostMap, name));
  const mapped = key === undefined ? url.hostname : hostMap[key]!;
  return { host: withoutPort(mapped), port: Number(/:(\d+)$/.exec(mapped)?.[1] ?? port) };
}

export function isAllowedHost(settings: ClusterSettings, { hostname }: URL): boolean {
  const services = (["webHdfs", "resourceManager", "historyServer"] as const).flatMap((service) =>
    addressesOf(settings, service).map((address) => new URL(address).hostname),
  );
  return [...services, ...Object.keys(settings.hostMap).map(withoutPort), ...settings.allowedHosts].some(
    (allowed) =>
      allowed.startsWith("*.") ? hostname.endsWith(allowed.slice(1)) : isSameHost(allowed, hostname),
  );
}
