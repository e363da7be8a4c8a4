import { z } from "zod";
import { BUILT_IN_LOCATION } from "./location-paths.ts";

const HOST = String.raw`(?:[a-z\d_](?:[a-z\d_.-]*[a-z\d])?|\[[a-f\d:.]+\])`;
const LOWER_CASE = z.string().trim().toLowerCase().max(260);

/** The name of a cluster, or `built-in`. */
export const LocationName = z
  .string()
  .regex(/^[\p{L}\d][\p{L}\d._-]{0,39}$/u, "needs 1 to 40 letters, digits, dots, dashes or underscores");

/** People paste the address of a service's web page, or of its API. Any other path is a gateway's, and stays. */
const PAGE_OR_API = /(\/webhdfs\/v1|\/ws\/v1|\/cluster|\/jobhistory|\/\w+\.html)(\/.*)?$|\/+$/;

const WebAddress = z
  .string()
  .trim()
  .max(500)
  .regex(/^https?:\/\/[^\s@]+$/i, { abort: true, error: "must be a web address, as in http://host:9870" })
  .refine(URL.canParse, { abort: true, error: "is not a valid address" })
  .overwrite((text) => new URL(text).origin + new URL(text).pathname.replace(PAGE_OR_API, ""));

/** More than one where a standby can take over. */
const WebAddresses = z.array(WebAddress).min(1, "is needed").max(4);

const HostAndPort = LOWER_CASE.regex(
  new RegExp(`^${HOST}(:\\d{1,5})?$`),
  "must be a host, or a host and a port",
).refine((text) => URL.canParse(`http://${text}`), "is not a valid host");

const HadoopName = z.string().trim().max(100);

/** All that Howdah knows of a cluster. Only the server's owner reads or sets it. */
export const LocationSettings = z.object({
  name: LocationName.refine((name) => name.toLowerCase() !== BUILT_IN_LOCATION, "is taken"),
  /** NameNodes, or an HttpFS gateway. */
  webHdfs: WebAddresses,
  /** `fs.defaultFS`: how the cluster's own nodes reach HDFS. */
  hdfsUri: z
    .string()
    .trim()
    .overwrite((text) => text.replace(/\/+$/, ""))
    .regex(new RegExp(`^hdfs://${HOST}(:\\d{1,5})?$`, "i"), "must be as in hdfs://host:8020"),
  resourceManager: WebAddresses,
  historyServer: WebAddress.optional(),
  queue: HadoopName.regex(/^[\w.-]+$/, "must be the name of a YARN queue").default("default"),
  /** Ends in a separator, so that no name that a user has completes it to `hdfs` or `yarn`. */
  userPrefix: HadoopName.regex(
    /^[a-z][a-z\d._-]*[._-]$/i,
    "must start with a letter and end in a dash, a dot or an underscore",
  ).default("howdah-"),
  /** Used only to make home folders, where `/user` is closed to their owners. */
  superuser: HadoopName.regex(/^[a-z_][\w.-]*$/i, "must be a Hadoop user name").optional(),
  /** From the name that the cluster gives a node to the one by which this server reaches it. */
  hostMap: z.record(HostAndPort, HostAndPort).default({}),
  /** Where redirects may lead, besides the hosts named above. `*.nodes.example` stands for a whole domain. */
  allowedHosts: z
    .array(LOWER_CASE.regex(new RegExp(`^(\\*\\.)?${HOST}$`), "must be a host, or as in *.nodes.example"))
    .max(5000)
    .default([]),
  /** In PEM. Trusted for this cluster, in place of the public authorities. */
  certificateAuthority: z
    .string()
    .max(100_000)
    .includes("-----BEGIN CERTIFICATE-----", "must be a certificate in PEM")
    .refine((text) => !text.includes("PRIVATE KEY"), "must not hold a private key")
    .optional(),
  /** Hadoop properties that this cluster needs in every job, such as its classpath. */
  jobSettings: z.record(z.string().min(1).max(200), z.string().max(10_000)).default({}),
});
export type LocationSettings = z.infer<typeof LocationSettings>;
