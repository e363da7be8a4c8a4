import { builtInFileSystem, type FileSystem } from "@howdah/hdfs";
import { clusterUserName, homeOf } from "@howdah/hdfs/cluster/cluster-users";
import type { Location } from "@howdah/jobs";
import type { User } from "@howdah/protocol/accounts";
import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import type { ClusterLocation } from "@howdah/protocol/locations";
import type { DataFolder } from "@howdah/storage";
import { Changes } from "../changes.ts";
import { ApiError } from "../http/api-error.ts";
import { clusterLocation } from "./cluster-location.ts";
import { findCluster } from "./find-cluster.ts";
import { allLocations } from "./location-store.ts";

/** The clusters, as the server's users meet them. */
export class LocationService {
  private readonly fileChanges = new Changes<string>();
  /** Tells the name of a user whose files this server has changed on a cluster, which itself tells nobody. */
  readonly watchFiles = this.fileChanges.watch;

  constructor(private readonly folder: DataFolder) {}

  seenBy(user: User): ClusterLocation[] {
    return allLocations(this.folder).map(({ name, userPrefix }) => ({
      name,
      home: homeOf(clusterUserName(userPrefix, user.name)),
    }));
  }

  /** The user's real files, also during a visit: routes ask `Visits` instead. */
  fileSystemOf(user: User, name: string): FileSystem {
    if (name === BUILT_IN_LOCATION) return builtInFileSystem(this.folder, user.name);
    const cluster = findCluster(this.folder, name);
    return cluster.fileSystemOf(cluster.userFor(user.name), () => this.announceChange(user));
  }

  locationOf(user: User, name: string): Location {
    if (user.visitor) {
      const message = `A job on ${name} would change the student's files. Run it on the built-in location.`;
      throw new ApiError(403, "visit-on-cluster", message, { name });
    }
    const location = clusterLocation(this.folder, user, name, () => this.announceChange(user));
    return {
      ...location,
      runJob: (plan, run) => location.runJob(plan, run).finally(() => this.announceChange(user)),
      resumeJob: (found) => location.resumeJob!(found).finally(() => this.announceChange(user)),
    };
  }

  private announceChange(user: User): void {
    this.fileChanges.tell(user.name);
  }
}
