import type { FileSystem } from "@howdah/hdfs/file-system";
import type { User } from "@howdah/protocol/accounts";
import type { DataFolder } from "@howdah/storage";
import type { FastifyBaseLogger } from "fastify";
import type { ClassService } from "./classes/class-service.ts";
import type { DailyQuotas } from "./classes/daily-quotas.ts";
import type { Api } from "./http/api.ts";
import type { LocationService } from "./locations/location-service.ts";
import type { ProjectService } from "./projects/project-service.ts";
import type { SocketHub } from "./socket/socket-hub.ts";
import type { Visits } from "./visits/visits.ts";

/** What the app gives to every feature. */
export interface FeatureContext {
  readonly api: Api;
  readonly hub: SocketHub;
  readonly folder: DataFolder;
  /** On the built-in location, unless another is named. */
  readonly fileSystemOf: (user: User, location?: string) => FileSystem;
  /** On the location of a located path. It takes and gives located paths. */
  readonly fileSystemAt: (user: User, path: string) => FileSystem;
  readonly locations: LocationService;
  readonly classes: ClassService;
  readonly quotas: DailyQuotas;
  readonly visits: Visits;
  readonly projects: ProjectService;
  readonly log: FastifyBaseLogger;
  /** Adds a step to shutdown. Steps run last first, after requests end and before the data folder closes. */
  readonly onClose: (close: () => void | Promise<void>) => void;
}
