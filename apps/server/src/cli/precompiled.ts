import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

// Compiling a command's code is a quarter of its start-up, and Node 20 cannot keep the result by itself.

/** Bytecode suits only the Node that made it. Any other compiles the source. */
const bytecodePath = (path: string): string =>
  `${path}.${process.version}-${process.platform}-${process.arch}`;

function scriptOf(path: string, cachedData?: Buffer): Script {
  const source = `(function (module, require, bundleUrl) {"use strict";${readFileSync(path, "utf8")}\n})`;
  return new Script(source, { filename: path, cachedData });
}

/** Keeps the bytecode of a CommonJS bundle beside it. */
export function precompile(path: string): void {
  // Else V8 leaves each function until its first call.
  setFlagsFromString("--no-lazy");
  const script = scriptOf(path);
  setFlagsFromString("--lazy");
  writeFileSync(bytecodePath(path), script.createCachedData());
}

/** Runs such a bundle, in which `bundleUrl` stands for `import.meta.url`, and gives its exports. */
export function loadPrecompiled(path: string): unknown {
  const bytecode = existsSync(bytecodePath(path)) ? readFileSync(bytecodePath(path)) : undefined;
  const module = { exports: {} };
  scriptOf(path, bytecode).runInThisContext()(module, createRequire(path), pathToFileURL(path).href);
  return module.exports;
}
