import { posix } from "node:path";
import { text } from "node:stream/consumers";
import { smallServer } from "../../cluster/testing/small-server.ts";
import { isWithin } from "../../paths.ts";

interface Entry {
  readonly fileId: number;
  readonly owner: string;
  /** A folder has none. */
  readonly contents?: string;
}

type Reply = [status: number, body: unknown];
const refusal = (exception: string): Reply => [403, { RemoteException: { exception } }];

/** WebHDFS in memory, without permissions, for tests that break a connection at a chosen moment. */
export async function smallHdfs({ isHttpFs = false } = {}) {
  const entries = new Map<string, Entry>([["/", { fileId: 0, owner: "hdfs" }]]);
  let lastId = 0;
  const network = {
    isCut: false,
    /** Asked when a request has been carried out. */
    losesAnswer: (_op: string): boolean => false,
  };

  const under = (folder: string) => [...entries].filter(([path]) => isWithin(folder, path));

  function add(path: string, owner: string, contents?: string): void {
    if (entries.has(path)) return;
    add(posix.dirname(path), owner);
    entries.set(path, { fileId: ++lastId, owner, contents });
  }

  function statusOf({ fileId, owner, contents }: Entry, pathSuffix = "") {
    const type = contents === undefined ? "DIRECTORY" : "FILE";
    const length = Buffer.byteLength(contents ?? "");
    return { pathSuffix, type, length, fileId, owner, permission: "755", modificationTime: Date.now() };
  }

  function rename(from: string, to: string, overwrite: boolean): Reply {
    if (isHttpFs && (!entries.has(from) || entries.has(to))) return [200, { boolean: false }];
    if (!entries.has(from)) return refusal("FileNotFoundException");
    if (entries.has(to) && !overwrite) return refusal("FileAlreadyExistsException");
    for (const [path, entry] of under(from)) {
      entries.delete(path);
      entries.set(to + path.slice(from.length), entry);
    }
    return [200, isHttpFs ? { boolean: true } : undefined];
  }

  function perform(path: string, query: Record<string, string>, body: string): Reply {
    const entry =
      entries.get(path) ??
      [...entries.values()].find(({ fileId }) => path === `/.reserved/.inodes/${fileId}`);
    switch (query.op) {
      case "MKDIRS":
      case "CREATE":
        add(path, query["user.name"], query.op === "CREATE" ? body : undefined);
        return [200, undefined];
      case "DELETE":
        for (const [inner] of under(path)) entries.delete(inner);
        return [200, { boolean: entry !== undefined }];
      case "RENAME":
        return rename(path, posix.resolve(query.destination), query.renameoptions === "OVERWRITE");
    }
    if (!entry) return refusal("FileNotFoundException");
    if (query.op === "OPEN") return [200, entry.contents];
    if (query.op !== "LISTSTATUS_BATCH") return [200, { FileStatus: statusOf(entry) }];
    const FileStatus = under(path)
      .filter(([inner]) => posix.dirname(inner) === path)
      .map(([inner, child]) => statusOf(child, posix.basename(inner)));
    return [200, { DirectoryListing: { partialListing: { FileStatuses: { FileStatus } } } }];
  }

  const server = await smallServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, "http://namenode");
    const query = Object.fromEntries(searchParams);
    const sent = await text(request).catch(() => undefined);
    if (network.isCut || sent === undefined) return response.destroy();
    if (query.op === "CREATE" && !query.data)
      return response.writeHead(307, { location: `${request.url}&data=true` }).end();
    const path = decodeURIComponent(pathname.replace("/webhdfs/v1", ""));
    const [status, body] = perform(path, query, sent);
    if (network.losesAnswer(query.op)) return response.destroy();
    response.writeHead(status).end(typeof body === "string" ? body : JSON.stringify(body));
  });
  return { url: server.url, network };
}
