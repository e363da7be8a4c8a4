import { cp, rm } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { buildCompareWorker } from "@howdah/coach/compare/build-compare-worker";
import { COURSE_FOLDER } from "@howdah/course";
import { buildWorker } from "@howdah/sandbox/build-worker";
import { buildFilters } from "@howdah/shell/build-filters";
import { build, type Plugin } from "esbuild";
import { dependencies } from "../../package.json";
import { compareWorkerPath, coursePath, filtersPath, workerPath } from "./src/installation.ts";

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const outdir = fromHere("dist");

/** Half of zod is its messages in other languages. Nothing here uses them, and they slow every start. */
const withoutZodLocales: Plugin = {
  name: "without-zod-locales",
  setup: ({ onLoad }) => onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: "" })),
};

await rm(outdir, { recursive: true, force: true });
await Promise.all([
  build({
    entryPoints: {
      main: fromHere("src/main.ts"),
      "bzip2-worker": fromHere("../../packages/hdfs/src/compression/bzip2-worker.js"),
    },
    // One flat folder, so that every chunk finds the workers beside itself.
    outdir,
    bundle: true,
    splitting: true,
    platform: "node",
    target: "node20.19",
    format: "esm",
    // These hold native code, so they are installed with the package.
    external: Object.keys(dependencies),
    // Names stay, for stack traces that can be read.
    minifyWhitespace: true,
    minifySyntax: true,
    legalComments: "linked",
    // Bundled CommonJS modules still call `require` for Node's own.
    banner: {
      js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
    },
    plugins: [withoutZodLocales],
    logLevel: "warning",
  }),
  buildWorker(workerPath),
  buildCompareWorker(compareWorkerPath),
  buildFilters(filtersPath),
  cp(COURSE_FOLDER, coursePath, { recursive: true }),
]);
