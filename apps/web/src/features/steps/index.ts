import { FileClock, Footprints } from "lucide-react";
import { lazy } from "react";
import { documentKind, type Feature } from "../../workbench/feature.ts";
import { nameOf } from "../projects/tree/paths.ts";
import { StartButton } from "./buttons.tsx";
import { asRunRoute, CodeAsRun } from "./code-as-run.tsx";
import { commands } from "./commands.ts";
import { PANEL_ID, stopWithProject } from "./stepping.ts";
import { errors, t } from "./strings.ts";
import "./steps.css";

export const steps: Feature = {
  toolbar: [{ place: "center", component: StartButton }],
  bottomPanels: [
    {
      id: PANEL_ID,
      title: t("title"),
      icon: Footprints,
      component: lazy(async () => ({ default: (await import("./steps-panel.tsx")).StepsPanel })),
    },
  ],
  documents: [
    documentKind({
      route: asRunRoute,
      icon: FileClock,
      title: ({ path }) => t("asRun", { file: nameOf(path) }),
      component: CodeAsRun,
      group: "main",
    }),
  ],
  commands,
  errors,
  start: stopWithProject,
};
