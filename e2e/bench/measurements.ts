import type { Measure } from "./figure.ts";

/** What is measured beside whole jobs, by the name that selects it. Loaded on demand: some start a browser. */
export const measurements: Record<string, () => Promise<{ measure: Measure }>> = {
  "small-run": () => import("./small-run.ts"),
  "cold-load": () => import("./cold-load.ts"),
  "large-files": () => import("./large-files.ts"),
  "large-folder": () => import("./large-folder.ts"),
  "fs-command": () => import("./fs-command.ts"),
  everyday: () => import("./everyday.ts"),
  preview: () => import("./preview.ts"),
  backup: () => import("./backup.ts"),
  alerts: () => import("./alerts.ts"),
  lineage: () => import("./lineage.ts"),
  marking: () => import("./marking.ts"),
  yarn: () => import("./yarn.ts"),
  "class-together": () => import("./class/together.ts"),
  "class-board": () => import("./class/board.ts"),
  "class-soak": () => import("./class/soak.ts"),
};
