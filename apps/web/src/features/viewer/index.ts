import { BUILT_IN_LOCATION, locationOf, plainPath } from "@howdah/protocol/location-paths";
import { Database } from "lucide-react";
import { documentKind, type Feature } from "../../workbench/feature.ts";
import { hdfsRoute } from "../../workbench/routes.ts";
import { nameOf } from "../hdfs/paths.ts";
import { keepDrafts } from "./draft-store.ts";
import { errors } from "./errors.ts";
import { UnsavedMark } from "./file-editor.tsx";
import { Viewer } from "./viewer.tsx";

export const viewer: Feature = {
  documents: [
    documentKind({
      route: hdfsRoute,
      icon: Database,
      title: ({ path }) =>
        locationOf(path) === BUILT_IN_LOCATION
          ? nameOf(path)
          : `${locationOf(path)}: ${nameOf(plainPath(path))}`,
      // Not lazy: a job's result must show the moment that the job ends.
      component: Viewer,
      badge: UnsavedMark,
      group: "side",
    }),
  ],
  errors,
  start: keepDrafts,
};
