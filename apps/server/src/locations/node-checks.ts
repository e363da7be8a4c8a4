import { lookup } from "node:dns/promises";
import type { ClusterSettings } from "@howdah/hdfs/cluster/cluster-settings";
import { isAllowedHost, mappedAddress } from "@howdah/hdfs/cluster/hosts";
import { found, type Outcome } from "./findings.ts";

const MOST_NAMED = 8;
/** Looking a name up takes one of Node's four threads for files. */
const MOST_LOOKED_UP = 50;

function named(hosts: readonly string[]): string {
  return hosts.slice(0, MOST_NAMED).join(", ") + (hosts.length > MOST_NAMED ? ", …" : "");
}

/** What keeps Howdah from the nodes at these `host:port` addresses, if anything. It connects to none. */
export async function faultOfNodes(
  settings: ClusterSettings,
  addresses: readonly string[],
  state: Outcome["state"],
): Promise<Outcome | undefined> {
  const urls = addresses.map((address) => `http://${address}`).flatMap((text) => URL.parse(text) ?? []);
  const hostsOf = (some: URL[]): string[] => [...new Set(some.map(({ hostname }) => hostname))].sort();
  const hostsToAllow = hostsOf(urls.filter((url) => !isAllowedHost(settings, url)));
  if (hostsToAllow.length > 0)
    return { ...found(state, "nodes-not-allowed", { hosts: named(hostsToAllow) }), hostsToAllow };
  const unresolved: URL[] = [];
  for (const url of urls.slice(0, MOST_LOOKED_UP))
    await lookup(mappedAddress(settings, url).host.replace(/^\[|\]$/g, "")).catch(() => unresolved.push(url));
  return unresolved.length > 0
    ? found(state, "nodes-unresolved", { hosts: named(hostsOf(unresolved)) })
    : undefined;
}
