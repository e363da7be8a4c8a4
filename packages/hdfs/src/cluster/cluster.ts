import type { FileSystem } from "../file-system.ts";
import { Home } from "../webhdfs/home.ts";
import { reachOfUser, WHOLE_REACH } from "../webhdfs/reach.ts";
import { WebHdfs } from "../webhdfs/web-hdfs.ts";
import { WebHdfsFileSystem } from "../webhdfs/web-hdfs-file-system.ts";
import { ClusterClient } from "./cluster-client.ts";
import type { ClusterSettings } from "./cluster-settings.ts";
import { clusterUserName, systemUserName } from "./cluster-users.ts";

/** A real cluster. Making one asks nothing of it yet. Users here go by their names on the cluster. */
export class Cluster<Settings extends ClusterSettings = ClusterSettings> {
  readonly client: ClusterClient;
  readonly systemUser: string;
  private readonly homes = new Map<string, Home>();

  constructor(readonly settings: Settings) {
    this.client = new ClusterClient(settings);
    this.systemUser = systemUserName(settings.userPrefix);
  }

  userFor(howdahName: string): string {
    return clusterUserName(this.settings.userPrefix, howdahName);
  }

  /** For whatever a person or their program asks. It reaches neither the staging folder nor other homes. */
  fileSystemOf(user: string, onChange?: () => void): FileSystem {
    return new WebHdfsFileSystem(this.homeOf(user), reachOfUser(user, this.settings.userPrefix), onChange);
  }

  /** Only HDFS's own permissions bind this one. Give it no path that a person chose. */
  trustedFileSystemOf(user: string): FileSystem {
    return new WebHdfsFileSystem(this.homeOf(user), WHOLE_REACH);
  }

  private homeOf(user: string): Home {
    // NodeManagers share a cached file among users only if anyone may read it.
    const permission = user === this.systemUser ? 0o755 : 0o700;
    const home = this.homes.get(user) ?? new Home(new WebHdfs(this.client, user), permission);
    this.homes.set(user, home);
    return home;
  }
}
