import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Metafile, type Plugin } from "esbuild";

// Every run starts a process, so under a class's load the worker's start-up is the largest cost there is.

const FFLATE = "fflate/browser";
const LAZY_FFLATE = {
  facade: `
    const load = () => require("used");
    export const gzipSync = (...args) => load().gzipSync(...args);
    export const zlibSync = (...args) => load().zlibSync(...args);
    export function Decompress(...args) { return new (load().Decompress)(...args); }`,
  used: `export { Decompress, gzipSync, zlibSync } from "${FFLATE}";`,
};

/** fflate fills its tables as it loads, and few jobs need it. esbuild evaluates what is required on first use. */
const lazyFflate: Plugin = {
  name: "lazy-fflate",
  setup({ onResolve, onLoad }) {
    const namespace = "lazy-fflate";
    onResolve({ filter: new RegExp(`^${FFLATE}$`), namespace: "file" }, ({ resolveDir }) => ({
      path: "facade",
      namespace,
      pluginData: resolveDir,
    }));
    onResolve({ filter: /^used$/, namespace }, ({ path, pluginData }) => ({ path, namespace, pluginData }));
    onLoad({ filter: /./, namespace }, ({ path, pluginData }) => ({
      contents: LAZY_FFLATE[path as keyof typeof LAZY_FFLATE],
      resolveDir: pluginData,
      pluginData,
    }));
  },
};

/** Bundles the worker, with the API and the engine, into the one file that Deno runs. */
export async function buildWorker(outfile: string): Promise<Metafile> {
  const { outputFiles, metafile } = await build({
    entryPoints: [fileURLToPath(new URL("./worker/main.ts", import.meta.url))],
    write: false,
    bundle: true,
    metafile: true,
    format: "iife",
    platform: "neutral",
    mainFields: ["module"],
    target: "es2023",
    banner: { js: '"use strict";' },
    footer: { js: "//# sourceURL=worker.js" },
    // Names stay, for profiles that can be read.
    minifyWhitespace: true,
    minifySyntax: true,
    // Fields that start as undefined would make V8 box every number that is stored in them.
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    // promise-polyfill reads these as it loads, and Deno would load its Node layer to answer.
    define: { setTimeout: "undefined", setImmediate: "undefined" },
    plugins: [lazyFflate],
    logLevel: "warning",
  });
  await mkdir(dirname(outfile), { recursive: true });
  // Deno parses a whole module for its imports before V8 sees it. A string it only has to scan.
  await writeFile(outfile, `(0, eval)(${JSON.stringify(outputFiles[0]!.text)});\n`);
  return metafile;
}
