import { randomUUID } from "node:crypto";
import { ClusterError } from "../cluster/cluster-error.ts";
import { HOMES, homeOf, stagingFolderOf } from "../cluster/cluster-users.ts";
import { hasName } from "./refusals.ts";
import { WebHdfs } from "./web-hdfs.ts";

/** A cluster may be formatted, or a home deleted, while the server runs. */
const RECHECK_MS = 60_000;
/** A process that died has left what is this old. */
const ABANDONED_MS = 2 * 24 * 60 * 60 * 1000;

/** Does the work once, and again when it has failed or some time has passed. */
function nowAndThen(work: () => Promise<void>): () => Promise<void> {
  let last: Promise<void> | undefined;
  let startedAtMs = 0;
  return () => {
    if (last && Date.now() - startedAtMs < RECHECK_MS) return last;
    startedAtMs = Date.now();
    last = work().catch((error) => {
      last = undefined;
      throw error;
    });
    return last;
  };
}

/** A user's home on a cluster, made on first use, and the place in it for files that have no name yet. */
export class Home {
  readonly path: string;
  readonly prepare = nowAndThen(() => this.make());
  private readonly preparePending = nowAndThen(() => this.makePendingFolder());

  constructor(
    readonly remote: WebHdfs,
    private readonly permission: number,
    private readonly pendingFolder = `${stagingFolderOf(remote.user)}/howdah-pending`,
  ) {
    this.path = homeOf(remote.user);
  }

  async newPendingPath(): Promise<string> {
    await this.prepare();
    await this.preparePending();
    return `${this.pendingFolder}/${randomUUID()}`;
  }

  private async make(): Promise<void> {
    const { remote, path, permission } = this;
    const { client, user } = remote;
    const { superuser } = client.settings;
    const owner = (await remote.stat(path))?.owner;
    if (owner === user) return;
    const noHome = (why: string): ClusterError => new ClusterError("no-home", client.partyOf("webHdfs"), why);
    // The superuser's own is one that was made, and not yet handed over.
    if (owner !== undefined && owner !== superuser) throw noHome(`${path} belongs to ${owner}`);
    const maker = superuser ? new WebHdfs(client, superuser) : remote;
    try {
      // Made along with it, the folder above would get the same mode, and must stay open to all.
      await maker.mkdirs(HOMES);
      await maker.mkdirs(path, permission);
      // A umask may have narrowed it, and one that was not yet handed over may have any.
      await maker.act("PUT", "SETPERMISSION", path, { permission: permission.toString(8) });
      if (superuser) await maker.act("PUT", "SETOWNER", path, { owner: user });
    } catch (error) {
      throw hasName(error, "AccessControlException") ? noHome((error as Error).message) : error;
    }
  }

  private async makePendingFolder(): Promise<void> {
    await this.remote.mkdirs(this.pendingFolder, 0o700);
    for await (const { path, modifiedAtMs } of this.remote.entries(this.pendingFolder))
      if (Date.now() - modifiedAtMs > ABANDONED_MS) await this.remote.delete(path, true);
  }
}
