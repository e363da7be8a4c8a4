import { Property } from "@howdah/hadoop/conf/properties";
import { HOMES } from "@howdah/hdfs/cluster/cluster-users";
import type { LocationSettings } from "@howdah/protocol/location-settings";
import { isSmall } from "../../built-in/built-in-job.ts";
import { MAX_ATTEMPTS } from "../../built-in/phase.ts";
import type { JobPlan } from "../../planning/plan-job.ts";
import type { Resource } from "./ship-runtime.ts";
import type { Site } from "./site.ts";

// `job.xml` can name JVM options, environments, classes and commands, all of which run outside the
// sandbox. So nothing of a program's Configuration gets here but a few numbers, switches and a name.

type Properties = Record<string, string | number | boolean>;
export type JobProperties = ReadonlyMap<string, string>;

export const MASTER_MEGABYTES = "yarn.app.mapreduce.am.resource.mb";
export const MASTER_OPTIONS = "yarn.app.mapreduce.am.command-opts";
const HISTORY_FOLDER = "mapreduce.jobhistory.intermediate-done-dir";
const PIPES = "org.apache.hadoop.mapred.pipes";
const MAX_NAME_LENGTH = 100;

/** The sandbox's 1,024 MB, a JVM that only shuffles, and the task host. */
const TASK_MEGABYTES = 1536;
const SMALL_JVM = "-Xmx320m -XX:TieredStopAtLevel=1";

/** The application master then runs the tasks itself. Hadoop allows that with one reducer at most. */
export function isUber(plan: JobPlan): boolean {
  return isSmall(plan) && plan.taskJob.reducers <= 1;
}

/** Hadoop would fill in what stands between `${` and `}`, from the node's environment too. */
export function displayName({ conf, stamp }: JobPlan): string {
  const name = [...(conf.values.get(Property.jobName) ?? "")].slice(0, MAX_NAME_LENGTH).join("");
  return `${name.replace(/[^\p{L}\p{N} .,:()_-]/gu, "_")} (Howdah job_${stamp})`.trim();
}

/** The location's owner may set these otherwise. */
function tuning(plan: JobPlan): Properties {
  return {
    "mapreduce.map.memory.mb": TASK_MEGABYTES,
    "mapreduce.reduce.memory.mb": TASK_MEGABYTES,
    "mapreduce.map.java.opts": SMALL_JVM,
    "mapreduce.reduce.java.opts": SMALL_JVM,
    "mapreduce.task.io.sort.mb": isUber(plan) ? 8 : 32,
    "mapreduce.task.progress-report.interval": 1000,
    ...(isUber(plan) && { [MASTER_MEGABYTES]: TASK_MEGABYTES, [MASTER_OPTIONS]: SMALL_JVM }),
  };
}

function allowedOfProgram(plan: JobPlan): Properties {
  const { conf } = plan;
  const attempts = (name: string): number => Math.max(1, Math.min(MAX_ATTEMPTS, conf.getInt(name, 1)));
  return {
    [Property.jobName]: displayName(plan),
    [Property.maps]: plan.splits.length,
    [Property.reduces]: plan.taskJob.reducers,
    [Property.uber]: isUber(plan),
    "mapreduce.job.ubertask.maxmaps": plan.splits.length,
    [Property.mapAttempts]: attempts(Property.mapAttempts),
    [Property.reduceAttempts]: attempts(Property.reduceAttempts),
    [Property.mapSpeculation]: conf.getBoolean(Property.mapSpeculation, true),
    [Property.reduceSpeculation]: conf.getBoolean(Property.reduceSpeculation, true),
  };
}

/** Hadoop reads no input and writes no output: it starts the task host, and shuffles what that emits. */
const THROUGH_PIPES: Properties = {
  "mapreduce.framework.name": "yarn",
  "mapred.input.format.class": `${PIPES}.PipesNonJavaInputFormat`,
  "mapred.map.runner.class": `${PIPES}.PipesMapRunner`,
  "mapred.partitioner.class": `${PIPES}.PipesPartitioner`,
  "mapred.reducer.class": `${PIPES}.PipesReducer`,
  "mapred.output.format.class": "org.apache.hadoop.mapred.lib.NullOutputFormat",
  "mapreduce.job.output.key.class": "org.apache.hadoop.io.BytesWritable",
  "mapreduce.job.output.value.class": "org.apache.hadoop.io.BytesWritable",
  "mapreduce.pipes.executable.interpretor": "bash",
  // A site may let a job succeed without some of its tasks.
  "mapreduce.map.failures.maxpercent": 0,
  "mapreduce.reduce.failures.maxpercent": 0,
};

function distributedCache(hdfsUri: string, resources: readonly Resource[]): Properties {
  const list = (field: (resource: Resource) => unknown): string => resources.map(field).join(",");
  return {
    [Property.cacheFiles]: list(({ file, name }) => `${hdfsUri}${file.path}#${name}`),
    [`${Property.cacheFiles}.timestamps`]: list(({ file }) => file.modifiedAtMs),
    [`${Property.cacheFiles}.filesizes`]: list(({ file }) => file.lengthBytes),
    [`${Property.cacheFiles}.visibilities`]: list(({ isPublic }) => isPublic),
  };
}

export interface Submission {
  readonly plan: JobPlan;
  readonly settings: LocationSettings;
  readonly site: Site;
  readonly user: string;
  readonly hadoopFolder: string;
  readonly resources: readonly Resource[];
}

export function jobProperties(submission: Submission): JobProperties {
  const { plan, settings, site, user, hadoopFolder, resources } = submission;
  const properties: Properties = {
    ...tuning(plan),
    ...settings.jobSettings,
    ...allowedOfProgram(plan),
    ...THROUGH_PIPES,
    ...distributedCache(settings.hdfsUri, resources),
    [Property.userName]: user,
    "fs.defaultFS": settings.hdfsUri,
    "mapreduce.job.queuename": settings.queue,
    "mapreduce.job.dir": settings.hdfsUri + hadoopFolder,
    "yarn.app.mapreduce.am.staging-dir": HOMES,
    // By default this lies under the staging folder, and would move with it.
    [HISTORY_FOLDER]: site.get(HISTORY_FOLDER) ?? "/tmp/hadoop-yarn/staging/history/done_intermediate",
  };
  return new Map(Object.entries(properties).map(([name, value]) => [name, String(value)]));
}

export function jobXml(properties: JobProperties): string {
  const escaped = (text: string): string => text.replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const lines = [...properties].map(
    ([name, value]) => `<property><name>${escaped(name)}</name><value>${escaped(value)}</value></property>\n`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n<configuration>\n${lines.join("")}</configuration>\n`;
}
