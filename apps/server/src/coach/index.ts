import { shake } from "@howdah/coach/shake/shake";
import { reviewSource } from "@howdah/compiler/review/review";
import type { RunLimits } from "@howdah/jobs";
import type { User } from "@howdah/protocol/accounts";
import { reviewFile, shakeTopic } from "@howdah/protocol/coach";
import type { SandboxPool } from "@howdah/sandbox";
import type { FeatureContext } from "../feature.ts";
import { ApiError } from "../http/api-error.ts";
import { compareWorkerPath } from "../installation.ts";

interface ActiveShake {
  readonly stop: AbortController;
  /** Never rejects. */
  readonly ended: Promise<unknown>;
}

export function coachFeature(context: FeatureContext, pool: SandboxPool, limits?: Partial<RunLimits>): void {
  const { api, hub, folder, projects, fileSystemOf, onClose } = context;
  // One for each user, since a shake is about ten runs. A newer one takes the older one's place.
  const active = new Map<User["id"], ActiveShake>();
  onClose(async () => void (await Promise.all([...active.values()].map(({ ended }) => ended))));

  api.handle(reviewFile, ({ body }) => reviewSource(body.path, body.text));

  hub.serve(shakeTopic, async ({ user, params: { projectId, entry, args }, signal, send }) => {
    const sources = {
      readSource: projects.sources(user, projectId),
      localFiles: projects.fileTree(user, projectId),
    };
    const older = active.get(user.id);
    older?.stop.abort(
      new ApiError(409, "shake-replaced", "You started another shake, which stopped this one."),
    );
    const stop = new AbortController();
    const report = Promise.resolve(older?.ended).then(() =>
      shake({
        ...sources,
        entry,
        args,
        fileSystem: fileSystemOf(user),
        makeScratchFolder: () => folder.makeTemporaryFolder(),
        pool,
        limits,
        compareWorkerPath,
        signal: AbortSignal.any([signal, stop.signal]),
        onProgress: (progress) => void send(progress),
      }),
    );
    const own = { stop, ended: report.catch(() => {}) };
    active.set(user.id, own);
    try {
      await send(await report);
    } catch (error) {
      if (!signal.aborted) throw stop.signal.reason ?? error;
    } finally {
      if (active.get(user.id) === own) active.delete(user.id);
    }
  });
}
