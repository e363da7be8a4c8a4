import { posix } from "node:path";
import type { Readable } from "node:stream";
import type { ApiErrorBody } from "@howdah/protocol/api-error";
import * as routes from "@howdah/protocol/files";
import type { FeatureContext } from "../feature.ts";
import { toApiError } from "../http/api-error.ts";
import { serveChanges } from "./changes.ts";
import { download } from "./download.ts";
import { checkAbsent, existing, findTaken } from "./entries.ts";
import { copy, move } from "./transfers.ts";
import { moveToTrash, originOf, pruneTrash, trashRoot } from "./trash.ts";
import { unpackUpload } from "./unpack.ts";
import { UserSlots } from "./user-slots.ts";
import { writeFile } from "./write-file.ts";

const UNPACKINGS_PER_USER = 4;
/** Enough to share a sync, and few enough not to hold up other requests. */
const CHANGES_AT_ONCE = 50;

export function filesFeature(context: FeatureContext): void {
  readingRoutes(context);
  uploadRoutes(context);
  changingRoutes(context);
  serveChanges(context);
}

function readingRoutes({ api, fileSystemOf }: FeatureContext): void {
  api.handle(routes.listFiles, async ({ user, query: { path, startAfter, limit } }) => {
    const entries = await fileSystemOf(user).listPage(path, startAfter, limit + 1);
    return { entries: entries.slice(0, limit), hasMore: entries.length > limit };
  });
  api.handle(routes.statFile, async ({ user, query }) => (await fileSystemOf(user).stat(query.path)) ?? null);
  api.handle(routes.summarizeFiles, ({ user, query }) => fileSystemOf(user).summarize(query.path));
  api.handle(routes.getQuota, ({ user }) => fileSystemOf(user).quota());
  api.handle(routes.findTakenPaths, ({ user, body }) => findTaken(fileSystemOf(user), body.paths));
  api.handle(routes.findTrashOrigins, ({ user, body }) => {
    const hdfs = fileSystemOf(user);
    return Promise.all(body.paths.map(async (from) => ({ from, to: await originOf(hdfs, from) })));
  });
  api.handle(routes.downloadFiles, ({ user, query, reply }) =>
    download(fileSystemOf(user), [query.path].flat(), reply),
  );
}

function uploadRoutes({ api, fileSystemOf, folder }: FeatureContext): void {
  const unpackings = new UserSlots(UNPACKINGS_PER_USER);
  api.handle(routes.uploadFile, ({ user, query, body }) =>
    receive(body, (chunks) => writeFile(fileSystemOf(user), query.path, chunks, query)),
  );
  api.handle(routes.uploadZip, ({ user, query, body, signal }) =>
    receive(body, (chunks) =>
      unpackings.run(user, () => unpackUpload(fileSystemOf(user), folder, chunks, { ...query, signal })),
    ),
  );
}

/** After a refusal the rest of the body is thrown away: a browser reads no answer until it has sent it all. */
function receive<T>(body: Readable, use: (chunks: AsyncIterable<Uint8Array>) => Promise<T>): Promise<T> {
  return use(body.iterator({ destroyOnReturn: false })).finally(() => body.resume());
}

function changingRoutes({ api, fileSystemOf, log }: FeatureContext): void {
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
    const hdfs = fileSystemOf(user);
    if (!body.mayExist) await checkAbsent(hdfs, body.path);
    await hdfs.mkdirs(body.path);
  });
  api.handle(routes.moveFiles, ({ user, body }) =>
    each(body.transfers, (transfer) => move(fileSystemOf(user), transfer, body.replace)),
  );
  api.handle(routes.copyFiles, ({ user, body }) =>
    each(body.transfers, (transfer) => copy(fileSystemOf(user), transfer, body.replace)),
  );
  api.handle(routes.trashFiles, ({ user, body }) =>
    each(body.paths, async (from) => ({ from, to: await moveToTrash(fileSystemOf(user), from) })),
  );
  api.handle(routes.deleteFiles, ({ user, body }) =>
    each(body.paths, async (path) => {
      const hdfs = fileSystemOf(user);
      await hdfs.delete(path, true);
      await pruneTrash(hdfs, posix.dirname(path));
      return path;
    }),
  );
  api.handle(routes.emptyTrash, async ({ user }) => {
    const hdfs = fileSystemOf(user);
    await hdfs.delete(trashRoot(hdfs), true);
  });
  api.handle(routes.setPermission, ({ user, body }) =>
    fileSystemOf(user).setPermission(body.path, body.permission),
  );
  api.handle(routes.setBlockSize, async ({ user, body: { path, blockBytes } }) => {
    const hdfs = fileSystemOf(user);
    const { permission } = await existing(hdfs, path);
    await hdfs.copy(path, path, { overwrite: true, blockBytes });
    await hdfs.setPermission(path, permission);
  });
}
