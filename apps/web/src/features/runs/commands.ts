import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import { downloadRunLog, getRun } from "@howdah/protocol/runs";
import { Download, GitCompareArrows, Play, RotateCw, Settings2, Snail, Square } from "lucide-react";
import { call } from "../../api/client.ts";
import { apiUrl } from "../../api/visit.ts";
import { openDocument } from "../../workbench/documents.ts";
import type { Command } from "../../workbench/feature.ts";
import { jobRoute } from "../../workbench/routes.ts";
import { saveFile } from "../hdfs/save-file.ts";
import { hasClusters } from "../locations/clusters.ts";
import { compareLocations } from "./compare/compare-locations.ts";
import { compareLatestRuns, compareWith } from "./compare/open.ts";
import { t as compare } from "./compare/strings.ts";
import { t as failures } from "./failures/strings.ts";
import { runsInSlowMotion } from "./launch/arguments.ts";
import { isSource } from "./launch/choices.ts";
import { configurations, currentLocation, toggleSlowMotion } from "./launch/configurations.ts";
import { editConfigurations } from "./launch/configurations-dialog.tsx";
import { runAgain, runOnHadoop, stop } from "./launch/launch.ts";
import { t as launch } from "./launch/strings.ts";
import { t as monitor } from "./monitor/strings.ts";
import { findListedJob } from "./queries.ts";
import { runToStop, shownRun } from "./recent-runs.ts";
import { t } from "./strings.ts";

export const RUN_SHORTCUT = "Mod+Enter";

const inRunMenu: Partial<Command> = { category: t("category"), menus: ["run"] };
const onJob: Partial<Command> = { category: t("jobs"), scope: "jobs" };

export const commands: Command[] = [
  {
    ...inRunMenu,
    id: "runs.run",
    title: t("run"),
    icon: Play,
    shortcut: RUN_SHORTCUT,
    run: () => runOnHadoop(),
  },
  {
    ...inRunMenu,
    id: "runs.stop",
    title: t("stop"),
    icon: Square,
    shortcut: "Mod+Shift+Enter",
    when: () => runToStop() !== undefined,
    run: () => stop(runToStop()!.id),
  },
  {
    ...inRunMenu,
    id: "runs.configurations",
    title: launch("editConfigurations"),
    icon: Settings2,
    group: "set-up",
    run: editConfigurations,
  },
  {
    ...inRunMenu,
    id: "runs.slow-motion",
    title: failures("slowMotion"),
    icon: Snail,
    group: "set-up",
    when: () => currentLocation() === BUILT_IN_LOCATION,
    isChecked: () => runsInSlowMotion(configurations().current),
    run: toggleSlowMotion,
  },
  {
    ...inRunMenu,
    id: "runs.compare",
    title: compare("compareLatest"),
    icon: GitCompareArrows,
    group: "set-up",
    run: compareLatestRuns,
  },
  {
    ...inRunMenu,
    id: "runs.compare-locations",
    title: compare("compareLocations"),
    icon: GitCompareArrows,
    group: "set-up",
    isHidden: () => !hasClusters(),
    run: compareLocations,
  },
  {
    ...inRunMenu,
    id: "runs.download-log",
    title: t("downloadLog"),
    icon: Download,
    group: "set-up",
    when: () => shownRun() !== undefined,
    run: () => saveFile(apiUrl(downloadRunLog, { params: { runId: shownRun()!.id } })),
  },
  {
    id: "runs.run-file",
    title: launch("runFile"),
    category: t("category"),
    icon: Play,
    scope: "project",
    group: "run",
    when: ([item, ...others]) =>
      item !== undefined && others.length === 0 && !item.isFolder && isSource(item.id),
    run: ([item]) => runOnHadoop(item!.id),
  },
  {
    ...onJob,
    id: "jobs.open",
    title: monitor("open"),
    when: (items) => items.length === 1,
    run: ([item]) => openDocument(jobRoute.url({ jobId: item!.id })),
  },
  {
    ...onJob,
    id: "jobs.compare",
    title: compare("compareWith"),
    icon: GitCompareArrows,
    when: (items) => items.length === 1,
    run: ([item]) => compareWith(item!.id),
  },
  {
    ...onJob,
    id: "jobs.kill",
    title: t("kill"),
    icon: Square,
    when: ([item]) => findListedJob(item?.id)?.state === "running",
    run: ([item]) => stop(findListedJob(item!.id)!.runId),
  },
  {
    ...onJob,
    id: "jobs.run-again",
    title: t("runAgain"),
    icon: RotateCw,
    when: ([item]) => Boolean(findListedJob(item?.id)?.projectId),
    run: async ([item]) =>
      runAgain(await call(getRun, { params: { runId: findListedJob(item!.id)!.runId } })),
  },
];
