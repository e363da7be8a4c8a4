import { setMaxListeners } from "node:events";
import type { Course } from "@howdah/course";
import type { SandboxPool } from "@howdah/sandbox";
import type { FeatureContext } from "../feature.ts";
import { compareWorkerPath } from "../installation.ts";
import { classRoutes } from "./class-routes.ts";
import { LabService } from "./lab-service.ts";
import { Marker } from "./marker.ts";
import { studentRoutes } from "./student-routes.ts";

export interface Labs {
  readonly labs: LabService;
  readonly marker: Marker;
}

export function labsFeature(context: FeatureContext, pool: SandboxPool, course: Course): Labs {
  const { folder } = context;
  const stopping = new AbortController();
  const host = {
    pool,
    compareWorkerPath,
    makeScratchFolder: () => folder.makeTemporaryFolder(),
    // No account can have this name.
    user: "(solutions)",
    signal: stopping.signal,
  };
  // Every run that waits or is under way listens to it.
  setMaxListeners(0, stopping.signal);
  const labs = new LabService(folder, course.labFolders, host);
  const marker = new Marker(context, labs, host);
  context.onClose(() => {
    stopping.abort();
    return marker.idle();
  });
  studentRoutes(context, labs, marker);
  classRoutes(context, labs, host, course.exampleLabFolder);
  marker.resume();
  return { labs, marker };
}
