import cookie from "@fastify/cookie";
import { loadCourse } from "@howdah/course";
import type { RunLimits } from "@howdah/jobs";
import { locationOf } from "@howdah/protocol/location-paths";
import type { PoolOptions } from "@howdah/sandbox";
import type { DataFolder } from "@howdah/storage";
import type { FastifyInstance } from "fastify";
import { Credentials } from "./accounts/credentials.ts";
import { accountsFeature } from "./accounts/index.ts";
import { Sessions } from "./accounts/sessions.ts";
import { boardFeature } from "./board/index.ts";
import { ClassService } from "./classes/class-service.ts";
import { DailyQuotas } from "./classes/daily-quotas.ts";
import { classesFeature } from "./classes/index.ts";
import { MeteredPool } from "./classes/metered-pool.ts";
import { coachFeature } from "./coach/index.ts";
import { compareFeature } from "./compare/index.ts";
import type { FeatureContext } from "./feature.ts";
import { filesFeature } from "./files/index.ts";
import { createApi } from "./http/api.ts";
import { createServer, type ServerOptions } from "./http/create-server.ts";
import { RequestRate } from "./http/request-rate.ts";
import { serveWebApp } from "./http/web-app.ts";
import { workerPath } from "./installation.ts";
import { labsFeature } from "./labs/index.ts";
import { locationsFeature } from "./locations/index.ts";
import { locatedFiles } from "./locations/located-files.ts";
import { LocationService } from "./locations/location-service.ts";
import { marksFeature } from "./marks/index.ts";
import { operatingFeature } from "./operating/index.ts";
import { previewFeature } from "./preview/index.ts";
import { projectsFeature } from "./projects/index.ts";
import { ProjectService } from "./projects/project-service.ts";
import { ReplayService } from "./replay/replay-service.ts";
import { runsFeature } from "./runs/index.ts";
import { createSocketHub } from "./socket/socket-hub.ts";
import { stepFeature } from "./step/index.ts";
import { terminalFeature } from "./terminal/index.ts";
import { traceFeature } from "./trace/index.ts";
import { viewerFeature } from "./viewer/index.ts";
import { visitsFeature } from "./visits/index.ts";
import { Visits } from "./visits/visits.ts";

export interface AppOptions extends ServerOptions {
  /** Stays open when the app closes. */
  readonly folder: DataFolder;
  readonly webAppPath: string;
  readonly coursePath: string;
  /** In place of the default ones. */
  readonly limits?: {
    readonly pool?: Partial<PoolOptions>;
    readonly run?: Partial<RunLimits>;
    readonly requestsPerMinute?: number;
  };
}

export interface App {
  readonly server: FastifyInstance;
  readonly context: FeatureContext;
}

/** Assembles the app, which does not listen yet. */
export async function createApp(options: AppOptions): Promise<App> {
  const { folder, webAppPath, coursePath } = options;
  const server = await createServer(options);
  await server.register(cookie);

  const classes = new ClassService(folder);
  const sessions = new Sessions(folder, classes);
  const rate = new RequestRate(options.limits?.requestsPerMinute);
  const api = await createApi(server, (request) => sessions.find(request), rate);
  const hub = await createSocketHub(server, rate);
  const closeSteps: (() => void | Promise<void>)[] = [];
  server.addHook("preClose", () => hub.close());
  server.addHook("onClose", async () => {
    await api.idle();
    for (const step of closeSteps.toReversed()) await step();
  });

  const locations = new LocationService(folder);
  const visits = new Visits(folder, locations);
  const context: FeatureContext = {
    api,
    hub,
    folder,
    fileSystemOf: (user, location) => visits.fileSystemOf(user, location),
    fileSystemAt: (user, path) => locatedFiles(locationOf(path), visits.fileSystemOf(user, locationOf(path))),
    locations,
    classes,
    quotas: new DailyQuotas(folder),
    visits,
    projects: new ProjectService(folder, visits),
    log: server.log,
    onClose: (step) => closeSteps.push(step),
  };
  const credentials = new Credentials(context);
  accountsFeature(context, sessions, credentials);
  classesFeature(context, credentials);
  visitsFeature(context);
  const course = loadCourse(coursePath);
  projectsFeature(context, course);
  locationsFeature(context);
  filesFeature(context);
  viewerFeature(context);
  // One spare for a run's driver, and one for its first worker or the next run.
  const pool = new MeteredPool({ spares: 2, ...options.limits?.pool, workerPath }, context.quotas);
  context.onClose(() => pool.close());
  const replays = new ReplayService(folder, pool, context.fileSystemOf);
  context.onClose(() => replays.close());
  traceFeature(context, replays);
  const runs = runsFeature(context, pool, options.limits?.run);
  terminalFeature(context, runs, pool);
  previewFeature(context, pool);
  stepFeature(context, pool, replays, options.limits?.run);
  coachFeature(context, pool, options.limits?.run);
  compareFeature(context, (user, job) => context.fileSystemOf(user, job.location));
  const marking = labsFeature(context, pool, course);
  boardFeature(context, runs, marking.labs);
  marksFeature(context, marking);
  operatingFeature(context);

  await serveWebApp(server, webAppPath);
  return { server, context };
}
