import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Plugin } from "vite";
import { writeNotices } from "../../../scripts/notices.ts";
import { emitDeclarations } from "./api-declarations.ts";
import { buildReference } from "./api-reference.ts";

/** Provides `virtual:hadoop-api`: the editor's types and the API reference, made from the API's source. */
export function hadoopApi(): Plugin {
  return {
    name: "hadoop-api",
    resolveId: { filter: { id: /^virtual:hadoop-api$/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /\0virtual:hadoop-api$/ },
      handler() {
        const declarations = emitDeclarations();
        return `export const declarations = ${JSON.stringify(declarations)};
          export const reference = ${JSON.stringify(buildReference(declarations))};`;
      },
    },
  };
}

/**
 * The editor brings its own TypeScript worker and registers the providers itself. Left alone, Monaco
 * would do both again, and its worker is another 7 MB to build.
 */
export function withoutStockTypeScript(): Plugin {
  return {
    name: "without-stock-typescript",
    enforce: "pre",
    transform: {
      filter: { id: /monaco-editor.*features\/typescript\/(workerManager|register)\.js$/ },
      handler: (code) => code.replace(/^ *createWorker:.*$|^languages\.onLanguage\([^}]*\}\);$/gm, ""),
    },
  };
}

/** Lets the browser fetch and compile Monaco from the first moment, while the workbench starts. */
export function preloadEditor(): Plugin {
  return {
    name: "preload-editor",
    transformIndexHtml: (_html, { bundle = {} }) =>
      Object.values(bundle)
        .filter((file) => file.type === "chunk" && file.facadeModuleId?.endsWith("/monaco/index.ts"))
        .map(({ fileName }) => ({
          tag: "link",
          attrs: { rel: "modulepreload", href: `/${fileName}` },
          injectTo: "head",
        })),
  };
}

/** Workers are builds of their own, which end before the page's does. */
const bundledFiles = new Set<string>();

/** Notes what went into the scripts, and the fonts beside them, and writes the notices for it all. */
export function notices(): Plugin {
  return {
    name: "notices",
    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle))
        for (const source of file.type === "chunk" ? file.moduleIds : file.originalFileNames)
          bundledFiles.add(source);
    },
    writeBundle: ({ dir }) => writeNotices(dir!, bundledFiles),
  };
}

/** Writes `.br` and `.gz` beside each script and style sheet. Browsers accept only gzip over plain HTTP. */
export function precompress(): Plugin {
  const brotli = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };
  return {
    name: "precompress",
    async writeBundle({ dir }, bundle) {
      const paths = Object.keys(bundle)
        .filter((name) => /\.(js|css|ttf)$/.test(name))
        .map((name) => join(dir!, name));
      await Promise.all(
        paths.map(async (path) => {
          const bytes = await readFile(path);
          await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes, brotli));
          await writeFile(`${path}.gz`, await promisify(gzip)(bytes));
        }),
      );
    },
  };
}
