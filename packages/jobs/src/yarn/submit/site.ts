import type { Cluster } from "@howdah/hdfs/cluster/cluster";
import { ClusterError } from "@howdah/hdfs/cluster/cluster-error";
import type { LocationSettings } from "@howdah/protocol/location-settings";
import { Refusal } from "../../run/refusal.ts";

/** The cluster's own Hadoop properties, as a Java client would have them from its site files. */
export type Site = ReadonlyMap<string, string>;

const VIRTUAL_MEMORY_CHECK = "yarn.nodemanager.vmem-check-enabled";
const FRAMEWORK_ARCHIVE = "mapreduce.application.framework.path";

/** Something that only the owner of the server or of the cluster can mend. */
export function unfitCluster(message: string): Refusal {
  return new Refusal("IOException", message, "cluster-failed");
}

/** What the ResourceManager tells of them, if it does, under what the location's owner has set. */
export async function readSite({ client, settings, systemUser }: Cluster<LocationSettings>): Promise<Site> {
  type Answer = { properties?: { key: string; value: string }[] } | undefined;
  const answer = await client
    .json<Answer>({ service: "resourceManager", path: "/conf", user: systemUser })
    .catch((error: unknown) => {
      if (!(error instanceof ClusterError && /^(refused|not-hadoop)$/.test(error.fault))) throw error;
    });
  return new Map([
    ...(answer?.properties ?? []).map(({ key, value }): [string, string] => [key, value]),
    ...Object.entries(settings.jobSettings),
  ]);
}

/** The property, if any, that keeps Howdah's jobs from running there, and the value that it needs. */
export function unfitSetting(site: Site): { name: string; needed: string } | undefined {
  // Deno reserves some 18 GB of addresses, which it never uses.
  if (site.get(VIRTUAL_MEMORY_CHECK)?.trim().toLowerCase() === "true")
    return { name: VIRTUAL_MEMORY_CHECK, needed: "false" };
  if (site.get(FRAMEWORK_ARCHIVE)) return { name: FRAMEWORK_ARCHIVE, needed: "" };
  return undefined;
}

export function checkSite(site: Site, location: string): void {
  const unfit = unfitSetting(site);
  if (!unfit) return;
  const value = unfit.needed || "empty";
  throw unfitCluster(`Jobs cannot run on ${location} until ${unfit.name} is ${value} on the cluster.`);
}
