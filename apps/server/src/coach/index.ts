import { shake } from "@howdah/coach/shake/shake";
import { reviewSource } from "@howdah/compiler/review/review";
import type { RunLimits } from "@howdah/jobs";
import { reviewFile, shakeTopic } from "@howdah/protocol/coach";
import type { SandboxPool } from "@howdah/sandbox";
import type { FeatureContext } from "../feature.ts";
import { ApiError } from "../http/api-error.ts";
import { compareWorkerPath } from "../installation.ts";
import { LatestWork } from "../latest-work.ts";
import { dryRunOf } from "../preview/dry-run-of.ts";

export function coachFeature(context: FeatureContext, pool: SandboxPool, limits?: Partial<RunLimits>): void {
  const { api, hub, onClose } = context;
  // One for each user, since a shake is about ten runs.
  const shakes = new LatestWork(
    () => new ApiError(409, "shake-replaced", "You started another shake, which stopped this one."),
  );
  onClose(() => shakes.idle());

  api.handle(reviewFile, ({ body }) => reviewSource(body.path, body.text));

  hub.serve(shakeTopic, async ({ user, params, signal, send }) => {
    const request = dryRunOf(context, user, params);
    const report = shakes.run(user, signal, (stop) =>
      shake({
        ...request,
        pool,
        limits,
        compareWorkerPath,
        signal: stop,
        onProgress: (progress) => void send(progress),
      }),
    );
    try {
      await send(await report);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  });
}
