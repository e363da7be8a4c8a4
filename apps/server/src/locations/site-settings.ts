import { withoutPort } from "@howdah/hdfs/cluster/hosts";
import { splitUri } from "@howdah/hdfs/paths";
import type { SiteSettings } from "@howdah/protocol/locations";
import { ApiError } from "../http/api-error.ts";
import { type SiteFile, SiteProperties } from "./site-properties.ts";

/** The list of a cluster's nodes, by Hadoop 3's name and by Hadoop 2's. */
export const WORKERS_FILE = /^(workers|slaves)(\.txt)?$/i;

/** What a job is given by the machine that submits it, and not by the nodes. */
const JOB_PROPERTIES = [
  "mapreduce.application.classpath",
  "mapreduce.jobhistory.address",
  "mapreduce.jobhistory.done-dir",
  "mapreduce.jobhistory.intermediate-done-dir",
  "mapreduce.map.env",
  "mapreduce.reduce.env",
  "yarn.app.mapreduce.am.env",
  "yarn.application.classpath",
];

/** A daemon that listens on every address says nothing of where it is. */
const EVERY_ADDRESS = /^(0\.0\.0\.0|\[::\]|)$/;

export function settingsOfSite(files: readonly SiteFile[]): SiteSettings {
  const site = new SiteProperties();
  const workers: string[] = [];
  for (const file of files) {
    if (!WORKERS_FILE.test(file.name)) site.add(file);
    else workers.push(...(file.text.replace(/#.*/g, "").match(/\S+/g) ?? []));
  }
  const authentications = ["hadoop.security.authentication", "hadoop.http.authentication.type"];
  if (authentications.some((name) => site.get(name)?.toLowerCase() === "kerberos")) {
    const message =
      "This cluster uses Kerberos, which Howdah does not support. Use one with simple authentication.";
    throw new ApiError(422, "site-kerberos", message);
  }
  const hdfsUri = (site.get("fs.defaultFS") ?? site.get("fs.default.name"))?.replace(/\/+$/, "");
  if (hdfsUri !== undefined && splitUri(hdfsUri).scheme !== "hdfs") {
    const message = `fs.defaultFS is ${hdfsUri}, and a location needs an hdfs:// one.`;
    throw new ApiError(422, "site-not-hdfs", message, { uri: hdfsUri });
  }
  const authority = splitUri(hdfsUri ?? "").authority;
  const mainHost = site.get(`dfs.ha.namenodes.${authority}`) ? undefined : authority;
  const unlessEmpty = (list: string[]): string[] | undefined => (list.length > 0 ? list : undefined);
  return {
    hdfsUri,
    webHdfs: unlessEmpty(nameNodes(site, authority)),
    resourceManager: unlessEmpty(resourceManagers(site, mainHost)),
    historyServer: historyServer(site, mainHost),
    queue: site.get("mapreduce.job.queuename"),
    allowedHosts: unlessEmpty(workers),
    jobSettings: Object.fromEntries(
      JOB_PROPERTIES.flatMap((name) => (site.get(name) === undefined ? [] : [[name, site.get(name)!]])),
    ),
  };
}

function usesHttps(site: SiteProperties, policy: string): boolean {
  return /HTTPS/i.test(site.get(policy) ?? "");
}

/** `hosts` are where else the files say that the daemon is. Gives none if they do not say. */
function webAddress(
  isSecure: boolean,
  address: string | undefined,
  usualPort: number,
  hosts: readonly (string | undefined)[],
): string[] {
  const host = [address, ...hosts]
    .map((text) => withoutPort(text ?? ""))
    .find((name) => !EVERY_ADDRESS.test(name));
  const port = /:(\d+)$/.exec(address ?? "")?.[1] ?? usualPort;
  return host ? [`${isSecure ? "https" : "http"}://${host}:${port}`] : [];
}

function nameNodes(site: SiteProperties, authority: string): string[] {
  const isSecure = usesHttps(site, "dfs.http.policy");
  const property = `dfs.namenode.${isSecure ? "https" : "http"}-address`;
  const ids = site.list(`dfs.ha.namenodes.${authority}`);
  const suffixes = ids.length > 0 ? ids.map((id) => `.${authority}.${id}`) : [`.${authority}`];
  return suffixes.flatMap((suffix) =>
    webAddress(isSecure, site.get(property + suffix) ?? site.get(property), isSecure ? 9871 : 9870, [
      site.get(`dfs.namenode.rpc-address${suffix}`),
      authority,
    ]),
  );
}

function resourceManagers(site: SiteProperties, mainHost: string | undefined): string[] {
  const isSecure = usesHttps(site, "yarn.http.policy");
  const hasStandby = site.get("yarn.resourcemanager.ha.enabled")?.toLowerCase() === "true";
  const suffixes = hasStandby ? site.list("yarn.resourcemanager.ha.rm-ids").map((id) => `.${id}`) : [""];
  return suffixes.flatMap((suffix) => {
    const get = (name: string): string | undefined => site.get(`yarn.resourcemanager.${name}${suffix}`);
    const address = get(isSecure ? "webapp.https.address" : "webapp.address");
    return webAddress(isSecure, address, isSecure ? 8090 : 8088, [get("hostname"), get("address"), mainHost]);
  });
}

/** Many clusters run none, so there is one only if the files mention it. */
function historyServer(site: SiteProperties, mainHost: string | undefined): string | undefined {
  const isSecure = usesHttps(site, "mapreduce.jobhistory.http.policy");
  const address = site.get(`mapreduce.jobhistory.webapp.${isSecure ? "https." : ""}address`);
  const rpcAddress = site.get("mapreduce.jobhistory.address");
  if (!address && !rpcAddress) return undefined;
  return webAddress(isSecure, address, isSecure ? 19890 : 19888, [rpcAddress, mainHost])[0];
}
