import { type Plugin, transform } from "esbuild";
import { type CompileResult, compileWith } from "./compile.ts";
import { REGISTRY, SELF } from "./registration.ts";
import type { ReadSource } from "./resolve-import.ts";
import { buildInTime } from "./service.ts";

const STAND_IN = "script";
const SCRIPT_GLOBALS = "console, process, Promise, module, exports, globalThis";

/** Comes before the project's plugin. It leaves no import or export in the bundle, which can then be a function. */
function scriptPlugin(entry: string, modules: readonly string[]): Plugin {
  return {
    name: "script",
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^/ }, ({ kind, path }) => {
        if (kind === "entry-point") return { path: "entry", namespace: STAND_IN };
        if (path === SELF || path.startsWith(".")) return undefined;
        if (path === REGISTRY || modules.includes(path.replace(/^node:/, "")))
          return { path, namespace: STAND_IN };
        const text = `Cannot import "${path}": a script may import its own files, and ${modules.join(", ")}.`;
        return { errors: [{ text }] };
      });
      onLoad({ filter: /^/, namespace: STAND_IN }, ({ path }) => {
        if (path === "entry") return { contents: `import ${JSON.stringify(`./${entry}`)};` };
        if (path === REGISTRY) return { contents: "export function register() {}" };
        return { contents: `module.exports = require(${JSON.stringify(path)});` };
      });
    },
  };
}

/**
 * Compiles a script that is written for Node. The code declares `script`, a function that takes the
 * script's globals, and whose awaits need nothing but the `Promise` among them.
 */
export function compileScript(
  entry: string,
  read: ReadSource,
  modules: readonly string[],
): Promise<CompileResult> {
  return compileWith(entry, read, { instruments: [], mayRequire: true }, async (options) => {
    const { outputFiles } = await buildInTime({
      ...options,
      plugins: [scriptPlugin(entry, modules), ...options.plugins!],
      format: "esm",
      sourcemap: "inline",
      banner: { js: "async function body() {" },
      footer: { js: "}" },
    });
    // Apart from the first pass, since esbuild cannot compile an await at a module's top level.
    const { code, map } = await transform(outputFiles![0]!.text, {
      supported: { "async-await": false, "async-generator": false, "for-await": false },
      banner: `function script({ ${SCRIPT_GLOBALS} }) {`,
      footer: "return body(); }",
      sourcemap: "external",
      sourcesContent: false,
      minifyWhitespace: true,
      charset: "utf8",
    });
    return { code, map };
  });
}
