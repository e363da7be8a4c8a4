import type { ClusterClient, ClusterRequest } from "../cluster/cluster-client.ts";
import { ClusterError } from "../cluster/cluster-error.ts";
import type { Answer, Exchange } from "../cluster/exchange.ts";
import type { HdfsStatus } from "../file-system.ts";
import { alreadyExists, FileSystemError } from "../file-system-error.ts";
import { childPath } from "../paths.ts";
import { hasName, refusalOf } from "./refusals.ts";

type Query = ClusterRequest["query"];
type Method = NonNullable<ClusterRequest["method"]>;

export interface RemoteStatus extends HdfsStatus {
  /** Names this very file, wherever it is moved, and never one that replaces it. */
  readonly inodePath: string;
}

export interface RemoteSummary {
  readonly directoryCount: number;
  readonly fileCount: number;
  readonly length: number;
  readonly spaceConsumed: number;
  /** Both are -1 where there is none. */
  readonly quota: number;
  readonly spaceQuota: number;
}

export interface RemoteBlock {
  readonly offset: number;
  /** The DataNodes that have a copy. */
  readonly hosts: readonly string[];
}

interface StatusJson {
  readonly pathSuffix: string;
  readonly type: string;
  readonly length: number;
  readonly modificationTime: number;
  readonly owner: string;
  readonly group: string;
  readonly permission: string;
  readonly replication: number;
  readonly blockSize: number;
  readonly fileId: number;
}

interface ListingJson {
  readonly partialListing: { readonly FileStatuses: { readonly FileStatus: StatusJson[] } };
  readonly remainingEntries: number;
}

/** WebHDFS's operations, as one user. */
export class WebHdfs {
  constructor(
    readonly client: ClusterClient,
    readonly user: string,
  ) {}

  async stat(path: string): Promise<RemoteStatus | undefined> {
    try {
      return statusOf(path, await this.read("GETFILESTATUS", path, "FileStatus"));
    } catch (error) {
      if (hasName(error, "FileNotFoundException", "ParentNotDirectoryException")) return undefined;
      throw error;
    }
  }

  /** A folder's entries, asked for in batches as they are needed. */
  async *entries(path: string, startAfter = ""): AsyncGenerator<RemoteStatus> {
    for (let after = startAfter; ; ) {
      // The manual spells it startAfter, which Hadoop 3.5 ignores.
      const query = { startafter: after || undefined };
      const listing = await this.read<ListingJson>("LISTSTATUS_BATCH", path, "DirectoryListing", query);
      const start = sortKeyOf(after);
      // HttpFS gives the whole folder, wherever it is asked to start.
      const batch = listing.partialListing.FileStatuses.FileStatus.filter(
        ({ pathSuffix }) => !after || Buffer.compare(sortKeyOf(pathSuffix), start) > 0,
      );
      for (const json of batch)
        yield statusOf(json.pathSuffix ? childPath(path, json.pathSuffix) : path, json);
      if (!listing.remainingEntries) return;
      if (batch.length === 0)
        throw new ClusterError("not-hadoop", this.client.partyOf("webHdfs"), "a listing does not go on");
      after = batch.at(-1)!.pathSuffix;
    }
  }

  summarize(path: string): Promise<RemoteSummary> {
    return this.read("GETCONTENTSUMMARY", path, "ContentSummary");
  }

  /** In the order of the file. */
  async blocksOf(path: string): Promise<RemoteBlock[]> {
    type Json = { readonly BlockLocation: RemoteBlock[] };
    return (await this.read<Json>("GETFILEBLOCKLOCATIONS", path, "BlockLocations")).BlockLocation;
  }

  async mkdirs(path: string, permission = 0o755): Promise<void> {
    if (!(await this.act("PUT", "MKDIRS", path, { permission: permission.toString(8) })))
      throw new FileSystemError("IOException", `Could not make the folder ${path}`, path);
  }

  /** False if nothing was there, which is also the answer to a request that had to be sent again. */
  delete(path: string, recursive: boolean): Promise<boolean> {
    return this.act("DELETE", "DELETE", path, { recursive });
  }

  /** `to` must not be a folder. */
  async rename(from: string, to: string, overwrite = false): Promise<void> {
    const source = await this.stat(from);
    try {
      await this.askToRename(from, to, overwrite);
    } catch (error) {
      // A request whose answer was lost may have been carried out, and is refused when it is sent again.
      const found = source && (await this.stat(to).catch(() => undefined));
      if (!found || found.inodePath !== source.inodePath) throw error;
    }
  }

  private async askToRename(from: string, to: string, overwrite: boolean): Promise<void> {
    // Without the slash, HttpFS would trim the name, and ".staging " would be the staging folder.
    const query = { destination: `${to}/`, renameoptions: overwrite ? "OVERWRITE" : "NONE" };
    const rename = (): Promise<boolean> => this.act("PUT", "RENAME", from, query, to);
    if (await rename()) return;
    // HttpFS knows no options, and only answers false where a NameNode would overwrite or say why not.
    if (!(await this.stat(from)) || !(await this.stat(to)))
      throw new FileSystemError("IOException", `Could not rename ${from} to ${to}`, to);
    if (overwrite) await this.delete(to, false);
    if (!overwrite || !(await rename())) throw alreadyExists(to);
  }

  open(path: string, offset: number, length: number): Promise<Answer> {
    const request = this.request("GET", "OPEN", path, { offset, length });
    return this.client.send({ ...request, accept: "*/*", isStream: true });
  }

  create(path: string, blockBytes: number | undefined): Promise<Exchange> {
    return this.client.upload(
      this.request("PUT", "CREATE", path, { blocksize: blockBytes, permission: 644 }),
    );
  }

  append(path: string): Promise<Exchange> {
    return this.client.upload(this.request("POST", "APPEND", path));
  }

  /** An operation that answers with nothing, or with whether it was done. A refusal is about `subject`. */
  async act(method: Method, op: string, path: string, query?: Query, subject = path): Promise<boolean> {
    const answer = await this.client
      .json<{ boolean?: boolean } | undefined>(this.request(method, op, path, query))
      .catch((error) => Promise.reject(refusalOf(error, subject)));
    return answer?.boolean ?? true;
  }

  private async read<Value>(op: string, path: string, field: string, query?: Query): Promise<Value> {
    const answer = await this.client
      .json<Record<string, Value> | undefined>(this.request("GET", op, path, query))
      .catch((error) => Promise.reject(refusalOf(error, path)));
    const value = answer?.[field];
    if (!value) throw new ClusterError("not-hadoop", this.client.partyOf("webHdfs"));
    return value;
  }

  private request(method: Method, op: string, path: string, query?: Query): ClusterRequest {
    const escaped = path.split("/").map(encodeURIComponent).join("/");
    return {
      service: "webHdfs",
      method,
      path: `/webhdfs/v1${escaped}`,
      user: this.user,
      query: { op, ...query },
    };
  }
}

/** HDFS orders names by their bytes, which Java takes as signed. */
function sortKeyOf(name: string): Uint8Array {
  return Buffer.from(name).map((byte) => byte ^ 0x80);
}

function statusOf(path: string, json: StatusJson): RemoteStatus {
  return {
    path,
    isDirectory: json.type === "DIRECTORY",
    lengthBytes: json.length,
    modifiedAtMs: json.modificationTime,
    owner: json.owner,
    group: json.group,
    permission: Number.parseInt(json.permission, 8) & 0o1777,
    replication: json.replication,
    blockBytes: json.blockSize,
    inodePath: `/.reserved/.inodes/${json.fileId}`,
  };
}
