import { fileURLToPath } from "node:url";

// This file runs from `src/` in tests and from `dist/` once built, so each path starts by going up.
const besideServer = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const webAppPath = besideServer("../web/dist");
export const workerPath = besideServer("dist/worker.js");
export const taskHostFolder = besideServer("dist/nodes");
export const filtersPath = besideServer("dist/filters.js");
export const compareWorkerPath = besideServer("dist/compare-worker.js");
export const coursePath = besideServer("dist/course");
export const bundlePath = (name: string): string => besideServer(`dist/${name}.cjs`);
