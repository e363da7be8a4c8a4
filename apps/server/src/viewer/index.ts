import { posix } from "node:path";
import { Readable } from "node:stream";
import type { User } from "@howdah/protocol/accounts";
import * as routes from "@howdah/protocol/viewer";
import type { FeatureContext } from "../feature.ts";
import { offerAs } from "../files/attachment.ts";
import { UserSlots } from "../user-slots.ts";
import { convert } from "./convert.ts";
import { checkFitsSpreadsheet, csvOf } from "./csv.ts";
import { editObstacle } from "./edit-obstacle.ts";
import { readPage } from "./page.ts";
import { findSource, opensAsText, type Source, textOf } from "./parts.ts";
import { search } from "./search.ts";
import { TextCodec } from "./text-codec.ts";
import { topValues } from "./top-values.ts";

const READINGS_PER_USER = 16;
const PROGRESS_EVERY_MS = 200;

export function viewerFeature({ api, hub, fileSystemAt }: FeatureContext): void {
  const readings = new UserSlots(READINGS_PER_USER);
  const reading = <T>(
    { user, signal }: { user: User; signal: AbortSignal },
    path: string,
    use: (source: Source) => Promise<T>,
  ): Promise<T> =>
    readings.run(user, async () => use(await findSource(fileSystemAt(user, path), path, signal)));

  api.handle(routes.viewPage, async (call) => {
    const { path, merge } = call.query;
    if (!merge && !(await opensAsText(fileSystemAt(call.user, path), path)))
      return { kind: "folder" as const };
    return reading(call, path, (source) => readPage(source, call.query));
  });
  api.handle(routes.findEditObstacle, async ({ user, query: { path } }) => ({
    obstacle: await editObstacle(user, fileSystemAt(user, path), path),
  }));
  api.handle(routes.downloadMerged, (call) =>
    reading(call, call.query.path, async (source) => {
      offerAs(call.reply, `${posix.basename(call.query.path)}.txt`);
      return Readable.from(merged(source), { objectMode: false });
    }),
  );
  api.handle(routes.exportCsv, (call) =>
    reading(call, call.query.path, async (source) => {
      const codec = new TextCodec(call.query.encoding);
      await checkFitsSpreadsheet(source, codec);
      offerAs(call.reply, `${posix.parse(call.query.path).name}.csv`, "text/csv; charset=utf-8");
      return Readable.from(csvOf(source, codec), { objectMode: false });
    }),
  );
  api.handle(routes.convertToUtf8, (call) =>
    reading(call, call.body.path, (source) => convert(source, new TextCodec(call.body.encoding))),
  );
  hub.serve(routes.searchTopic, (call) => {
    const { path, encoding, text } = call.params;
    return reading(call, path, (source) => report(search(source, new TextCodec(encoding), text), call.send));
  });
  hub.serve(routes.topValuesTopic, (call) => {
    const { path, encoding } = call.params;
    return reading(call, path, (source) => report(topValues(source, new TextCodec(encoding)), call.send));
  });
}

async function* merged(source: Source): AsyncGenerator<Buffer> {
  for (const part of source.parts) yield* textOf(source, part);
}

/** Sends one of the steps now and then, and always the last. */
async function report<Step extends object>(
  steps: AsyncIterable<Step>,
  send: (event: Step & { isDone: boolean }) => Promise<void>,
): Promise<void> {
  let sentAtMs = performance.now();
  let last: Step | undefined;
  for await (last of steps) {
    if (performance.now() - sentAtMs < PROGRESS_EVERY_MS) continue;
    await send({ ...last, isDone: false });
    sentAtMs = performance.now();
  }
  await send({ ...last!, isDone: true });
}
