import { Cluster } from "@howdah/hdfs/cluster/cluster";
import type { LocationSettings } from "@howdah/protocol/location-settings";
import type { DataFolder } from "@howdah/storage";
import { settingsJsonOf } from "./location-store.ts";

type Known = Map<string, { json: string; cluster: Cluster<LocationSettings> }>;

/** A Cluster remembers which homes exist, and which of its addresses is the active one. */
const knownByFolder = new WeakMap<DataFolder, Known>();

/** The location's cluster, with its settings as they are now. Throws `location-not-found`. */
export function findCluster(folder: DataFolder, name: string): Cluster<LocationSettings> {
  const json = settingsJsonOf(folder, name);
  const known: Known = knownByFolder.get(folder) ?? new Map();
  knownByFolder.set(folder, known);
  if (known.get(name)?.json !== json) known.set(name, { json, cluster: new Cluster(JSON.parse(json)) });
  return known.get(name)!.cluster;
}
