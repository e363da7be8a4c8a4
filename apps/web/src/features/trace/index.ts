import { Route, Workflow } from "lucide-react";
import { lazy } from "react";
import { documentKind, type Feature } from "../../workbench/feature.ts";
import { lineageRoute } from "../../workbench/routes.ts";
import { findListedJob } from "../runs/queries.ts";
import { hasDataFlow } from "../runs/state/job-view.ts";
import { showDataFlow } from "./open.tsx";
import { errors, t } from "./strings.ts";
import "./trace.css";

export const trace: Feature = {
  documents: [
    documentKind({
      route: lineageRoute,
      icon: Route,
      title: () => t("lineage"),
      component: lazy(async () => ({
        default: (await import("./lineage/lineage-document.tsx")).LineageDocument,
      })),
      // Across from the viewer, so that one line after another can be clicked there.
      group: "main",
    }),
  ],
  commands: [
    {
      id: "jobs.data-flow",
      title: t("dataFlow"),
      icon: Workflow,
      scope: "jobs",
      when([item]) {
        const job = findListedJob(item?.id);
        return job !== undefined && hasDataFlow(job);
      },
      run: ([item]) => showDataFlow(item!.id),
    },
  ],
  errors,
};
