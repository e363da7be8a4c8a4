import type { DryRunRequest } from "@howdah/jobs/preview/dry-run";
import { actorOf, type User } from "@howdah/protocol/accounts";
import type { RunRequest } from "@howdah/protocol/runs";
import type { FeatureContext } from "../feature.ts";

/** Refuses a project that is not the user's. */
export function dryRunOf(
  { folder, projects, fileSystemOf }: FeatureContext,
  user: User,
  { projectId, entry, args, location, unsavedSources }: RunRequest,
): Omit<DryRunRequest, "pool" | "signal"> {
  return {
    user: actorOf(user).name,
    entry,
    args,
    readSource: projects.sources(user, projectId, unsavedSources),
    localFiles: projects.fileTree(user, projectId),
    fileSystem: fileSystemOf(user, location),
    makeScratchFolder: () => folder.makeTemporaryFolder(),
  };
}
