import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import { LocationSettings } from "@howdah/protocol/location-settings";
import { type CheckStep, siteFileLimits } from "@howdah/protocol/locations";
import { type DataFolder, openDataFolder } from "@howdah/storage";
import { findCluster } from "../locations/find-cluster.ts";
import { allLocations, deleteLocation, insertLocation, updateLocation } from "../locations/location-store.ts";
import type { SiteFile } from "../locations/site-properties.ts";
import { settingsOfSite, WORKERS_FILE } from "../locations/site-settings.ts";
import { testConnection } from "../locations/test-connection.ts";
import { CommandError, type Invocation, usageError } from "./command.ts";
import { parseOptions } from "./options.ts";

type Action = (folder: DataFolder, args: readonly string[]) => Promise<number>;

const ACTIONS = new Map<string | undefined, Action>(Object.entries({ add, list, test, remove }));

const SITE_FILE = /^(core|hdfs|yarn|mapred)-site\.xml$/i;

const OPTION_NAMES: Record<keyof LocationSettings, string> = {
  name: "The name",
  webHdfs: "--webhdfs",
  hdfsUri: "--hdfs-uri",
  resourceManager: "--resource-manager",
  historyServer: "--history-server",
  queue: "--queue",
  userPrefix: "--user-prefix",
  superuser: "--superuser",
  hostMap: "--map-host",
  allowedHosts: "--allow-host",
  certificateAuthority: "--ca",
  jobSettings: "--job-setting",
};

const STEP_NAMES: Record<CheckStep, string> = {
  hdfs: "HDFS",
  homes: "Home folders",
  "data-nodes": "DataNodes",
  yarn: "YARN",
  queue: "Queue",
  history: "History server",
};

export async function locationCommand({ dataPath, args: [name, ...args] }: Invocation): Promise<number> {
  const action = ACTIONS.get(name);
  if (!action) throw usageError("howdah location needs one of: add, list, test, remove.");
  const folder = openDataFolder(dataPath);
  try {
    return await action(folder, args);
  } finally {
    await folder.close();
  }
}

function nameIn([name]: readonly string[], action: string): string {
  if (name && !name.startsWith("-")) return name;
  throw usageError(`A name is needed: howdah location ${action} NAME`);
}

async function add(folder: DataFolder, args: readonly string[]): Promise<number> {
  const name = nameIn(args, "add");
  const one = { type: "string" } as const;
  const many = { type: "string", multiple: true } as const;
  const options = parseOptions(args.slice(1), {
    from: many,
    webhdfs: many,
    "hdfs-uri": one,
    "resource-manager": many,
    "history-server": one,
    queue: one,
    "user-prefix": one,
    superuser: one,
    "map-host": many,
    "allow-host": many,
    ca: one,
    "job-setting": many,
    replace: { type: "boolean" },
  });
  const site = settingsOfSite((await Promise.all((options.from ?? []).map(siteFilesAt))).flat());
  const parsed = LocationSettings.safeParse({
    name,
    webHdfs: options.webhdfs ?? site.webHdfs ?? [],
    hdfsUri: options["hdfs-uri"] ?? site.hdfsUri ?? "",
    resourceManager: options["resource-manager"] ?? site.resourceManager ?? [],
    historyServer: options["history-server"] ?? site.historyServer,
    queue: options.queue ?? site.queue,
    userPrefix: options["user-prefix"],
    superuser: options.superuser,
    hostMap: pairsOf("--map-host", options["map-host"]),
    allowedHosts: [...(site.allowedHosts ?? []), ...(options["allow-host"] ?? [])],
    certificateAuthority: options.ca && (await readText(options.ca)),
    jobSettings: { ...site.jobSettings, ...pairsOf("--job-setting", options["job-setting"]) },
  });
  if (!parsed.success) {
    const lines = parsed.error.issues.map((issue) => {
      const { message } = issue.code === "invalid_key" ? issue.issues[0]! : issue;
      return `${OPTION_NAMES[issue.path[0] as keyof LocationSettings]} ${message}.`;
    });
    throw usageError([...new Set(lines)].join("\n"));
  }
  const replaces = options.replace && allLocations(folder).some((location) => location.name === name);
  (replaces ? updateLocation : insertLocation)(folder, parsed.data);
  console.log(`${replaces ? "Replaced" : "Added"} ${name}. To try it: howdah location test ${name}`);
  return 0;
}

function pairsOf(option: string, texts: readonly string[] = []): Record<string, string> {
  return Object.fromEntries(
    texts.map((text) => {
      const pair = /^([^=]+)=(.*)$/s.exec(text);
      if (!pair) throw usageError(`${option} needs NAME=VALUE, not "${text}".`);
      return pair.slice(1);
    }),
  );
}

function unreadable(error: Error): never {
  throw new CommandError(error.message);
}

async function readText(path: string): Promise<string> {
  if ((await stat(path).catch(unreadable)).size > siteFileLimits.characters)
    throw new CommandError(`${path} is too large to be a cluster's settings.`);
  return readFile(path, "utf8").catch(unreadable);
}

async function siteFilesAt(path: string): Promise<SiteFile[]> {
  if (!(await stat(path).catch(unreadable)).isDirectory())
    return [{ name: basename(path), text: await readText(path) }];
  const names = (await readdir(path).catch(unreadable)).filter(
    (name) => SITE_FILE.test(name) || WORKERS_FILE.test(name),
  );
  if (names.length === 0)
    throw new CommandError(`${path} holds no core-site.xml or other file of a cluster's.`);
  return Promise.all(names.sort().map(async (name) => ({ name, text: await readText(join(path, name)) })));
}

async function list(folder: DataFolder, args: readonly string[]): Promise<number> {
  parseOptions(args, {});
  const rows = [
    ["NAME", "HDFS", "YARN", "QUEUE", "USERS"],
    [BUILT_IN_LOCATION, "-", "-", "-", "-"],
    ...allLocations(folder).map(({ name, webHdfs, resourceManager, queue, userPrefix }) => [
      name,
      webHdfs.join(","),
      resourceManager.join(","),
      queue,
      `${userPrefix}*`,
    ]),
  ];
  printTable(rows);
  return 0;
}

async function test(folder: DataFolder, args: readonly string[]): Promise<number> {
  const name = nameIn(args, "test");
  parseOptions(args.slice(1), {});
  if (name === BUILT_IN_LOCATION) throw new CommandError("The built-in location has no connection to test.");
  const checks = await testConnection(findCluster(folder, name).settings);
  printTable(checks.map(({ state, step, finding }) => [state, STEP_NAMES[step], finding?.message ?? ""]));
  return checks.some(({ state }) => state === "failed") ? 1 : 0;
}

async function remove(folder: DataFolder, args: readonly string[]): Promise<number> {
  const name = nameIn(args, "remove");
  parseOptions(args.slice(1), {});
  if (name === BUILT_IN_LOCATION) throw new CommandError("The built-in location cannot be removed.");
  deleteLocation(folder, name);
  console.log(`Removed ${name}. Its files are still on the cluster.`);
  return 0;
}

function printTable(rows: readonly string[][]): void {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  for (const row of rows)
    console.log(
      row
        .map((cell, column) => cell.padEnd(widths[column]!))
        .join("  ")
        .trimEnd(),
    );
}
