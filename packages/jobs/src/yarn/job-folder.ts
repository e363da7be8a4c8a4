import { posix } from "node:path";
import { text } from "node:stream/consumers";
import type { ClusterClient } from "@howdah/hdfs/cluster/cluster-client";
import { stagingFolderOf } from "@howdah/hdfs/cluster/cluster-users";
import type { CommitOptions, FileSystem, StagedFile } from "@howdah/hdfs/file-system";
import { commitFolder } from "@howdah/hdfs/webhdfs/commit-folder";
import { Home } from "@howdah/hdfs/webhdfs/home";
import { PendingUpload } from "@howdah/hdfs/webhdfs/pending-upload";
import { existing } from "@howdah/hdfs/webhdfs/places";
import { type Reach, reachOfUser } from "@howdah/hdfs/webhdfs/reach";
import { RemoteReader } from "@howdah/hdfs/webhdfs/remote-reader";
import { type RemoteStatus, WebHdfs } from "@howdah/hdfs/webhdfs/web-hdfs";
import { WebHdfsFileSystem } from "@howdah/hdfs/webhdfs/web-hdfs-file-system";
import { SUCCESS_MARKER } from "../planning/output-plan.ts";
import type { Report } from "./messages.ts";

/** How long a job waits for a server to find it again, and what it left behind stays. */
const ABANDONED_MS = 7 * 24 * 60 * 60 * 1000;

export function hadoopJobId(applicationId: string): string {
  return applicationId.replace("application", "job");
}

/** One job's files, in the part of its user's home that no program and no person reaches. */
export class JobFolder {
  readonly remote: WebHdfs;
  readonly path: string;
  /** Where the application master looks for `job.xml` and the splits. It deletes this when it ends. */
  readonly hadoopPath: string;
  private readonly home: Home;
  private readonly reach: Reach;

  constructor(client: ClusterClient, user: string, applicationId: string) {
    this.remote = new WebHdfs(client, user);
    this.path = `${stagingFolderOf(user)}/howdah-jobs/${applicationId}`;
    this.hadoopPath = `${stagingFolderOf(user)}/${hadoopJobId(applicationId)}`;
    this.home = new Home(this.remote, 0o700, `${this.path}/pending`);
    this.reach = reachOfUser(user, client.settings.userPrefix);
  }

  async make(): Promise<void> {
    await this.home.prepare();
    await this.remote.mkdirs(`${this.path}/reports`, 0o700);
    const { client, user } = this.remote;
    for await (const { path, modifiedAtMs } of this.remote.entries(posix.dirname(this.path))) {
      if (Date.now() - modifiedAtMs > ABANDONED_MS)
        await new JobFolder(client, user, posix.basename(path)).remove();
    }
  }

  async write(path: string, contents: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): Promise<void> {
    await (await this.remote.create(path, undefined)).send(contents);
  }

  writeJson(name: string, value: unknown): Promise<void> {
    return this.write(`${this.path}/${name}`, [Buffer.from(JSON.stringify(value))]);
  }

  async readJson<Value>(file: string | RemoteStatus): Promise<Value> {
    const status = typeof file === "string" ? await existing(this.remote, `${this.path}/${file}`) : file;
    return JSON.parse(await text(new RemoteReader(this.remote, status).stream()));
  }

  /** It gets its name only when it is whole. */
  async writeReport(attemptEnding: string, report: Report): Promise<void> {
    await this.writeJson(attemptEnding, report);
    await this.remote.rename(`${this.path}/${attemptEnding}`, `${this.path}/reports/${attemptEnding}`);
  }

  /** By the ending of the attempt's id. */
  async listReports(): Promise<Map<string, RemoteStatus>> {
    const reports = new Map<string, RemoteStatus>();
    for await (const entry of this.remote.entries(`${this.path}/reports`))
      reports.set(posix.basename(entry.path), entry);
    return reports;
  }

  /** The user's guarded view. What a task has not committed lies in this folder, and goes with it. */
  taskFileSystem(): FileSystem {
    return new WebHdfsFileSystem(this.home, this.reach);
  }

  stagedPathOf(staged: StagedFile): string {
    return (staged as PendingUpload).path!;
  }

  /** What another process has staged and finished. */
  stagedAt(path: string): StagedFile {
    return Object.assign(new PendingUpload(this.home, path), { path });
  }

  /** As a FileSystem's, but a later process can go on from wherever this one has got to. */
  async commitFolder(
    path: string,
    files: ReadonlyMap<string, StagedFile>,
    options: CommitOptions = {},
  ): Promise<void> {
    const { remote } = this;
    const gathered = `${this.path}/${posix.basename(this.path)}`;
    await remote.mkdirs(gathered);
    await remote.mkdirs(this.receiptFor(await existing(remote, gathered)));
    // Each process brings a marker of its own.
    await remote.delete(`${gathered}/${SUCCESS_MARKER}`, false);
    const uploads = files as ReadonlyMap<string, PendingUpload>;
    await commitFolder(remote, { gathered, path: this.reach.toChange(path) }, uploads, options);
  }

  /** Whether the folder at `path` is the very one that `commitFolder` has made, in any process. */
  async hasCommitted(path: string): Promise<boolean> {
    const output = await this.remote.stat(path);
    return output !== undefined && (await this.remote.stat(this.receiptFor(output))) !== undefined;
  }

  async remove(): Promise<void> {
    await Promise.all([this.path, this.hadoopPath].map((path) => this.remote.delete(path, true)));
  }

  private receiptFor({ inodePath }: RemoteStatus): string {
    return `${this.path}/output-${posix.basename(inodePath)}`;
  }
}
