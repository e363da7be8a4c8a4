import { posix } from "node:path";
import type { Readable } from "node:stream";
import type { ApiErrorBody } from "@howdah/protocol/api-error";
import * as routes from "@howdah/protocol/files";
import type { FeatureContext } from "../feature.ts";
import { toApiError } from "../http/api-error.ts";
import { UserSlots } from "../user-slots.ts";
import { serveChanges } from "./changes.ts";
import { download } from "./download.ts";
import { checkAbsent, existing, findTaken } from "./entries.ts";
import { clearAbandonedFillings } from "./fill-aside.ts";
import { copy, move } from "./transfers.ts";
import { moveToTrash, originOf, pruneTrash, trashRoot } from "./trash.ts";
import { unpackUpload } from "./unpack.ts";
import { writeFile } from "./write-file.ts";

const UNPACKINGS_PER_USER = 4;
/** Enough to share a sync, and few enough not to hold up other requests. */
const CHANGES_AT_ONCE = 50;

export function filesFeature(context: FeatureContext): void {
  readingRoutes(context);
  uploadRoutes(context);
  changingRoutes(context);
  serveChanges(context);
  const clearing = clearAbandonedFillings(context);
  context.onClose(() => clearing);
}

function readingRoutes({ api, fileSystemOf, fileSystemAt }: FeatureContext): void {
  api.handle(routes.listFiles, async ({ user, query: { path, startAfter, limit } }) => {
    const entries = await fileSystemAt(user, path).listPage(path, startAfter, limit + 1);
    return { entries: entries.slice(0, limit), hasMore: entries.length > limit };
  });
  api.handle(
    routes.statFile,
    async ({ user, query }) => (await fileSystemAt(user, query.path).stat(query.path)) ?? null,
  );
  api.handle(routes.summarizeFiles, ({ user, query }) =>
    fileSystemAt(user, query.path).summarize(query.path),
  );
  api.handle(routes.getQuota, async ({ user, query }) => {
    const { maxBytes, maxEntries, ...used } = await fileSystemOf(user, query.location).quota();
    const orNull = (most: number): number | null => (Number.isFinite(most) ? most : null);
    return { ...used, maxBytes: orNull(maxBytes), maxEntries: orNull(maxEntries) };
  });
  api.handle(routes.findTakenPaths, ({ user, body }) =>
    findTaken(fileSystemAt(user, body.paths[0] ?? "/"), body.paths),
  );
  api.handle(routes.findTrashOrigins, ({ user, body }) =>
    Promise.all(
      body.paths.map(async (from) => ({ from, to: await originOf(fileSystemAt(user, from), from) })),
    ),
  );
  api.handle(routes.downloadFiles, ({ user, query, reply }) => {
    const paths = [query.path].flat();
    return download(fileSystemAt(user, paths[0]!), paths, reply);
  });
}

function uploadRoutes({ api, fileSystemAt, folder }: FeatureContext): void {
  const unpackings = new UserSlots(UNPACKINGS_PER_USER);
  api.handle(routes.uploadFile, ({ user, query, body }) =>
    receive(body, (chunks) => writeFile(fileSystemAt(user, query.path), query.path, chunks, query)),
  );
  api.handle(routes.uploadZip, ({ user, query, body, signal }) =>
    receive(body, (chunks) =>
      unpackings.run(user, () =>
        unpackUpload(fileSystemAt(user, query.path), chunks, { ...query, folder, user, signal }),
      ),
    ),
  );
}

/** After a refusal the rest of the body is thrown away: a browser reads no answer until it has sent it all. */
function receive<T>(body: Readable, use: (chunks: AsyncIterable<Uint8Array>) => Promise<T>): Promise<T> {
  return use(body.iterator({ destroyOnReturn: false })).finally(() => body.resume());
}

function changingRoutes({ api, fileSystemOf, fileSystemAt, folder, log }: FeatureContext): void {
  async function each<Item, Done>(
    items: readonly Item[],
    act: (item: Item) => Promise<Done>,
  ): Promise<{ done: Done[]; failures: ApiErrorBody[] }> {
    const result = { done: [] as Done[], failures: [] as ApiErrorBody[] };
    for (let start = 0; start < items.length; start += CHANGES_AT_ONCE) {
      for (const outcome of await Promise.allSettled(items.slice(start, start + CHANGES_AT_ONCE).map(act))) {
        if (outcome.status === "fulfilled") result.done.push(outcome.value);
        else result.failures.push(toApiError(outcome.reason, log).body);
      }
    }
    return result;
  }

  api.handle(routes.createFolder, async ({ user, body }) => {
    const hdfs = fileSystemAt(user, body.path);
    if (!body.mayExist) await checkAbsent(hdfs, body.path);
    await hdfs.mkdirs(body.path);
  });
  api.handle(routes.moveFiles, ({ user, body: { transfers, replace }, signal }) =>
    each(transfers, (transfer) =>
      move(transfer, { filesAt: (path) => fileSystemAt(user, path), folder, user, replace, signal }),
    ),
  );
  api.handle(routes.copyFiles, ({ user, body: { transfers, replace }, signal }) =>
    each(transfers, (transfer) =>
      copy(transfer, { filesAt: (path) => fileSystemAt(user, path), folder, user, replace, signal }),
    ),
  );
  api.handle(routes.trashFiles, ({ user, body }) =>
    each(body.paths, async (from) => ({ from, to: await moveToTrash(fileSystemAt(user, from), from) })),
  );
  api.handle(routes.deleteFiles, ({ user, body }) =>
    each(body.paths, async (path) => {
      const hdfs = fileSystemAt(user, path);
      await hdfs.delete(path, true);
      await pruneTrash(hdfs, posix.dirname(path));
      return path;
    }),
  );
  api.handle(routes.emptyTrash, async ({ user, query }) => {
    const hdfs = fileSystemOf(user, query.location);
    await hdfs.delete(trashRoot(hdfs), true);
  });
  api.handle(routes.setPermission, ({ user, body }) =>
    fileSystemAt(user, body.path).setPermission(body.path, body.permission),
  );
  api.handle(routes.setBlockSize, async ({ user, body: { path, blockBytes } }) => {
    const hdfs = fileSystemAt(user, path);
    const { permission } = await existing(hdfs, path);
    await hdfs.copy(path, path, { overwrite: true, blockBytes });
    await hdfs.setPermission(path, permission);
  });
}
