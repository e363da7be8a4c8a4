import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "../cache.ts";

/** The cluster's settings, data and logs. Checkouts that name one folder share one cluster. */
export const CLUSTER_FOLDER = process.env.HOWDAH_TEST_CLUSTER ?? join(REPOSITORY, ".cache/hadoop/cluster");
/** Holds the `*-site.xml` files. */
export const CONF_FOLDER = join(CLUSTER_FOLDER, "conf");
export const ADDRESSES_FILE = join(CLUSTER_FOLDER, "addresses.json");
export const SUPERUSER = "hdfs";

export interface ClusterAddresses {
  /** `fs.defaultFS` */
  readonly fileSystemUri: string;
  readonly webHdfsUrl: string;
  readonly resourceManagerUrl: string;
  readonly historyUrl: string;
}

export function isClusterStarted(): boolean {
  return existsSync(ADDRESSES_FILE);
}

export function clusterAddresses(): ClusterAddresses {
  if (!isClusterStarted()) throw new Error("The mini cluster is not running. Run `npm run hadoop:start`.");
  return JSON.parse(readFileSync(ADDRESSES_FILE, "utf8"));
}
