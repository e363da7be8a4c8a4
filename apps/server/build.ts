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
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { dependencies } from "../../package.json";
import { writeNotices } from "../../scripts/notices.ts";
import { precompile } from "./src/cli/precompiled.ts";
import {
  bundlePath,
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

/** Scripts call these again and again. Bundled apart and precompiled, they load none of the server's code. */
const QUICK_COMMANDS = new Map([
  ["run-command", ["runCommand", "streamingCommand"]],
  ["fs-command", ["fsCommand"]],
]);
const withoutQuickCommands: Plugin = {
  name: "without-quick-commands",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: new RegExp(`^./cli/(${[...QUICK_COMMANDS.keys()].join("|")}).ts$`) }, ({ path }) => ({
      path: basename(path, ".ts"),
      namespace: "quick",
    }));
    onLoad({ filter: /./, namespace: "quick" }, ({ path }) => ({
      contents: `import { loadPrecompiled } from "./cli/precompiled.ts";
        import { bundlePath } from "./installation.ts";
        export const { ${QUICK_COMMANDS.get(path)} } = loadPrecompiled(bundlePath("${path}"));`,
      resolveDir: fromHere("src"),
    }));
  },
};

const FOR_NODE = {
  bundle: true,
  metafile: true,
  platform: "node",
  target: "node20.19",
  // Names stay, for stack traces that can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  legalComments: "linked",
  plugins: [withoutZodLocales, installedPackages, withoutQuickCommands],
  logLevel: "warning",
} satisfies BuildOptions;

async function bundleServer(): Promise<Metafile> {
  const { metafile } = await build({
    ...FOR_NODE,
    entryPoints: {
      main: fromHere("src/main.ts"),
      "bzip2-worker": fromHere("../../packages/hdfs/src/compression/bzip2-worker.js"),
    },
    // One flat folder, so that every chunk finds the workers beside itself.
    outdir,
    chunkNames: "main-[name]-[hash]",
    splitting: true,
    format: "esm",
    // Bundled CommonJS modules still call `require` for Node's own.
    banner: {
      js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
    },
  });
  return metafile;
}

async function bundleQuickCommand(name: string): Promise<Metafile> {
  const { metafile } = await build({
    ...FOR_NODE,
    entryPoints: [fromHere(`src/cli/${name}.ts`)],
    outfile: bundlePath(name),
    format: "cjs",
    define: { "import.meta.url": "bundleUrl" },
    supported: { "dynamic-import": false },
  });
  precompile(bundlePath(name));
  return metafile;
}

await rm(outdir, { recursive: true, force: true });
const copying = Promise.all([
  buildPython().then((python) => cp(python, runtimesFolder(workerPath), { recursive: true })),
  cp(COURSE_FOLDER, coursePath, { recursive: true }),
]);
const bundling = Promise.all([
  bundleServer(),
  ...[...QUICK_COMMANDS.keys()].map(bundleQuickCommand),
  buildWorker(workerPath),
  buildTaskHost(taskHostFolder),
  buildCompareWorker(compareWorkerPath),
  buildFilters(filtersPath),
]);
const [metafiles] = await Promise.all([bundling, copying]);
const bundled = metafiles.flat().flatMap(({ inputs }) => Object.keys(inputs));
writeNotices(outdir, [...bundled, inPyodide("package.json")]);
