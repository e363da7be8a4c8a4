import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildWorker } from "./build-worker.ts";
import { runScript } from "./host/run-script.ts";
import { runtimesFolder } from "./host/runtime-files.ts";
import { SandboxPool } from "./host/sandbox-pool.ts";

const { resolve } = createRequire(import.meta.url);
export const inPyodide = (name: string): string => join(dirname(resolve("pyodide/package.json")), name);
const inLanguages = (name: string): string =>
  join(dirname(resolve("@howdah/streaming/languages/python")), name);

const CACHE = fileURLToPath(new URL("../../../.cache", import.meta.url));

/** Howdah uses Pyodide's CPython alone, and must start it without a promise. */
const GLUE_EDITS = [
  ["async function _createPyodideModule", "return function"],
  ['await import("node:module")', "{}"],
  ["import.meta.url", '""'],
  ["wasmExports=await (createWasm())", "createWasm()"],
  ["export default _createPyodideModule;", ""],
  // Its bridge between Python and JavaScript.
  ["pyodide_js_init();", ""],
] as const;

function editedGlue(): string {
  return GLUE_EDITS.reduce(
    (text, [before, after]) => {
      if (!text.includes(before)) throw new Error(`Pyodide's glue no longer has: ${before}`);
      return text.replaceAll(before, after);
    },
    readFileSync(inPyodide("pyodide.asm.mjs"), "utf8"),
  );
}

function notice(): string {
  const { version } = JSON.parse(readFileSync(inPyodide("package.json"), "utf8"));
  return `These files come from Pyodide ${version} (https://github.com/pyodide/pyodide), which is under the Mozilla
Public License 2.0 (https://mozilla.org/MPL/2.0/). It includes CPython, under the Python Software Foundation
License (https://docs.python.org/3/license.html). python.heap is the interpreter's memory once it has started.
python.js is pyodide.asm.mjs, with these replacements:

${GLUE_EDITS.map((edit) => JSON.stringify(edit)).join("\n")}
`;
}

/** Starts Python in a real sandbox, since its memory must fit the engine that will run it. */
async function makeHeap(workerPath: string): Promise<Buffer> {
  const pool = new SandboxPool({ workerPath, stallSeconds: 600, servesOneRun: true });
  const pieces: Uint8Array[] = [];
  try {
    const exitCode = await runScript(pool, {
      user: "build",
      code: 'exports.main = ([runner]) => require("howdah:streaming").writePythonHeap(runner);',
      args: [readFileSync(inLanguages("runner.py"), "utf8")],
      stdin: (async function* () {})(),
      stdout: async (bytes) => void pieces.push(bytes),
      stderr: async (bytes) => void process.stderr.write(bytes),
    });
    if (exitCode !== 0) throw new Error("Python could not be started.");
    return Buffer.concat(pieces);
  } finally {
    await pool.close();
  }
}

/** Gives a folder of Python's runtime files. They take seconds to make, so they are kept until their sources change. */
export async function buildPython(): Promise<string> {
  const hash = createHash("sha256");
  const sources = [inPyodide("package.json"), fileURLToPath(import.meta.url)];
  for (const path of [...sources, ...["runner.py", "python.ts"].map(inLanguages)])
    hash.update(readFileSync(path));
  const finished = join(CACHE, `python-${hash.digest("hex").slice(0, 10)}`);
  if (existsSync(finished)) return finished;

  await mkdir(CACHE, { recursive: true });
  const scratch = await mkdtemp(`${finished}.unfinished-`);
  try {
    const workerPath = join(scratch, "worker.js");
    const folder = runtimesFolder(workerPath);
    await mkdir(folder);
    await Promise.all([
      buildWorker(workerPath),
      writeFile(join(folder, "python.js"), editedGlue()),
      writeFile(join(folder, "NOTICE.txt"), notice()),
      copyFile(inPyodide("pyodide.asm.wasm"), join(folder, "python.wasm")),
      copyFile(inPyodide("python_stdlib.zip"), join(folder, "python.zip")),
    ]);
    await writeFile(join(folder, "python.heap"), await makeHeap(workerPath));
    // Another process may have finished first.
    await rename(folder, finished).catch((error) =>
      existsSync(finished) ? undefined : Promise.reject(error),
    );
    return finished;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
