import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LocationSettings } from "@howdah/protocol/location-settings";
import { settingsOfSite } from "@howdah/server/locations/site-settings";
import { CONF_FOLDER } from "../../real-hadoop/cluster/cluster-folder.ts";

export function siteFilePaths() {
  return readdirSync(CONF_FOLDER)
    .filter((name) => name.endsWith("-site.xml"))
    .map((name) => join(CONF_FOLDER, name));
}

/** Users with this prefix have never been on the cluster. */
export function freshPrefix() {
  return `t${randomBytes(4).toString("hex")}-`;
}

/** The mini cluster as the location `lab`, from its own site files. */
export function labSettings(changes: Partial<LocationSettings> = {}) {
  const site = settingsOfSite(
    siteFilePaths().map((path) => ({ name: path, text: readFileSync(path, "utf8") })),
  );
  return LocationSettings.parse({ ...site, name: "lab", userPrefix: freshPrefix(), ...changes });
}
