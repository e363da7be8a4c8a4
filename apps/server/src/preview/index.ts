import { preview } from "@howdah/jobs/preview/preview";
import { createPreview } from "@howdah/protocol/preview";
import type { SandboxPool } from "@howdah/sandbox";
import type { FeatureContext } from "../feature.ts";
import { ApiError } from "../http/api-error.ts";
import { LatestWork } from "../latest-work.ts";

export function previewFeature(
  { api, folder, projects, fileSystemOf }: FeatureContext,
  pool: SandboxPool,
): void {
  const previews = new LatestWork(
    () => new ApiError(409, "preview-replaced", "A newer preview of yours has taken this one's place."),
  );

  api.handle(createPreview, ({ user, body: { projectId, entry, args, unsavedSources = {} }, signal }) => {
    const readSaved = projects.sources(user, projectId);
    const unsaved = new Map(Object.entries(unsavedSources));
    const localFiles = projects.fileTree(user, projectId);
    return previews.run(user, signal, (stop) =>
      preview({
        entry,
        args,
        readSource: (path) => unsaved.get(path) ?? readSaved(path),
        localFiles,
        fileSystem: fileSystemOf(user),
        makeScratchFolder: () => folder.makeTemporaryFolder(),
        pool,
        signal: stop,
      }),
    );
  });
}
