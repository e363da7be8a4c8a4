import { z } from "zod";
import { ApiErrorBody } from "./api-error.ts";
import { LocationName, LocationSettings } from "./location-settings.ts";
import { route } from "./route.ts";
import { topic } from "./socket.ts";

export const siteFileLimits = { files: 20, characters: 1_000_000 } as const;

/** All that anyone but the owner is told of a cluster. `home` is the user's own, as a plain path. */
export const ClusterLocation = z.object({ name: z.string(), home: z.string() });
export type ClusterLocation = z.infer<typeof ClusterLocation>;

/** The clusters, by name: at once, and whenever they change. The built-in location is always there too. */
export const locationsTopic = topic({
  name: "locations",
  access: "workspace",
  params: z.object({}),
  event: z.array(ClusterLocation),
});

export const listLocations = route({
  method: "GET",
  path: "/locations",
  summary: "The settings of every cluster",
  access: "owner",
  response: z.array(LocationSettings),
});

/** Errors: `location-exists`. */
export const addLocation = route({
  method: "POST",
  path: "/locations",
  summary: "Add a cluster as a location",
  access: "owner",
  body: LocationSettings,
});

/** Errors, here and wherever a location is named: `location-not-found` (details: name). */
export const changeLocation = route({
  method: "PUT",
  path: "/locations",
  summary: "Replace the settings of the location of this name",
  access: "owner",
  body: LocationSettings,
});

export const removeLocation = route({
  method: "DELETE",
  path: "/locations/:location",
  summary: "Forget a location. Nothing on its cluster is deleted",
  access: "owner",
  params: z.object({ location: LocationName }),
});

export const CheckStep = z.enum(["hdfs", "homes", "data-nodes", "yarn", "queue", "history"]);
export type CheckStep = z.infer<typeof CheckStep>;

export const ConnectionCheck = z.object({
  step: CheckStep,
  /** A step is skipped if one that it needs has failed. */
  state: z.enum(["passed", "warning", "failed", "skipped"]),
  /** What was found and what to do about it, explained by its code as an error is. */
  finding: ApiErrorBody.optional(),
  /** Nodes of the cluster that the location does not allow yet. */
  hostsToAllow: z.array(z.string()).optional(),
});
export type ConnectionCheck = z.infer<typeof ConnectionCheck>;

export const testLocation = route({
  method: "POST",
  path: "/locations/test",
  summary: "Try each service of a cluster with these settings, which need not be saved",
  access: "owner",
  body: LocationSettings,
  response: z.array(ConnectionCheck),
});

/** Only what the files say. */
export const SiteSettings = z
  .object({
    webHdfs: z.array(z.string()),
    hdfsUri: z.string(),
    resourceManager: z.array(z.string()),
    historyServer: z.string(),
    queue: z.string(),
    allowedHosts: z.array(z.string()),
    jobSettings: z.record(z.string(), z.string()),
  })
  .partial();
export type SiteSettings = z.infer<typeof SiteSettings>;

/** Errors: `site-file-invalid`, `-includes` and `-outside` (details: file), `site-kerberos`, `site-not-hdfs`. */
export const readSiteFiles = route({
  method: "POST",
  path: "/locations/site-files",
  summary: "Find a cluster's settings in its *-site.xml files, and its nodes in its workers file",
  access: "owner",
  body: z.object({
    files: z
      .array(z.object({ name: z.string().max(300), text: z.string().max(siteFileLimits.characters) }))
      .max(siteFileLimits.files),
  }),
  maxBodyBytes: 8 * 2 ** 20,
  response: SiteSettings,
});
