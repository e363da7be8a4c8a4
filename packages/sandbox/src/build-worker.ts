import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** Bundles the worker, with the API and the engine, into the one file that Deno runs. */
export async function buildWorker(outfile: string): Promise<void> {
  await build({
    entryPoints: [fileURLToPath(new URL("./worker/main.ts", import.meta.url))],
    outfile,
    bundle: true,
    format: "esm",
    platform: "neutral",
    target: "es2023",
    external: ["node:util"],
    // Names stay, for profiles that can be read.
    minifyWhitespace: true,
    minifySyntax: true,
    // Fields that start as undefined would make V8 box every number that is stored in them.
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    logLevel: "warning",
  });
}
