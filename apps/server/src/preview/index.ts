import { preview } from "@howdah/jobs/preview/preview";
import { createPreview } from "@howdah/protocol/preview";
import type { SandboxPool } from "@howdah/sandbox";
import type { FeatureContext } from "../feature.ts";
import { ApiError } from "../http/api-error.ts";
import { LatestWork } from "../latest-work.ts";
import { dryRunOf } from "./dry-run-of.ts";

export function previewFeature(context: FeatureContext, pool: SandboxPool): void {
  const previews = new LatestWork(
    () => new ApiError(409, "preview-replaced", "A newer preview of yours has taken this one's place."),
  );

  context.api.handle(createPreview, ({ user, body, signal }) => {
    const request = dryRunOf(context, user, body);
    return previews.run(user, signal, (stop) => preview({ ...request, pool, signal: stop }));
  });
}
