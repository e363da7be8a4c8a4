import { cp, rm } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { buildCompareWorker } from "@howdah/coach/compare/build-compare-worker";
import { COURSE_FOLDER } from "@howdah/course";
import { buildTaskHost } from "@howdah/jobs/yarn/node/build-task-host";
import { buildPython, inPyodide } from "@howdah/sandbox/build-python";
import { buildWorker } from "@howdah/sandbox/build-worker";
import { runtimesFolder } from "@howdah/sandbox/host/runtime-files";
import { buildFilters } from "@howdah/shell/build-filters";
import { build, type Metafile, type Plugin } from "esbuild";
import { dependencies } from "../../package.json";
import { writeNotices } from "../../scripts/notices.ts";
import {
  compareWorkerPath,
  coursePath,
  filtersPath,
  taskHostFolder,
  workerPath,
} from "./src/installation.ts";

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const outdir = fromHere("dist");

/** Half of zod is its messages in other languages. They slow every start, so import the one you need by its path. */
const withoutZodLocales: Plugin = {
  name: "without-zod-locales",
  setup: ({ onLoad }) => onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: "" })),
};

/** These hold native code, so they are installed with the package. `require` spares Node a scan for their exports. */
const installedPackages: Plugin = {
  name: "installed-packages",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: new RegExp(`^(${Object.keys(dependencies).join("|")})$`) }, ({ path, namespace }) =>
      namespace === "installed" ? { path, external: true } : { path, namespace: "installed" },
    );
    onLoad({ filter: /./, namespace: "installed" }, ({ path }) => ({
      contents: `module.exports = require(${JSON.stringify(path)});`,
    }));
  },
};

/** Scripts call these again and again. Bundled apart, they load a few small files and none of the server's. */
const QUICK_COMMANDS = ["run-command", "fs-command"];
const withoutQuickCommands: Plugin = {
  name: "without-quick-commands",
  setup: ({ onResolve }) =>
    onResolve({ filter: new RegExp(`^./cli/(${QUICK_COMMANDS.join("|")}).ts$`) }, ({ path }) => ({
      path: `./${basename(path, ".ts")}.js`,
      external: true,
    })),
};

async function bundle(entryPoints: Record<string, string>): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints,
    // One flat folder, so that every chunk finds the workers beside itself.
    outdir,
    chunkNames: `${Object.keys(entryPoints)[0]}-[name]-[hash]`,
    bundle: true,
    metafile: true,
    splitting: true,
    platform: "node",
    target: "node20.19",
    format: "esm",
    // Names stay, for stack traces that can be read.
    minifyWhitespace: true,
    minifySyntax: true,
    legalComments: "linked",
    // Bundled CommonJS modules still call `require` for Node's own.
    banner: {
      js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
    },
    plugins: [withoutZodLocales, installedPackages, withoutQuickCommands],
    logLevel: "warning",
  });
  return metafile;
}

await rm(outdir, { recursive: true, force: true });
const copying = Promise.all([
  buildPython().then((python) => cp(python, runtimesFolder(workerPath), { recursive: true })),
  cp(COURSE_FOLDER, coursePath, { recursive: true }),
]);
const bundling = Promise.all([
  bundle({
    main: fromHere("src/main.ts"),
    "bzip2-worker": fromHere("../../packages/hdfs/src/compression/bzip2-worker.js"),
  }),
  ...QUICK_COMMANDS.map((name) => bundle({ [name]: fromHere(`src/cli/${name}.ts`) })),
  buildWorker(workerPath),
  buildTaskHost(taskHostFolder),
  buildCompareWorker(compareWorkerPath),
  buildFilters(filtersPath),
]);
const [metafiles] = await Promise.all([bundling, copying]);
const bundled = metafiles.flat().flatMap(({ inputs }) => Object.keys(inputs));
writeNotices(outdir, [...bundled, inPyodide("package.json")]);
