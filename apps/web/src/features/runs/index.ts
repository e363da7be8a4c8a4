import { GitCompareArrows, ListChecks, ScrollText } from "lucide-react";
import { lazy } from "react";
import { documentKind, type Feature } from "../../workbench/feature.ts";
import { compareRoute, jobRoute } from "../../workbench/routes.ts";
import { commands } from "./commands.ts";
import { t as compare } from "./compare/strings.ts";
import { ConsolePanel } from "./console/console-panel.tsx";
import { RunControls } from "./launch/run-controls.tsx";
import { JobsPanel, RunningBadge } from "./monitor/jobs-panel.tsx";
import { followRecentRuns } from "./recent-runs.ts";
import { errors, t } from "./strings.ts";
import "./runs.css";

export const runs: Feature = {
  toolbar: [{ place: "center", component: RunControls }],
  bottomPanels: [
    {
      id: "console",
      title: t("console"),
      icon: ScrollText,
      component: ConsolePanel,
      actions: ["runs.download-log"],
    },
    { id: "jobs", title: t("jobs"), icon: ListChecks, component: JobsPanel, badge: RunningBadge },
  ],
  documents: [
    documentKind({
      route: jobRoute,
      icon: ListChecks,
      title: ({ jobId }) => jobId,
      component: lazy(async () => ({ default: (await import("./monitor/job-document.tsx")).JobDocument })),
      group: "side",
      needsRoom: true,
    }),
    documentKind({
      route: compareRoute,
      icon: GitCompareArrows,
      title: () => compare("title"),
      component: lazy(async () => ({
        default: (await import("./compare/compare-document.tsx")).CompareDocument,
      })),
      group: "main",
    }),
  ],
  commands,
  errors,
  start: followRecentRuns,
};
